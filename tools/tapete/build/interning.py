"""Has a board intern all the program's names as it starts, and none later.

The firmware frees a name only at a reload. One that came with a screen would stay when the screen
went, in the middle of the heap, and pin its holes apart. So the first file that is loaded has every
name, and the short strings that there is room for. The compiler would intern all strings of up to
ten bytes, so they are compiled longer and cut back: the loader then shares one that it has
interned, and makes an object of any other, which goes with its file.
"""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tapete.build.mpy import Mpy
from tapete.build.squeeze.foreign import firmware_names
from tapete.build.squeeze.program import walk

# Past 620 names the firmware takes another 3.9 KB for its tables. The scripts, the libraries
# and single letters add about 110 to these; but about 140 of these are the firmware's own.
MOST_NAMES = 635

_WORTH_SHARING = 16  # bytes: a longer string is too dear to keep while its file is not loaded
_LONGEST = 10  # bytes
_PADDING = "~no name~~~"


def padded(source: bytes) -> bytes:
    """Give the same source, on the same lines, with no string that the compiler would intern."""
    lines = source.splitlines(keepends=True)
    ends = [(it.end_lineno or 0, it.end_col_offset) for it, _ in _strings(source, _LONGEST)]
    for line, column in sorted(ends, reverse=True):
        text = lines[line - 1]
        lines[line - 1] = text[:column] + f" {_PADDING!r}".encode() + text[column:]
    return b"".join(lines)


def unpadded(file: Mpy) -> None:
    file.change_strings(lambda text: text.removesuffix(_PADDING.encode()))


def names_to_intern(
    files: Iterable[Mpy], paths: Iterable[str], sources: Sequence[tuple[bytes, int]]
) -> list[bytes]:
    """Each source has a weight. The strings whose sources weigh most together come first."""
    names = {name.decode() for file in files for name in file.own_names()} | set(paths)
    weights: Counter[str] = Counter()
    for source, weight in sources:
        weights.update({text: weight for _, text in _strings(source, _WORTH_SHARING)})
    known = set().union(*firmware_names().values(), firmware_names())
    needed, had = sorted(names - known), names | known
    strings = [text for text, _ in weights.most_common() if text not in had]
    return [name.encode() for name in needed + strings[: max(0, MOST_NAMES - len(needed))]]


def _strings(source: bytes, longest: int) -> Iterator[tuple[ast.Constant, str]]:
    for node in walk(ast.parse(source)):
        match node:
            case ast.Constant(str(text)) if 0 < len(text.encode()) <= longest:
                yield node, text
