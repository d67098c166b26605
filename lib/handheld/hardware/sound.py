"""Short, soft cues. The firmware plays them in the background, so they hold nothing up."""

from __future__ import annotations

from array import array

from adafruit_ticks import ticks_diff, ticks_ms

from engine import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from digitalio import DigitalInOut

# Pairs of a MIDI note and its length in hundredths of a second.
MOVE = b"\x48\x03"
CAPTURE = b"\x4c\x04\x45\x07"
COMBINATION = b"\x48\x05\x4c\x05\x4f\x09"
DICE = b"\x4a\x02\x45\x03\x4c\x02\x47\x03\x4a\x04"
WIN = b"\x48\x09\x4c\x09\x4f\x09\x54\x18"

# In MIDI, an event is a wait, a kind, a note and a force.
_SILENCE = b"\1\x80\0\0"  # the end of a note that never began
_END = b"\0\xf0\0\0"
_MOST_EVENTS = const(16)  # the ends of a cue's five notes, the whole of the next, and `_END`
_TAIL_MS = const(40)  # for the firmware's buffers to run out


class Sound:
    """`output` is None on a board with no speaker; `amplifier` is the pin that enables one."""

    def __init__(self, output: Any, amplifier: DigitalInOut | None) -> None:
        self._output = output
        self._amplifier = amplifier
        self._on = False
        self._track: Any = None
        self._events, self._cue = bytearray(4 * _MOST_EVENTS if output else 0), b""
        self._started = self._length = 0
        self._triangle = array("h", (0, 3000, 6000, 3000, 0, -3000, -6000, -3000))

    def switch(self, on: bool) -> None:
        self._on = on
        if on and self._output and not self._track:
            import synthio

            # A track takes three large pieces of the heap, so this one serves for every cue.
            self._events[:8] = _SILENCE + _END
            self._track = synthio.MidiTrack(self._events, 100, waveform=self._triangle)
            self._send(_SILENCE)  # the firmware keeps its buffers, so they should not come mid-game
        if self._amplifier:
            self._amplifier.value = on

    def play(self, cue: bytes) -> None:
        if not (self._on and self._output):
            return
        events, self._started, self._length = b"", ticks_ms(), _TAIL_MS
        for at in range(0, len(self._cue), 2):  # one of them may still sound
            events += bytes((0, 0x80, self._cue[at], 0))
        self._cue = cue
        for at in range(0, len(cue), 2):
            events += bytes((0, 0x90, cue[at], 0, cue[at + 1], 0x80, cue[at], 0))  # note on, off
            self._length += 10 * cue[at + 1]
        self._send(events)

    def is_playing(self) -> bool:
        since: int = ticks_diff(ticks_ms(), self._started)
        return 0 <= since < self._length

    def _send(self, events: bytes) -> None:
        self._output.stop()
        self._events[: len(events) + len(_END)] = events + _END
        try:
            self._output.play(self._track)
        except RuntimeError:  # no DMA channel: not worth a game
            pass
