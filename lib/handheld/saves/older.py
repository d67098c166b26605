"""Reads saves of formats 1 and 2, which lie in another file or in `nvm`."""

from __future__ import annotations

import json
import struct
from binascii import crc32

import microcontroller

from engine import const
from handheld.saves.format import OLDER_PATH
from handheld.saves.progress import BEST, COUNTS, EXPLAINED, PUZZLES, Progress, store
from handheld.saves.records import table_of
from handheld.table import PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.saves.profile import Profile

    Record = tuple[int, bytes, bytes, bytes]  # sequence number, profile, match, and all its bytes

_NOTHING = (0, b"", b"", b"")
_HEADER_SIZE = const(16)
_SLOT_SIZE = const(2560)
_GAP = const(3584)
_TABLE_KEYS = "rules players ranked tally draws series rematches seed over"


def read_older(profile: Profile) -> bool:
    """Add the newest of them to a profile that has the defaults. Say whether there is one."""
    _, packed, match, _ = max(_newest_slot(), _newest_in_nvm())
    if not packed:
        return False
    text, _, progress = packed.partition(b"\n")
    everything, settings = json.loads(text.decode()), profile.settings
    settings.update(everything["settings"])
    if isinstance(settings["players"], str):
        settings["players"] = [PLAYERS[digit - 48] for digit in settings["players"].encode()]
    _add_progress(profile, progress)
    _add_results(profile, settings.pop("results", {}))
    if everything["table"]:
        profile.table = table_of(_values(everything["table"], settings["names"]), match)
    return True


def shelter() -> None:
    """Have `nvm` hold the newest, as a cut while the FAT is written can cost the whole drive."""
    nvm, newest = microcontroller.nvm, _newest_slot()
    if nvm and newest > _newest_in_nvm():
        nvm[0 : len(newest[3])] = newest[3]


def is_sheltered() -> bool:
    """Say whether the older file has nothing that `nvm` lacks."""
    return _newest_in_nvm() >= _newest_slot()


def _values(saved: Any, names: str) -> list[Any]:
    """Format 1 has a table's values by name, and neither draws nor a series."""
    if isinstance(saved, dict):
        saved["draws"], saved["series"] = 0, []
        saved = [saved[key] for key in _TABLE_KEYS.split()]
    rules = saved[0]
    if "name" in rules and "id" not in rules:  # from a file, and nothing says which
        rules["id"] = "#" + rules["name"][:8]
    return list(saved) + [names, False, False]


def _add_progress(profile: Profile, data: bytes) -> None:
    """Format 2 has seven bits in a byte: 60 of counts, 24 of the best score, then the puzzles."""
    while data:
        end, bits = 4 + data[3], 0
        for at in range(4, end):
            bits |= data[at] << 7 * (at - 4)
        counts, best, puzzles = bits & (1 << 60) - 1, bits >> 60 & 0xFFFFFF, bits >> 84
        store(profile, data[:3], EXPLAINED | counts << COUNTS | best << BEST | puzzles << PUZZLES)
        data = data[end:]


def _add_results(profile: Profile, results: dict[str, list[int]]) -> None:
    """Format 1 lists wins and losses against each level, for each game that has been explained."""
    for game in sorted(results):
        progress = Progress(profile, game)
        progress.mark_explained()
        for at, count in enumerate(results[game]):
            progress.add_results(at // 2, at % 2 == 0, count)


def _newest_slot() -> Record:
    newest = _NOTHING
    try:
        with open(OLDER_PATH, "rb") as file:
            for slot in range(4):
                file.seek(_GAP + slot * (_SLOT_SIZE + _GAP))
                newest = max(newest, _unpack(file.read(_SLOT_SIZE), 0))
    except OSError:  # there is none
        pass
    return newest


def _newest_in_nvm() -> Record:
    """Walk the log. A record with no profile shares that of the one before."""
    nvm, newest, at = microcontroller.nvm or b"", _NOTHING, 0
    while True:
        sequence, profile, match, whole = _unpack(nvm, at)
        if sequence <= newest[0]:
            return newest
        newest, at = (sequence, profile or newest[1], match, whole), at + len(whole)


def _unpack(data: Any, at: int) -> Record:
    header = bytes(data[at : at + _HEADER_SIZE])
    if len(header) < _HEADER_SIZE or header[:4] not in (b"TAP\x01", b"TAP\x02"):
        return _NOTHING
    checksum, sequence, match_size, profile_size = struct.unpack_from("<IIHH", header, 4)
    whole = bytes(data[at : at + _HEADER_SIZE + match_size + profile_size])
    if crc32(whole[8:]) != checksum:
        return _NOTHING
    profile_at = _HEADER_SIZE + match_size
    return sequence, whole[profile_at:], whole[_HEADER_SIZE:profile_at], whole
