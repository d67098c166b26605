"""Installing and removing, in an order that is safe to cut off after any step."""

from collections.abc import Callable

from tqdm import tqdm

from tapete.build.image import BLANK_SAVE
from tapete.install import backup, edits, manifest, saves, settings
from tapete.install.drive import SCRATCH, Drive, parents
from tapete.install.manifest import STAMP, UNFINISHED, VARIANTS, Manifest, digests
from tapete.install.space import check_room
from tapete.install.survey import Survey
from tapete.install.variants import spare_name

Files = dict[str, bytes]
Say = Callable[[str], None]


def install(drive: Drive, program: Files, examples: Files, variants: Files, say: Say) -> int:
    """Bring the drive up to date. Give the number of files written, apart from `variants`."""
    _shed_twins(drive)
    survey = Survey(drive, program, examples)
    wanted = Manifest(digests(program))
    going = {name.lower() for name in survey.stale()}
    variants = {
        name: content
        for name, content in variants.items()
        if drive.read(name) != content or name.lower() in going
    }
    offers = _examples_to_write(drive, survey, examples, variants)
    changes = _changes(drive, program) | offers
    must_change = bool(
        changes
        or survey.stale()
        or survey.obstacles()
        or survey.records.sources != [wanted.name()]
        or survey.records.files != wanted.files
        or drive.read(STAMP) != wanted.stamp()
    )
    if must_change:
        changes[wanted.name()] = wanted.to_bytes()
    for name in (*saves.spent(drive), saves.FILLER):
        drive.delete(name)
    # Where the two saves do not fit together, `boot.py` makes the new one in the older's room.
    older = len(drive.read(saves.OLDER) or b"") if saves.BLANK in changes else 0
    has_room = not (changes or variants) or check_room(drive, survey, changes | variants, older)

    drive.delete(SCRATCH)
    written = 0
    if must_change:
        _clear_the_way(drive, survey, say)
        written = _write_install(drive, survey, program, examples, offers, has_room)
    # Variants alone leave the stamp as it is, so that a game in progress goes on.
    for name, content in variants.items():
        if drive.find(name):
            spare = spare_name(drive, name)
            drive.move(name, spare)
            say(f"Kept the drive's other {name} as {spare}")
        drive.write(name, content)
        say(f"Copied {name}")
    return written


def remove(drive: Drive, program: Files, examples: Files, say: Say) -> bool:
    """Take Tapete off and put the owner's files back. Say whether there was any of it."""
    survey = Survey(drive, program, examples)
    records = survey.records
    text = drive.read(settings.FILE)
    their_text = settings.without_stack_size(text)
    was_there = bool(survey.files or records.sources or backup.folders(drive) or text != their_text)

    if records.has_stamp:
        drive.write_in_place(STAMP, UNFINISHED)
    # code.py goes last, so that until then the board says what has happened.
    for name in sorted(survey.files | survey.examples, key=lambda name: name == "code.py"):
        drive.delete(name)
    if records.sources or records.has_stamp:
        backup.set_aside_edits(drive, program)
    if their_text is not None:
        _write_if_different(drive, settings.FILE, their_text)
    elif text is not None:
        drive.delete(settings.FILE)
    for name in (*saves.spent(drive), saves.FILLER):
        drive.delete(name)
    if drive.read(saves.BLANK) == BLANK_SAVE:  # the board renames it before it may write in it
        drive.delete(saves.BLANK)
    drive.delete(SCRATCH)
    drive.prune(saves.FOLDER, *survey.folders)
    if records.has_stamp:
        drive.delete(STAMP)
    # The manifests go before the owner's files return to the paths that they list.
    for source in records.sources:
        drive.delete(source)
    drive.prune(manifest.FOLDER)

    for line in backup.restore(drive, program):
        say(line)
    return was_there


def fresh_install(program: Files, examples: Files) -> Files:
    """Give what a zip holds, in the order in which it is safe to copy. `boot.py` does the rest."""
    folders = _folders(program, examples) - {"lib"}  # the firmware makes that one
    record = Manifest(digests(program), digests(examples), folders)
    return {
        record.name(): record.to_bytes(),
        **program,
        **examples,
        STAMP: record.stamp(),
    }


