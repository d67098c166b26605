"""Packs a folder's files of words into one, which `handheld.texts.packed` reads.

On a FAT drive each file wastes half a cluster, and prose takes twice the bytes that it needs. A
pack drops comments, has a checksum in place of each key, and lets each byte that its texts do not
use stand for a pair of others. Numbers are little-endian:

    256 bytes     the first of each byte's pair, or the byte itself if it stands for no pair
    256 bytes     the second
    65 x 2        where each bucket starts, and the last ends; a checksum's low bits are its bucket
    each text     the CRC-32 of its file's name, a space and its key (4), its size, and its codes

A size is one byte; or from 255 up, that byte and then two.
"""

import io
import itertools
import re
import struct
from binascii import crc32
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from handheld.texts import PACK
from tapete import UserError

_Texts = dict[str, bytes]  # by a file's name, a space and a key

_ENTRY = re.compile(rb"\n([^#\s].*?) = (.*)")
_IDLE_SPELLING = re.compile(rb"(?m)(?<=\n)(#.*|(\S+) = \2)\n")  # a comment, or a word as itself
# The files that are packed, and which of their keys. The reader searches spellings whole.
_KEYS = {
    r"assets/text/[^/]+/(?!.*spellings)[^/]+\.txt": r".+",
    r"assets/(scenes|ready-rules)\.txt": r".+",
    r"assets/shelf/.+": r"(name|about|howto)_.+",  # the rules are in ready-rules.txt
}
_GAMES, _SHELF = "assets/games", "assets/shelf"  # their texts are in the pack of `assets`
_BUCKETS = 64  # so that one read nearly always has the whole of one
_HEADER = 512 + 2 * (_BUCKETS + 1)
_LONG = 255
_PAIRS_PER_COUNT = 12  # counting every pair is slow, so one count serves for several
_LEAST_USES = 3


def with_packs(files: dict[str, bytes]) -> dict[str, bytes]:
    """Give the same assets, by their paths on the drive, with packs in place of what they hold."""
    plain: dict[str, bytes] = {}
    folders: dict[str, _Texts] = defaultdict(dict)
    for path, content in sorted(files.items()):
        folder, _, name = path.rpartition("/")
        keys = next((_KEYS[paths] for paths in _KEYS if re.fullmatch(paths, path)), None)
        home = "assets" if folder in (_GAMES, _SHELF) else folder
        if folder == _GAMES:  # the empty key is a whole file, and the empty name the listing
            folders[home][name + " "] = re.sub(rb"(?m)^#.*\n", b"", content)
            folders[home][" "] = folders[home].get(" ", b"") + name.encode() + b"\n"
        elif keys:
            for key, text in _ENTRY.findall(content):
                if re.fullmatch(keys, key.decode()):
                    folders[home].setdefault(f"{name} {key.decode()}", text)
        else:
            plain[path] = _IDLE_SPELLING.sub(b"", content) if "spellings" in name else content
    return plain | {it + PACK: _pack(it, folders[it]) for it in folders}


def keys_in(content: bytes) -> list[str]:
    return [key.decode() for key, _ in _ENTRY.findall(content)]


def without(pack: bytes, names: Iterable[str]) -> bytes:
    """Take these texts out of a pack, if it has them. That is far quicker than packing anew."""
    unwanted = set(map(_checksum, names))
    return _joined(pack[:512], (it for it in _entries(pack) if it[:4] not in unwanted))


def _pack(folder: str, texts: _Texts) -> bytes:
    pairs, codes = _paired([*texts.values()])
    entries = []
    names: dict[bytes, str] = {}
    for (name, text), coded in zip(texts.items(), codes, strict=True):
        checksum = _checksum(name)
        if names.setdefault(checksum, name) != name:
            raise UserError(f"{folder}: rename {name} or {names[checksum]}: their checksums agree.")
        size = struct.pack("<BH", _LONG, len(text)) if len(text) >= _LONG else bytes([len(text)])
        entries.append(checksum + size + coded)
    if _HEADER + sum(map(len, entries)) > 0xFFFF:
        raise UserError(f"{folder} has too many words: packed, they may take 64 KiB.")
    return _joined(pairs, entries)


def _checksum(name: str) -> bytes:
    return struct.pack("<I", crc32(name.encode()))


def _joined(pairs: bytes, entries: Iterable[bytes]) -> bytes:
    buckets = [b""] * _BUCKETS
    for entry in entries:
        buckets[entry[0] % _BUCKETS] += entry
    starts = list(itertools.accumulate(map(len, buckets), initial=_HEADER))
    return pairs + struct.pack(f"<{len(starts)}H", *starts) + b"".join(buckets)


def _entries(pack: bytes) -> Iterator[bytes]:
    @cache
    def length(code: int) -> int:
        return 1 if pack[code] == code else length(pack[code]) + length(pack[256 + code])

    stream = io.BytesIO(pack[_HEADER:])
    while entry := stream.read(5):
        size = entry[-1]
        if size == _LONG:
            entry += stream.read(2)
            size = int.from_bytes(entry[-2:], "little")
        while size:
            entry += stream.read(1)
            size -= length(entry[-1])
        yield entry


def _paired(texts: list[bytes]) -> tuple[bytes, list[bytes]]:
    """Give the table of pairs, and the texts with a free byte for each of the commonest pairs."""
    gap = b"\xff"  # UTF-8 never has it
    coded = gap.join(texts)
    free = sorted(set(range(255)) - set(coded))
    table = bytearray(range(256)) + bytes(256)
    while free:
        counts = Counter(itertools.pairwise(coded)).most_common()
        common = [bytes(it) for it, uses in counts if uses >= _LEAST_USES and gap[0] not in it]
        if not common:
            break
        candidates = common[: 2 * _PAIRS_PER_COUNT]
        for _ in range(min(_PAIRS_PER_COUNT, len(free), len(candidates))):
            pair, code = max(candidates, key=coded.count), free.pop()
            candidates.remove(pair)
            table[code], table[256 + code] = pair
            coded = coded.replace(pair, bytes([code]))
    return bytes(table), coded.split(gap)
