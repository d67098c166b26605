"""Fakes of a board's pins and of what is wired to them. A pin serves one user at a time."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from tapete.simulator import bitmaptools, graphics
from tapete.simulator.display import Display
from tapete.simulator.keys import Event, Keys
from tapete.simulator.models import Model

_SCREEN_PINS = ("TFT_", "LCD_", "BACKLIGHT")
_NOTE_ON = 0x90
_STICK = {"left": ("X", 0), "right": ("X", 65535), "up": ("Y", 0), "down": ("Y", 65535)}


@dataclass(eq=False)
class Pin:
    name: str
    value: int = 0
    claimed: bool = False


@dataclass(frozen=True)
class MidiTrack:
    buffer: bytes
    tempo: int
    waveform: array[int] | None = None


class Hardware:
    """One run's hardware. `heard` is given each track that reaches the speaker."""

    def __init__(
        self,
        board_id: str,
        model: Model,
        wiring: dict[str, str | int],
        heard: Callable[[MidiTrack], None],
        clock: Callable[[], int],
    ) -> None:
        self.model = model
        self.display = Display(*model.screen, True, *model.screen_turn) if model.screen else None
        self.keys = Keys((), clock)
        self.pixels: list[tuple[int, ...]] = []
        self._board_id, self._wiring, self._heard = board_id, wiring, heard
        self._clock = clock
        self._pushed = ""  # on a joystick
        self.pins: dict[str, Pin] = {}
        by_chip_name: dict[str, Pin] = {}
        for entry in model.pins.split():
            name, _, chip_name = entry.partition("=")
            pin = by_chip_name.setdefault(chip_name or name, Pin(name))
            on_bus = model.screen_on_own_bus and name in ("SCK", "MOSI")
            pin.claimed = pin.claimed or on_bus or name.startswith(_SCREEN_PINS)
            pin.value = 32768 if name.startswith("JOYSTICK") else 0
            self.pins[name] = pin

    def set_button(self, button: str, pressed: bool) -> None:
        wire = self._wiring.get(button)
        if wire is not None:
            self.keys.set(self.pins.get(wire) if isinstance(wire, str) else wire, pressed)
        elif "JOYSTICK_X" in self.pins:
            axis, value = _STICK[button]
            self.pins["JOYSTICK_" + axis].value = value if pressed else 32768

    def press(self, button: str) -> None:
        """Press and release. A joystick has no queue, so it stays pushed until `let_go`."""
        self.set_button(button, True)
        if button in self._wiring:
            self.set_button(button, False)
        else:
            self._pushed = button

    def let_go(self) -> bool:
        """Release the joystick after a `press`, and say whether it was pushed."""
        pushed, self._pushed = self._pushed, ""
        if pushed:
            self.set_button(pushed, False)
        return bool(pushed)

    def set_battery(self, volts: float) -> None:
        name, divider = self.model.battery
        if name:
            self.pins[name].value = int(volts / divider / 3.3 * 65535)

    def lights(self) -> list[tuple[int, ...]]:
        """Give each light's colour, before its brightness is applied."""
        leds: list[tuple[int, ...]] = []
        for name in self.model.lights:
            pin = self.pins[name]
            lit = pin.claimed and pin.value != (name in self.model.lit_low)
            leds.append((255 * lit,) * 3)
        return self.pixels or leds

    def modules(self) -> dict[str, Any]:
        board = SimpleNamespace(board_id=self._board_id, **self.pins)
        if self.display:
            board.DISPLAY = self.display
        if self.model.screen_on_own_bus:
            board.SPI = list
        classes = ["Bitmap", "ColorConverter", "Colorspace", "Group", "TileGrid"]
        drawing = {name: getattr(graphics, name) for name in classes}
        tools = ["blit", "fill_region", "rotozoom"]
        parts: dict[str, dict[str, Any]] = {
            "adafruit_pixelbuf": {"PixelBuf": PixelBuf},
            "analogio": {"AnalogIn": self._claim},
            "audiobusio": {"I2SOut": self._speaker},
            "audioio": {"AudioOut": self._speaker},
            "audiopwmio": {"PWMAudioOut": self._speaker},
            "bitmaptools": {name: getattr(bitmaptools, name) for name in tools},
            "busdisplay": {"BusDisplay": self._bus_display},
            "busio": {"SPI": self._bus},
            "digitalio": {"DigitalInOut": self._output, "Direction": SimpleNamespace(OUTPUT=1)},
            "displayio": drawing | {"release_displays": self._release_displays},
            "fourwire": {"FourWire": self._four_wire},
            "keypad": {"Event": Event, "Keys": self._keys, "ShiftRegisterKeys": self._register},
            "neopixel_write": {"neopixel_write": self._write_pixels},
            "synthio": {"MidiTrack": MidiTrack},
        }
        return {name: SimpleNamespace(**them) for name, them in parts.items()} | {"board": board}

    def _claim(self, pin: Pin) -> Pin:
        if not isinstance(pin, Pin):
            raise TypeError("pin must be of type Pin")
        if pin.claimed:
            raise ValueError(f"{pin.name} in use")
        pin.claimed = True
        return pin

    def _output(self, pin: Pin) -> _Output:
        return _Output(self._claim(pin))

    def _keys(self, pins: Sequence[Pin], *, value_when_pressed: bool, pull: bool) -> Keys:
        if value_when_pressed or not pull:
            raise ValueError("these buttons pull their pins low")
        self.keys = Keys([self._claim(pin) for pin in pins], self._clock)
        return self.keys

    def _register(
        self, *, clock: Pin, data: Pin, latch: Pin, key_count: int, value_when_pressed: bool
    ) -> Keys:
        names = [self._claim(pin).name for pin in (clock, data, latch)]
        wired = names == ["BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH"] and value_when_pressed
        self.keys = Keys(range(key_count) if wired else (), self._clock)
        return self.keys

    def _speaker(self, *pins: Pin) -> SimpleNamespace:
        for pin in pins:
            self._claim(pin)

        def play(track: MidiTrack) -> None:
            enabled = "SPEAKER_ENABLE" not in self.pins or self.pins["SPEAKER_ENABLE"].value
            # The firmware reads the buffer as it plays, up to any event of the kind 0xF0.
            events = bytes(track.buffer)
            events = events[: 4 * (events[1::4] + b"\xf0").index(b"\xf0")]
            if enabled and _NOTE_ON in events:
                self._heard(MidiTrack(events, track.tempo, track.waveform))

        return SimpleNamespace(play=play, stop=lambda: None)

    def _write_pixels(self, output: _Output, colours: list[tuple[int, ...]]) -> None:
        if output.pin is self.pins.get("NEOPIXEL", output.pin):
            self.pixels = list(colours)

    def _release_displays(self) -> None:
        self.display = None
        for name, pin in self.pins.items():
            if name.startswith(_SCREEN_PINS):
                pin.claimed = False

    def _bus(self, clock: Pin, MOSI: Pin) -> list[Pin]:  # noqa: N803 (the firmware's name)
        return [self._claim(clock), self._claim(MOSI)]

    def _four_wire(self, bus: list[Pin], **pins: Pin | None) -> list[Pin]:
        return bus + [self._claim(pin) for pin in pins.values() if pin]

    def _bus_display(
        self,
        bus: list[Pin],
        init_sequence: bytes,
        *,
        width: int,
        height: int,
        colstart: int,
        rowstart: int,
        rotation: int,
        backlight_pin: Pin | None,
    ) -> Display:
        if self.display:
            raise RuntimeError("Too many display busses")
        dimmable = bool(backlight_pin and self._claim(backlight_pin))
        order = _memory_order(init_sequence)
        self.display = Display(width, height, dimmable, rotation, order, (colstart, rowstart))
        return self.display


