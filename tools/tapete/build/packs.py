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

import itertools
import re
import struct
from binascii import crc32
from collections import Counter, defaultdict

from handheld.texts import PACK
from tapete import UserError

_Texts = dict[str, bytes]  # by a file's name, a space and a key

_ENTRY = re.compile(rb"\n([^#\s].*?) = (.*)")
# The files that are packed, and which of their keys. The reader searches spellings whole.
_KEYS = {
    r"assets/text/[^/]+/(?!.*spellings)[^/]+\.txt": r".+",
    r"assets/(scenes|ready-rules)\.txt": r".+",
    r"assets/shelf/.+": r"(name|about)_.+|players",  # the rules are in ready-rules.txt
}
_GAMES = "assets/games"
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
        if folder == _GAMES:  # the empty key is a whole file, and the empty name the listing
            folders[folder][name + " "] = re.sub(rb"(?m)^#.*\n", b"", content)
            folders[folder][" "] = folders[folder].get(" ", b"") + name.encode() + b"\n"
        elif keys:
            for key, text in _ENTRY.findall(content):
                if re.fullmatch(keys, key.decode()):
                    folders[folder].setdefault(f"{name} {key.decode()}", text)
        else:
            plain[path] = content
    return plain | {it + PACK: _pack(it, folders[it]) for it in folders}


def _pack(folder: str, texts: _Texts) -> bytes:
    pairs, codes = _paired([*texts.values()])
    buckets = [b""] * _BUCKETS
    names: dict[bytes, str] = {}
    for (name, text), coded in zip(texts.items(), codes, strict=True):
        checksum = struct.pack("<I", crc32(name.encode()))
        if names.setdefault(checksum, name) != name:
            raise UserError(f"{folder}: rename {name} or {names[checksum]}: their checksums agree.")
        size = struct.pack("<BH", _LONG, len(text)) if len(text) >= _LONG else bytes([len(text)])
        buckets[checksum[0] % _BUCKETS] += checksum + size + coded
    starts = list(itertools.accumulate(map(len, buckets), initial=_HEADER))
    if starts[-1] > 0xFFFF:
        raise UserError(f"{folder} has too many words: packed, they may take 64 KiB.")
    return pairs + struct.pack(f"<{len(starts)}H", *starts) + b"".join(buckets)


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
