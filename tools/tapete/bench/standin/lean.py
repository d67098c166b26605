"""Lean fakes of a PyBadge. Nothing is drawn, but bitmaps and buffers take their true size.

This one module stands for all of the firmware's, which saves a dictionary for each.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NAMES = (
    "adafruit_pixelbuf analogio audioio bitmaptools board digitalio displayio keypad "
    "microcontroller neopixel_write storage supervisor synthio traceback vectorio"
)


class Bitmap:
    def __init__(self, width: int, height: int, value_count: int) -> None:
        bits = 1
        while value_count > 1 << bits:
            bits *= 2
        self.width, self.height = width, height
        self.bits_per_value = bits
        self.data = bytearray((width * bits + 31) // 32 * 4 * height)

    def fill(self, value: int) -> None:
        pass


class Palette(list):  # type: ignore[type-arg]
    def __init__(self, count: int) -> None:
        super().__init__([0] * count)  # 8 bytes a colour and a header, for the device's 12

    def make_transparent(self, index: int) -> None:
        pass

    make_opaque = is_transparent = make_transparent


class Group(list):  # type: ignore[type-arg]
    scale = 1

    def __init__(self, scale: int = 1, x: int = 0, y: int = 0) -> None:
        super().__init__()


class TileGrid(bytearray):
    x = y = 0

    def __init__(
        self,
        bitmap: Bitmap,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        super().__init__(width * height)
        self.bitmap, self.pixel_shader = bitmap, pixel_shader
        self.width = width


class Rectangle:
    def __init__(self, pixel_shader: Palette, width: int, height: int, x: int, y: int) -> None:
        self.pixel_shader = pixel_shader
        self.width, self.height = width, height
        self.x, self.y = x, y


def blit(
    target: Bitmap,
    source: Bitmap,
    x: int,
    y: int,
    x1: int = 0,
    y1: int = 0,
    x2: int = 0,
    y2: int = 0,
    skip_source_index: int = 0,
) -> None:
    pass


def readinto(bitmap: Bitmap, file: Any, bits: int) -> None:
    file.readinto(bitmap.data)


def MidiTrack(events: bytes, tempo: int, waveform: Any) -> Any:  # noqa: N802 (a class there)
    return events, bytearray(512), bytearray(512), bytearray(640)  # two buffers, twelve voices


class Part:
    """Any part whose work takes no memory: a pin, the lights, the speaker, a key's event."""

    OUTPUT = value = 50000
    usb_connected = False

    def __init__(self, *pins: Any, **options: Any) -> None:
        pass

    def __len__(self) -> int:
        return 5

    def __setitem__(self, index: int, colour: int) -> None:
        pass

    def play(self, track: Any = None, readonly: bool = False) -> None:
        self.track = track

    show = switch_to_output = play


PixelBuf = AnalogIn = AudioOut = DigitalInOut = Direction = Event = Part
runtime = Part()
remount = neopixel_write = runtime.play
board_id = "pybadge"
BUTTON_CLOCK = BUTTON_OUT = BUTTON_LATCH = NEOPIXEL = SPEAKER = SPEAKER_ENABLE = A6 = 1
nvm = None
