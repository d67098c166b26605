"""A finger or a mouse button that is down: it swipes what is under it, or holds a scrollbar."""

from itertools import chain

from tapete.simulator import list_presses, sight
from tapete.simulator.autopilot import Autopilot, Presses
from tapete.simulator.machine import Machine

_SLOP = 4  # units that a tap may slip
_BAR_REACH = 3
_SHELF_SWIPE = 24  # units sideways
_LINE = 11  # of text

# The screens that scroll though they are no lists, and the units of a swipe that make one press.
_STRIDES = {
    "crash": _LINE,
    "help": 4 * _LINE,
    "names": _LINE,
    "notice": _LINE,
    "restart": _LINE,
    "statistics": 2 * _LINE,
}


def scrolls(machine: Machine) -> bool:
    """Say whether the screen has a use for a wheel or a swipe."""
    return Autopilot(machine).screen in _STRIDES or bool(list_presses.rows(machine))


class Drag:
    """It began at `x` and `y` of the stage. Until it scrolls something, it `is_tap`."""

    def __init__(self, machine: Machine, x: int, y: int) -> None:
        self.x, self.y, self.is_tap = x, y, True
        self._machine, self._zoom = machine, machine.witness.app.stage.zoom
        self._screen = Autopilot(machine).screen
        self._rows = rows = list_presses.rows(machine)
        self._first = self._reached = rows.first if rows else 0
        stride = rows.pitch if rows else _STRIDES.get(self._screen, 0) * self._zoom / 2
        self._rate = stride and -1 / stride  # in rows for each pixel: the words follow the finger
        bar = list_presses.scrollbar(machine)
        if rows and bar and sight.is_within(bar[0], x, y, _BAR_REACH * self._zoom // 2):
            track, thumb = bar
            self.is_tap, self._rate = False, rows.count / (track[3] - track[1])
            if not thumb[1] <= y < thumb[3]:  # it comes to the pointer
                self._first = round((y - track[1]) * self._rate - rows.room / 2)

    def is_on_its_screen(self) -> bool:
        """Go by the name, as the menu is made afresh whenever it has had files read."""
        return Autopilot(self._machine).screen == self._screen

    def move(self, x: int, y: int, pending: Presses) -> Presses:
        """Give the presses that follow it there. Those that are `pending` are still to be made."""
        if not self.is_on_its_screen():
            return pending
        across, is_level = 2 * (x - self.x) / self._zoom, abs(x - self.x) > abs(y - self.y)
        if self._screen == "menu" and self.is_tap and is_level:
            if abs(across) < _SHELF_SWIPE:
                return pending
            self.is_tap, self._rate = False, 0  # it turns one shelf, and then does no more
            return iter(["left" if across > 0 else "right"])
        if self._rate and 2 * abs(y - self.y) > _SLOP * self._zoom:
            self.is_tap = False
        goal = self._first + round((y - self.y) * self._rate)
        if self.is_tap or goal == self._reached:
            return pending
        steps, self._reached = goal - self._reached, goal
        if self._rows:
            return list_presses.scroll_to(self._machine, goal)
        return chain(pending, list_presses.step(self._machine, steps))
