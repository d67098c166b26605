"""Runs once, before USB starts: the only time at which the board may make or mend a file."""

import os
import time

import board
import storage
import supervisor

try:  # before any `if`, at which the firmware would spend a tenth of a second drawing its console
    board.DISPLAY.auto_refresh = False  # type: ignore[attr-defined]
except AttributeError:
    pass
# Otherwise any file that a computer drops on the drive would restart a game in progress.
supervisor.runtime.autoreload = False
# Both sides may write. The board then only overwrites its own sectors: see `saves.guard`.
storage.remount("/", readonly=False, disable_concurrent_write_protection=True)


def marked_sectors() -> int:
    """This repeats a little of `saves.format`, so that a usual start loads nothing."""
    count, sector = 0, bytearray(512)
    if os.listdir("/tapete-save") == ["blank.bin"] and "save.bin" not in os.listdir("/tapete"):
        os.rename("/tapete-save/blank.bin", "/tapete-save/save.bin")  # with no older save to guard
    with open("/tapete-save/save.bin", "rb") as file:
        while file.readinto(sector):
            count += 1 if sector.startswith(b"TAP\3") and sector.endswith(b"TAP\3") else 999
    return count


try:
    is_sound = marked_sectors() == 135
except (OSError, UnicodeError):  # the second if a file's data has taken the folder's place
    is_sound = False
if not is_sound:
    from handheld.saves.upkeep import make_or_mend

    time.sleep(1)  # as the firmware does before it writes, in case the power will not last
    make_or_mend()
if not os.getenv("CIRCUITPY_PYSTACK_SIZE"):
    from handheld.stack_size import add_line

    add_line()
