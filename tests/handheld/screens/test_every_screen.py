"""On every screen, all text is whole and each button that is named can be clicked."""

import re

import pytest

from handheld_support import LONG_SIZES, SIZES, assert_legible, texts, words
from screen_tour import NEVER_DRAWN, all_screens, tour
from tapete import ASSETS
from tapete.games import LANGUAGES
from tapete.simulator import sight
from tapete.simulator.pointer import Pointer
from text_fit import entries, width

# However a button might be named: "Start again" and "Turn up a card" name none.
BUTTONS = {
    "a": "Ⓐ",
    "b": "Ⓑ",
    "select": "Select",
    "start": "Start(?! a(gain|nother))(?=.)",
    "left": "◀",
    "right": "(?<!Ⓐ)(?!^▶$)▶",  # alone, it is a bullet
    "up": "(?i:up|arriba)(?=/| and down| y abajo)",
    "down": "(?i:down|abajo)(?=:)",
}
FOR_WANT_OF_A_STRIP = (
    ("deeds", "why-not-brief"),
    ("play", "now"),
    ("puzzles", "more"),
    ("review", "hide"),
)
NAMED = re.compile("|".join(f"(?P<{button}>{name})" for button, name in BUTTONS.items()))


def pressed_by_a_tap(machine, x, y):
    presses, scale = [], machine.display.width // machine.witness.app.stage.output.width
    machine.hardware.press = presses.append
    pointer = Pointer(machine)
    pointer.tap(x * scale, y * scale)
    if not presses:
        pointer.advance(True)
    del machine.hardware.press
    return presses


def assert_clickable(machine):
    screen = machine.witness.app.screen
    for line in sight.lines(machine):
        is_advice = hasattr(screen, "commentary") and (
            screen.stage.layers[line.layer] in (screen.commentary.layer, screen.commentary.note)
        )
        for name in NAMED.finditer(line.name):
            left, top, right, bottom = sight.span(machine, line, *name.span())
            presses = pressed_by_a_tap(machine, (left + right) // 2, (top + bottom) // 2)
            # The A of a line of advice waits for the cursor, as test_pointer.py shows.
            assert presses if is_advice else presses == [name.lastgroup], (line.name, name[0])


def assert_whole(machine, unfinished):
    """No text is cut short, nor a legend broken in two. `unfinished` are written with dots."""
    rest = re.sub("|".join(unfinished), "", words(machine))
    for line in texts(machine):
        is_cut = line.endswith("…") and line in rest
        assert not is_cut or "ww" in line, line  # as in the tour's own file
        assert not re.search("^[ⒶⒷ◀S].* ([ⒶⒷ]|Select:)$", line), line


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", LONG_SIZES)
def test_every_screen_is_legible_whole_and_clickable(board, language, tmp_path):
    topics = [path.stem for path in (ASSETS / "text" / language).glob("*.txt")]
    written = [text for topic in topics for text in entries(language, topic).values()]
    if board != SIZES[0]:
        unneeded = [entries(language, topic)[key] for topic, key in FOR_WANT_OF_A_STRIP]
        written = [text for text in written if text not in unneeded]
    unfinished = [as_pattern(text) for text in written if text.endswith("…")]
    screens, frames, faults = set(), set(), {}

    def look(machine):
        screen = type(machine.witness.app.screen).__name__
        screens.add(screen)
        if (frame := words(machine)) not in frames:
            frames.add(frame)
            try:
                assert_legible(machine)
                assert_whole(machine, unfinished)
                assert_clickable(machine)
            except AssertionError as fault:  # or the device would catch it
                faults[screen, str(fault).splitlines()[0][:60]] = frame

    tour(tmp_path, board, language, look)
    seen = " ".join(" ".join(frames).split())
    unseen = [it for it in written if NAMED.search(it) and not re.search(as_pattern(it), seen)]
    missed = [*(all_screens() - NEVER_DRAWN - screens), *unseen]
    if faults or missed:
        pytest.fail("\n".join(map(str, [*faults.items(), *missed])))


@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_the_dice_bring_is_told_in_one_line_with_the_longest_name(language):
    said, levels = entries(language, "dice"), entries(language, "play")
    name = max((levels[it].format(8) for it in ("easy", "normal", "hard", "master")), key=width)
    card = max((said[key] for key in said if key.endswith("-short")), key=width)
    lines = {"sold": (name, card, 999), "free": (name, card), "bargain": (card, name)}
    for key in ("points", "exact", "sweep", "excess", "no-points", "all-blank", "skipped"):
        lines[key] = name, 20, 20
    between_icons = {"pays": (name, 20, name)}
    for key in ("takes", "all-pay", "some-pay", "own-horse", "own-customs", "penniless"):
        between_icons[key] = name, 20 if key == "takes" else 7
    for room, group in ((158, lines), (134, between_icons)):
        told = [said[key].format(*values) for key, values in group.items()]
        assert [line for line in told if width(line) > room] == []


def as_pattern(text):
    """A narrow panel may close up a button and its word."""
    parts = re.split(r"\{\d?\}", " ".join(text.split()))
    return r"\S*".join(map(re.escape, parts)).replace(r"Ⓐ\ ", "Ⓐ ?").replace(r"Ⓑ\ ", "Ⓑ ?")
