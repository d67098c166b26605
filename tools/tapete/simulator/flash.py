"""Flash memory as the boards have it: blocks that are erased and written whole, with no journal."""

import random
from pathlib import Path

from tapete.simulator.power import PowerCut

SECTOR = 512
BLOCK = 4096


class Fuse:
    """Cuts the power at the `points`th moment at which a write can be caught, counting from 0."""

    def __init__(self, points: int = -1, garbage: bool = False) -> None:
        self.points = points
        self._garbage = random.Random(points) if garbage else None
        self.blown = False

    def write(self, memory: bytearray, start: int, data: bytes, erase: bool) -> None:
        """Program `data`. A cut comes before it starts, in the middle, or just after."""
        end = start + len(data)
        self._pass()
        if self.points == 0:
            half = len(data) // 2
            torn = b"\xff" * len(data) if erase else data[:half] + memory[start + half : end]
            memory[start:end] = self._garbage.randbytes(len(data)) if self._garbage else torn
        self._pass()
        memory[start:end] = data
        self._pass()

    def _pass(self) -> None:
        self.blown = self.blown or self.points == 0
        self.points -= 1
        if self.blown:
            raise PowerCut


class FlashFile:
    """A file open for update, lying `skew` bytes into an erase block, between other files.

    One changed block is held in RAM until a sync, or until another is written.
    """

    def __init__(self, path: Path, skew: int, fuse: Fuse, hazards: list[str]) -> None:
        content = path.read_bytes()
        self._size, self._skew, self._fuse, self._hazards = len(content), skew, fuse, hazards
        self._flash = bytearray(b"N" * skew + content + b"N" * (-(skew + len(content)) % BLOCK))
        self._host = path.open("r+b", buffering=0)
        self._position = 0
        self._held: tuple[int, bytearray] | None = None
        self._written = False

    def seek(self, position: int) -> None:
        if self._fuse.blown:  # so that no `finally` can go on saving
            raise PowerCut
        self._position = position

    def read(self, size: int) -> bytes:
        self.sync()  # as on an RP2, which never reads from its cache
        start = self._skew + self._position
        size = min(size, self._size - self._position)
        self._position += size
        return bytes(self._flash[start : start + size])

    def readinto(self, buffer: bytearray) -> int:
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def write(self, data: bytes) -> None:
        if self._position % SECTOR or len(data) % SECTOR:
            self._hazards.append("a part sector waits in a buffer that sync does not empty")
        if self._position + len(data) > self._size:
            raise OSError(28, "this fake grows no file that is open for update")
        self._written = True
        for offset in range(0, len(data), SECTOR):
            sector = bytes(data[offset : offset + SECTOR])
            if sector.startswith(b"\xff" * 4):
                self._hazards.append("a sector starts as if it were blank")
            block, at = divmod(self._skew + self._position + offset, BLOCK)
            if not self._held or self._held[0] != block:
                self.sync()
                self._held = (block, self._flash[block * BLOCK : (block + 1) * BLOCK])
            self._held[1][at : at + len(sector)] = sector
        self._position += len(data)

    def sync(self) -> None:
        if not self._held or self._fuse.blown:
            return
        (block, data), self._held = self._held, None
        start, end = block * BLOCK, (block + 1) * BLOCK
        if start < self._skew or end > self._skew + self._size:
            self._hazards.append("an erase block is shared with another file")
        try:
            self._fuse.write(self._flash, start, bytes(data), True)
        finally:
            start, end = max(start, self._skew), min(end, self._skew + self._size)
            self._host.seek(start - self._skew)
            self._host.write(self._flash[start:end])

    def flush(self) -> None:
        if self._written and not self._fuse.blown:
            self._hazards.append("the directory is rewritten")
        self._written = False
        self.sync()

    def close(self) -> None:
        self.flush()
        self.drop()

    def drop(self) -> None:
        self._held = None
        self._host.close()


class Nvm:
    """`microcontroller.nvm`: one erase block. An RP2 can add to blank bytes without an erase."""

    def __init__(self, path: Path, size: int, appends: bool, fuse: Fuse) -> None:
        stored = path.read_bytes() if path.is_file() else b""
        self._memory = bytearray(stored[:size].ljust(size, b"\xff"))
        self._path, self._appends, self._fuse = path, appends, fuse
        self.erases = 0

    def __len__(self) -> int:
        return len(self._memory)

    def __getitem__(self, place: slice) -> bytearray:
        return self._memory[place]

    def __setitem__(self, place: slice, data: bytes) -> None:
        start, end, _ = place.indices(len(self))
        if end - start != len(data):
            raise ValueError("Slice and value different lengths.")
        memory = self._memory
        try:
            if self._appends and not memory[start:end].strip(b"\xff"):
                self._fuse.write(memory, start, bytes(data), False)
            else:
                self.erases += 1
                self._fuse.write(memory, 0, bytes(memory[:start] + data + memory[end:]), True)
        finally:
            self._path.parent.mkdir(exist_ok=True)
            self._path.write_bytes(memory)