def _shed_twins(drive: Drive) -> None:
    """Win back the room that macOS took in an earlier install, or in a copy by hand."""
    records = manifest.read(drive)
    names = {name for name, _ in records.files | records.examples} | {*records.sources, STAMP}
    names |= {folder for name in names for folder in parents(name)}
    for _, folder in backup.folders(drive):  # a twin there may be of the file that made way
        names = {name for name in names if not drive.find(f"{folder}/{name}")}
    drive.shed_twins(*sorted(names))


def _folders(program: Files, examples: Files) -> set[str]:
    """Give the folders to record. The manifest's own has to be made before it can be."""
    return {folder for name in program | examples for folder in parents(name)} - {manifest.FOLDER}


def _changes(drive: Drive, program: Files) -> Files:
    changes = {}
    # The save comes first, while it is most likely to find one run of free clusters.
    if not drive.find(saves.SAVE) and drive.read(saves.BLANK) != BLANK_SAVE:
        changes[saves.BLANK] = BLANK_SAVE
    # Then code.py, which from there on tells whoever starts the board that it is unfinished.
    wanted = dict(sorted(program.items(), key=lambda file: file[0] != "code.py"))
    wanted[settings.FILE] = settings.with_stack_size(drive.read(settings.FILE))
    return changes | {name: wanted[name] for name in wanted if drive.read(name) != wanted[name]}


def _examples_to_write(drive: Drive, survey: Survey, examples: Files, variants: Files) -> Files:
    """Give the examples that were never offered, and newer ones for those never edited."""
    if survey.records.is_damaged():
        return {}  # which of them the owner has deleted is not known
    taken = {name.lower() for name in variants} | {name for name, _ in survey.records.examples}
    return {
        name: content
        for name, content in examples.items()
        if survey.examples.get(name, content) != content
        or not (name.lower() in taken or drive.find(name))
    }


def _clear_the_way(drive: Drive, survey: Survey, say: Say) -> None:
    if survey.records.has_stamp:
        drive.write_in_place(STAMP, UNFINISHED)
    for name in survey.stale():
        drive.delete(name)
    drive.prune(*(survey.folders - {VARIANTS}))
    # With no list to go by, these may be an older Tapete's: they are kept, but not to be put back.
    to_restore = not survey.records.is_damaged()
    for name, kept in backup.set_aside(drive, survey.obstacles(), to_restore):
        say(f"Kept your {name} as {kept}" if to_restore else f"Kept the unlisted {name} as {kept}")


def _write_install(
    drive: Drive, survey: Survey, program: Files, examples: Files, offers: Files, with_blank: bool
) -> int:
    """Write what differs, then the stamp, and give the number of files."""
    needed = _folders(program, examples)
    folders = {name for name in needed if name in survey.folders or not drive.find(name)}
    # The manifest comes after the owner's files have left and before ours arrive, so it never
    # claims one of theirs or misses one of ours.
    record = Manifest(digests(program), survey.records.examples, folders)
    _write_if_different(drive, record.name(), record.to_bytes())

    files = _changes(drive, program) | offers
    if not with_blank:
        del files[saves.BLANK]
    total = sum(map(len, files.values()))
    with tqdm(desc="Writing", total=total, unit="B", unit_scale=True, disable=None) as progress:
        for name, content in files.items():
            if not edits.is_text(name):  # a small drive has no room for two of a large file
                drive.delete(name)
            if name == saves.BLANK:
                saves.supply_blank(drive)
            else:
                drive.write(name, content)
            progress.update(len(content))

    # Examples are recorded after they arrive, or a cut would look like their deletion.
    record.examples = record.examples | digests(examples)
    _write_if_different(drive, record.name(), record.to_bytes())
    for source in survey.records.sources:
        if source != record.name():
            drive.delete(source)
    drive.write(STAMP, record.stamp())
    return len(files) + 1


def _write_if_different(drive: Drive, name: str, content: bytes) -> None:
    if drive.read(name) != content:
        drive.write(name, content)
