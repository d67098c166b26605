"""From a board's description, a short text file, to its hardware. Used at start-up only."""

from __future__ import annotations

from binascii import unhexlify

import board
import keypad
import supervisor
from digitalio import DigitalInOut

from engine.variant.fault import VariantError
from engine.variant.limits import MOST_BYTES
from engine.variant.lines import entries
from handheld.hardware.buttons import Buttons
from handheld.hardware.lights import Lights
from handheld.hardware.power import Power
from handheld.hardware.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from analogio import AnalogIn
    from busdisplay import BusDisplay

DECLARATION = "tapete-board.txt"

_BUTTONS = ("up", "down", "left", "right", "a", "b", "start", "select")
_KEYS = _BUTTONS + (
    "shift_register",
    "joystick",
    "screen",
    "screen_pins",
    "screen_offset",
    "screen_init",
    "screen_direct",
    "rotation",
    "neopixels",
    "leds",
    "lit_low",
    "speaker",
    "battery",
)
_EXAMPLE = """screen = 240x240
screen_pins = SCK MOSI DC CS RESET BACKLIGHT
up = GP2
and down, left, right, a, b, start, select."""
# An ST7789: reset, wake, 16-bit colour, row and column order, inverted, normal mode, on.
_ST7789 = "018096 1180ff 3a81550a 3601c0 2100 1300 298064"
_SET_ORDER = 0x36
# What each quarter turn changes in a memory order: 20 exchanges the axes, 40 and 80 mirror them.
_TURNS = b"\x00\x60\xc0\xa0"


class BoardError(Exception):
    """The board cannot be used. The message says what to write."""


def connect_board(zooms: list[int]) -> tuple[Any, ...] | str:
    """Give the parts of this board, or the reason that it cannot be used."""
    try:
        return Board().connect(zooms)
    except BoardError as error:
        return str(error)


def _read(path: str) -> dict[str, tuple[int, str]] | None:
    """Give each key's line and value, or None if there is no such file."""
    found = {}
    try:
        with open("/" + path, "rb") as file:
            for line, key, value in entries(file.read(MOST_BYTES + 1)):
                if key not in _KEYS:
                    known = ", ".join(_KEYS)
                    raise BoardError(f"{path}:{line}: write key = value, with one of {known}")
                found[key] = (line, value)
    except OSError:
        return None
    except VariantError:
        raise BoardError(f"{path}: save it as plain text, under 4 KiB") from None
    return found


def _last_order(commands: bytes) -> int:
    """Give the memory order (MADCTL) in which start-up commands leave a controller."""
    at = order = 0
    while at + 2 < len(commands):
        if commands[at] == _SET_ORDER:
            order = commands[at + 2]
        count = commands[at + 1]
        at += 2 + (count & 0x7F) + (count >> 7)  # its top bit says that a delay follows
    return order


