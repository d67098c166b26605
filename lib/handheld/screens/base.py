"""What every screen is: it answers presses, and does long work as a task, in slices."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_ms

from engine import const
from handheld.drawing.colours import GOLD, PAGE, PANEL, QUIET
from handheld.drawing.layer import RIGHT
from handheld.table import HUMAN, NAME_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Protocol

    from handheld.drawing.layer import Layer
    from handheld.drawing.stage import Stage
    from handheld.hardware.buttons import Buttons
    from handheld.hardware.lights import Lights
    from handheld.hardware.sound import Sound
    from handheld.routes import Place
    from handheld.saves.profile import Profile
    from handheld.saves.writer import Writer
    from handheld.table import Table
    from handheld.texts import Texts

    class Kit(Protocol):
        """What every screen is given, before the arguments of its route."""

        stage: Stage
        texts: Texts
        profile: Profile
        writer: Writer
        lights: Lights
        sound: Sound
        buttons: Buttons
        place: Place  # where to come back after a shortage; a screen that moves on may change it

    Task = Generator[int | None, None, None]  # yields how many ms to wait before its next slice

TITLE_BAR = const(13)
BUTTON_BAR = const(12)
MARGIN = const(4)

JUMP_UNDONE = const(-2)  # for a game's screen, in place of an action: it is to say so


class Screen:
    """`next` is where it has asked to go."""

    awaits_press = False  # even while its task runs
    stirred = False  # set when it changes by itself, which keeps the backlight on
    works = True  # whether a press here shows that a run of crashes is over

    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.stage, self.texts, self.profile = kit.stage, kit.texts, kit.profile
        self.say = kit.texts.say
        self.next: Place | None = None
        self.task: Task | None = None
        self.due = 0

    def go(self, place: Place) -> None:
        """Change to another screen, once this step is over."""
        self.next = place

    def press(self, button: int) -> None:
        """Answer a button."""

    def tick(self) -> None:
        """Do what is due once a second."""

    def saving_changed(self) -> None:
        """Hear that the profile's `trouble` is another."""

    def close(self) -> None:
        """Let go of everything, in case a stray word on the stack passes for a pointer to this."""
        if self.task:
            self.task.close()  # so that it gives back whatever it has borrowed
        for name in self.__dict__:
            setattr(self, name, None)

    def start(self, task: Task) -> None:
        """Make `task` the screen's work, in place of any other, from the next step on."""
        self.task = task
        self.due = ticks_ms()

    def advance(self) -> None:
        """Run the task's next slice. If that starts another task, the other is left as it is."""
        task = self.task
        for wait in task or ():  # a loop, as next() would allocate an exception at the end
            if self.task is task:
                self.due = ticks_add(ticks_ms(), wait or 0)
            return
        if self.task is task:
            self.task = None

    def name(self, table: Table, seat: int) -> str:
        """Give the name of who sits in `seat`, which follows them through rematches."""
        player = table.player(seat)
        level = table.players[player]
        if level != HUMAN:
            return self.say("play." + level, player + 1 if table.players.count(level) > 1 else "")
        chosen = table.names[NAME_SIZE * player : NAME_SIZE * (player + 1)].strip()
        wide = len(table.rules.get("board", "")) > 3  # from ten files on, P1 or J1 may be a square
        return chosen or self.say("play.person-wide" if wide else "play.person", player + 1)

    def shorten(self, name: str, width: int) -> str:
        """Abbreviate a name to fit. It keeps its number, but never after just one letter."""
        number = name[len(name.rstrip("12345678")) :]
        for short in (name, name[: 3 - len(number)] + number, number or name[:2]):
            if 2 * self.stage.measure(short) <= width * self.stage.zoom + 2:
                return short
        return number or name[:1]

    def page(self, layer: Layer, title: str, buttons: str, aside: str = "") -> None:
        """Draw the background, the title bar and the button bar."""
        width, height = self.stage.width, self.stage.height
        layer.box(0, 0, width, TITLE_BAR, PANEL)
        layer.box(0, TITLE_BAR, width, height - TITLE_BAR - BUTTON_BAR, PAGE)
        layer.box(0, height - BUTTON_BAR, width, BUTTON_BAR, PANEL)
        layer.text(title, MARGIN, 1, GOLD)
        layer.text(buttons, MARGIN, height - BUTTON_BAR)
        layer.text(aside, width - MARGIN, height - BUTTON_BAR, QUIET, RIGHT)