def _memory_order(sequence: bytes) -> int:
    """Give the last that a start-up sequence sets. Each command has a count, with a delay flag."""
    at = order = 0
    while at + 2 < len(sequence):
        if sequence[at] == 0x36:
            order = sequence[at + 2]
        at += 2 + (sequence[at + 1] & 0x7F) + (sequence[at + 1] >> 7)
    return order


class _Output:
    direction = 0

    def __init__(self, pin: Pin) -> None:
        self.pin = pin

    @property
    def value(self) -> bool:
        return bool(self.pin.value)

    @value.setter
    def value(self, value: bool) -> None:
        if not self.direction:
            raise AttributeError("Cannot set value when direction is input.")
        self.pin.value = bool(value)

    def switch_to_output(self, value: bool = False) -> None:
        self.direction = 1
        self.value = value


class PixelBuf:
    """The firmware's base class of `neopixel.NeoPixel`."""

    _transmit: Callable[[list[tuple[int, ...]]], None]

    def __init__(self, size: int, *, brightness: float, byteorder: str, auto_write: bool) -> None:
        self._colours: list[tuple[int, ...]] = [(0, 0, 0)] * size

    def __len__(self) -> int:
        return len(self._colours)

    def __setitem__(self, index: int, colour: int) -> None:
        self._colours[index] = tuple(colour.to_bytes(3, "big"))

    def show(self) -> None:
        self._transmit(self._colours)