def _upright_order(order: int, rotation: int) -> int:
    """Give the memory order in which the controller makes the turn that `displayio` would."""
    if order & 0x20:  # exchanged axes are a reflection, in which a turn goes the other way
        rotation = -rotation
    return order ^ _TURNS[rotation // 90 % 4]


class Board:
    """The owner's declaration, or else the description of a board that Tapete knows."""

    def __init__(self) -> None:
        self._key = ""  # the last that was asked for, and so the one to blame for a fault
        known = f"assets/boards/{board.board_id}.txt"
        declared, detected = _read(DECLARATION), _read(known)
        if declared is None and detected is None:
            raise BoardError(
                f"Tapete does not know the board {board.board_id}.\n"
                f"Write {DECLARATION} on the drive, with your pins:\n{_EXAMPLE}"
            )
        self._file = known if declared is None else DECLARATION
        self._entries = (detected if declared is None else declared) or {}
        # How a board is built holds whatever its owner declares.
        self._lit_low = detected["lit_low"][1].split() if detected and "lit_low" in detected else []
        if detected and "screen_direct" in detected and "screen" not in self._entries:
            self._entries.setdefault("screen_direct", detected["screen_direct"])

    def connect(self, zooms: list[int]) -> tuple[Any, int, Buttons, Power, Lights, Sound]:
        """Give the way to the display, which of the art's `zooms` to use, and the rest."""
        try:
            display = self._display()
            rest = self._buttons(), self._power(display), self._lights(), self._sound()
            return self._picture(display, zooms) + rest  # last, as it takes the console away
        except (ValueError, TypeError, RuntimeError) as error:  # TypeError: not a pin
            line = self._entries.get(self._key, (1,))[0]
            raise BoardError(f"{self._file}:{line}: {self._key}: {error}") from None

    def _words(self, key: str, *counts: int) -> list[str]:
        """Give the words of a key's value, none if it is left out, checking how many."""
        self._key = key
        words = self._entries.get(key, (0, ""))[1].replace(",", " ").split()
        if counts and len(words) not in counts:
            raise ValueError(f"needs {max(counts)} value(s), and has {len(words)}")
        return words

    def _pin(self, name: str) -> Any:
        if not hasattr(board, name.upper()):
            raise ValueError(f"{board.board_id} has no pin {name}")
        return getattr(board, name.upper())

    def _output(self, name: str, level: bool = False) -> DigitalInOut:
        output = DigitalInOut(self._pin(name))
        output.switch_to_output(level)
        return output

    def _analog(self, name: str) -> AnalogIn:
        from analogio import AnalogIn

        return AnalogIn(self._pin(name))

    def _picture(self, display: BusDisplay, zooms: list[int]) -> tuple[Any, int]:
        """Give the quickest way to the display that is known to work, and the size of the art."""
        # Here, as what is imported while connecting stays in memory.
        from handheld.hardware.display import LEAST_HEIGHT, LEAST_WIDTH, Direct, magnification

        self._key = "screen"
        if display.width < LEAST_WIDTH or display.height < LEAST_HEIGHT:
            raise ValueError(f"Tapete needs {LEAST_WIDTH}x{LEAST_HEIGHT} pixels or more")
        zoom, scale = magnification(display.width, display.height, zooms)
        if not zoom:
            raise ValueError("the drive has no art for this size. Run: tapete flash")
        if display.width > LEAST_WIDTH:  # each letter of the firmware's console takes 2 B of heap
            display.auto_refresh = False  # or it would be drawn again
            supervisor.reset_terminal(LEAST_WIDTH, LEAST_HEIGHT)
        addressing = self._addressing(display)
        if addressing and scale == 1:
            return Direct(display, *addressing), zoom
        from handheld.hardware.tiled_display import Tiled

        return Tiled(display, scale), zoom

    def _addressing(self, display: BusDisplay) -> tuple[int, int, bytes] | None:
        """Give `Direct` its column, row and orders, or None if the picture might be misplaced."""
        memories = [(128, 160), (240, 320), (320, 480)]  # of an ST7735, an ST7789 and an ST7796
        declared = self._words("screen")
        words = self._words("screen_direct", 0, 2, 3, 4)
        # Of two orders, the first is the upright one, which is worked out instead.
        order = int(words[-1], 16) & 0xFF if len(words) > 2 else None
        if declared:
            order = _last_order(self._start_commands())
            words = self._words("screen_offset") or words or ["0", "0"]
            if not self._words("screen_init"):
                memories = memories[1:2]
        if not words:
            return None
        column, row = int(words[0]), int(words[1])
        if not display.rotation:
            return column, row, b""
        # A mirror moves a panel that is smaller than the memory, by an amount that is not known.
        size = tuple(sorted((display.width, display.height)))
        if order is None or column or row or size not in memories:
            return None
        return 0, 0, bytes((_upright_order(order, display.rotation), order))

    def _start_commands(self) -> bytes:
        return unhexlify("".join(self._words("screen_init") or _ST7789.split()))

    def _display(self) -> BusDisplay:
        size = "".join(self._words("screen")).lower().replace("×", "x").split("x")
        if size == [""] and hasattr(board, "DISPLAY"):
            built_in: BusDisplay = board.DISPLAY
            return built_in
        if len(size) != 2:
            raise ValueError("write its size, such as 240x240")
        import busdisplay
        import busio
        import displayio
        import fourwire

        width, height = int(size[0]), int(size[1])
        column, row = (int(word) for word in self._words("screen_offset", 0, 2) or "00")
        rotation = int((self._words("rotation", 0, 1) or "0")[0])
        if rotation % 90:
            raise ValueError("write 0, 90, 180 or 270")
        start = self._start_commands()
        names = self._words("screen_pins", 6)
        clock, data, command = (self._pin(name) for name in names[:3])
        select, reset, light = (None if n.lower() == "none" else self._pin(n) for n in names[3:])
        displayio.release_displays()
        # A screen on the board's own bus, as the Sprig's is, leaves that bus in use.
        own_pins = getattr(board, "SCK", None), getattr(board, "MOSI", None)
        is_own = hasattr(board, "SPI") and clock is own_pins[0] and data is own_pins[1]
        spi = board.SPI() if is_own else busio.SPI(clock, MOSI=data)
        bus = fourwire.FourWire(spi, command=command, chip_select=select, reset=reset)
        display = busdisplay.BusDisplay(
            bus,
            start,
            width=width,
            height=height,
            colstart=column,
            rowstart=row,
            rotation=rotation,
            backlight_pin=light,
        )
        if hasattr(supervisor.runtime, "display"):  # from 9.2.5
            supervisor.runtime.display = display  # where code.py finds it, after a reload too
        return display

    def _buttons(self) -> Buttons:
        stick = [self._analog(name) for name in self._words("joystick", 0, 2)]
        register = [self._pin(name) for name in self._words("shift_register", 0, 3)]
        meanings = bytearray(range(4 if stick else 0, len(_BUTTONS)))
        wiring: list[Any] = []
        for button in meanings:
            name = self._words(_BUTTONS[button], 1)[0]
            wiring.append(int(name) if register else self._pin(name))
        if not register:
            keys = keypad.Keys(wiring, value_when_pressed=False, pull=True)
            return Buttons(keys, bytes(meanings), stick)
        if len(set(wiring)) < len(wiring) or not 0 <= min(wiring) <= max(wiring) < 32:
            raise ValueError("give each button its own bit, from 0 to 31")
        by_bit = bytes(
            meanings[wiring.index(bit)] if bit in wiring else 0xFF for bit in range(max(wiring) + 1)
        )
        shifted = keypad.ShiftRegisterKeys(
            clock=register[0],
            data=register[1],
            latch=register[2],
            key_count=len(by_bit),
            value_when_pressed=True,
        )
        return Buttons(shifted, by_bit, stick)

    def _power(self, display: BusDisplay) -> Power:
        words = self._words("battery", 0, 3)
        if not words:
            return Power(display, None, 0)
        divider, low_millivolts = max(1, int(words[1])), int(words[2])
        return Power(display, self._analog(words[0]), low_millivolts * 65535 // 3300 // divider)

    def _lights(self) -> Lights:
        lit_low = [self._pin(name) for name in self._words("lit_low") + self._lit_low]
        leds = []
        for name in self._words("leds"):
            dark = self._pin(name) in lit_low
            leds.append((self._output(name, dark), dark))
        words = self._words("neopixels", 0, 2)
        if not words:
            return Lights(None, leds)
        from neopixel import NeoPixel

        pin = self._pin(words[0])
        return Lights(NeoPixel(pin, int(words[1]), brightness=0.04, auto_write=False), leds)

    def _sound(self) -> Sound:
        words = self._words("speaker")
        if not words:
            return Sound(None, None)
        module, kind, count = {
            "dac": ("audioio", "AudioOut", 1),
            "pwm": ("audiopwmio", "PWMAudioOut", 1),
            "i2s": ("audiobusio", "I2SOut", 3),
        }.get(words[0].lower(), ("", "", -2))
        if len(words) - count not in (1, 2):
            raise ValueError("write dac PIN, pwm PIN or i2s BCLK LRCLK DIN, then any enable pin")
        pins = [self._pin(name) for name in words[1 : 1 + count]]
        amplifier = self._output(words[-1]) if len(words) > 1 + count else None
        try:
            __import__("synthio")
            return Sound(getattr(__import__(module), kind)(*pins), amplifier)
        except (ImportError, ValueError, RuntimeError):  # say, a timer that the backlight has
            return Sound(None, None)
