"""Lean fakes of a board. Nothing is drawn, but bitmaps and buffers take their true size.

This one module stands for all of the firmware's, which saves a dictionary for each.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NAMES = (
    "adafruit_pixelbuf analogio audioio audiopwmio bitmaptools board digitalio displayio gc keypad "
    "microcontroller neopixel_write os storage supervisor synthio sys time traceback"
)


class Bitmap(bytearray):
    def __init__(self, width: int, height: int, value_count: int) -> None:
        bits = 1 if value_count == 2 else 16
        super().__init__((width * bits + 31) // 32 * 4 * height)
        self.width, self.height = width, height

    def fill(self, value: int) -> None:
        pass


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


def MidiTrack(events: bytes, tempo: int, waveform: Any) -> Any:  # noqa: N802 (a class there)
    return events, bytearray(512), bytearray(512), bytearray(640)  # two buffers, twelve voices


class Part:
    """Any part whose work takes no memory: a pin, the lights, the speaker, a key's event."""

    OUTPUT = value = 50000
    STARTUP, SUPERVISOR_RELOAD = "startup", "reload"

    def __init__(self, *pins: Any, **options: Any) -> None:
        pass

    def __len__(self) -> int:
        return 5

    def __setitem__(self, index: int, colour: int) -> None:
        pass

    def stop(self) -> None:
        pass

    def play(self, track: Any = None, **options: Any) -> None:
        self.track = track

    show = switch_to_output = play


class Nvm:
    """It lies in a file, as the board's lies outside the heap."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.file = open("/nvm", "r+b")  # noqa: SIM115

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, place: slice) -> bytes:
        self.file.seek(place.start)
        return self.file.read(place.stop - place.start)

    def __setitem__(self, place: slice, data: bytes) -> None:
        self.file.seek(place.start)
        self.file.write(data)


def __getattr__(name: str) -> str:
    if not name.isupper():
        raise AttributeError(name)
    return name  # of a pin


PixelBuf = AnalogIn = AudioOut = PWMAudioOut = DigitalInOut = Direction = Event = Part
RunReason = Group = Palette = rotozoom = Part
fill_region = blit
reset_terminal = Part
runtime = Part()
remount = neopixel_write = runtime.play
