"""Turns what a mouse or a finger does on the screen into the presses that the person means.

It goes by what is drawn, so that a new screen with a list or a legend needs nothing here.
"""

from dataclasses import dataclass
from itertools import chain
from typing import Any

from tapete.simulator import guide_presses, list_presses, name_presses
from tapete.simulator.autopilot import Autopilot, Presses
from tapete.simulator.board_presses import BoardPresses, holds_a_card
from tapete.simulator.drag import Drag
from tapete.simulator.highlight import highlight
from tapete.simulator.legends import mention_at, mentions
from tapete.simulator.machine import Machine

_DOUBLE_MS = 500  # as most desktops have it
_DOUBLE_REACH = 6  # units


@dataclass(frozen=True)
class _Tap:
    x: int
    y: int
    milliseconds: int
    step: tuple[str, str] | None  # the screen and the direction, if it was on an arrow


class Pointer:
    """Points are pixels of the display. Call `advance` each time that the handheld sleeps."""

    def __init__(self, machine: Machine) -> None:
        self._machine, self._pilot = machine, Autopilot(machine)
        self._plan: Presses = iter(())
        self._screen: Any = None  # that the plan is for, unless it leads through several
        self._drag: Drag | None = None
        self._last: _Tap | None = None

    def grab(self, x: int, y: int) -> None:
        """A finger or a mouse's button has come down."""
        self._drag = Drag(self._machine, *self._on_stage(x, y))
        self.drag(x, y)

    def drag(self, x: int, y: int) -> None:
        if self._drag:
            pending = self._pending()
            plan = self._drag.move(*self._on_stage(x, y), pending)
            if plan is not pending:
                self._follow(plan)

    def release(self) -> None:
        """It has come up. If it scrolled nothing, it chooses what it came down on."""
        drag, self._drag = self._drag, None
        if drag and drag.is_tap and drag.is_on_its_screen():
            self._tap(drag.x, drag.y)

    def tap(self, x: int, y: int) -> None:
        self.grab(x, y)
        self.release()

    def wheel(self, notches: int) -> None:
        """Go down, or up for a negative number."""
        self._follow(chain(self._pending(), list_presses.step(self._machine, notches)))

    def back(self) -> bool:
        """Go back a step, or pause a game. Give False in the menu, where there is no way back."""
        self.cancel()
        screen = self._pilot.app.screen
        if self._pilot.screen in ("menu", "language"):
            return False
        engaged = (
            is_board(screen) and not screen.task and (screen.cursor.free or holds_a_card(screen))
        )
        self._machine.hardware.press("start" if hasattr(screen, "animate") and not engaged else "b")
        return True

    def cancel(self) -> None:
        self._plan = iter(())

    def advance(self, waiting: bool) -> bool:
        """Make the next press if the handheld is ready for one, and say whether there was one."""
        app = self._pilot.app
        if self._machine.hardware.let_go():
            return True
        # The menu need not be given time to describe each row that the highlight passes.
        ready = waiting or (app and self._pilot.screen == "menu" and not app.profile.unsaved)
        if button := ready and next(self._pending(), ""):
            self._machine.hardware.press(button)
        return bool(button)

    def _on_stage(self, x: int, y: int) -> tuple[int, int]:
        scale = self._machine.display.width // self._pilot.app.stage.output.width
        return x // scale, y // scale

    def _pending(self) -> Presses:
        if self._screen and self._screen is not self._pilot.app.screen:
            self.cancel()
        return self._plan

    def _follow(self, plan: Presses) -> None:
        self._plan, self._screen = plan, self._pilot.app.screen

    def _tap(self, x: int, y: int) -> None:
        machine, screen, name = self._machine, self._pilot.app.screen, self._pilot.screen
        named = mention_at(machine, x, y)
        step = (name, named.button) if named and named.is_step else None
        if name == "review" and not named:
            step = name, "left" if 3 * x < screen.stage.output.width else "right"
        elif name == "menu" and 2 * y < screen.top * screen.stage.zoom:  # the shelf's heading
            step = name, "left" if 2 * x < screen.stage.output.width else "right"
        tap = _Tap(x, y, machine.milliseconds, step)
        if self._is_second_of_two(tap):
            return
        self._last = tap
        self.cancel()
        board = BoardPresses(machine) if is_board(screen) else None
        if screen.awaits_press and hasattr(screen, "animate"):  # a demonstration
            machine.hardware.press("b")
        elif name == "names" and (not named or named.is_arrow):
            self._follow(name_presses.spell(machine, x, y))
        elif named and board and board.is_indirect(named):
            self._follow(board.follow(named))
        elif named:
            machine.hardware.press(named.button)
        elif board:
            self._follow(board.tap(x, y))
            if screen.task:  # this hurries what is being shown, and does no harm after that
                machine.hardware.press("up")
        elif name == "setup" and (seat := name_presses.seat_named_at(machine, x, y)) is not None:
            self._plan, self._screen = name_presses.rename(machine, seat), None
        elif name == "guide":
            self._follow(guide_presses.tap(screen, x, y))
        elif step:
            machine.hardware.press(step[1])
        elif highlight(machine):
            self._follow(list_presses.choose_at(machine, x, y))
        elif button := self._button_for_the_rest():
            machine.hardware.press(button)

    def _is_second_of_two(self, tap: _Tap) -> bool:
        """A double click acts once, whatever the first has brought up. But an arrow repeats."""
        last, reach = self._last, _DOUBLE_REACH * self._pilot.app.stage.zoom // 2
        if not last or (tap.step and tap.step == last.step):
            return False
        is_near = max(abs(tap.x - last.x), abs(tap.y - last.y)) <= reach
        return is_near and tap.milliseconds - last.milliseconds < _DOUBLE_MS

    def _button_for_the_rest(self) -> str:
        """Give what a tap means where there is nothing to choose, or ""."""
        name = self._pilot.screen
        if name == "result" and self._pilot.app.screen.has_board:
            return "up"  # which goes between the final position and the scores
        offered = {it.button for it in mentions(self._machine) if it.is_offer} & {"a", "b"}
        return "a" if offered == {"a"} or name == "help" else ""


def is_board(screen: Any) -> bool:
    return hasattr(screen, "cursor") and hasattr(screen, "tiles")
