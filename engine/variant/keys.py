"""Every key that changes a rule, declared once. docs/developers/extending.md says how to add one.

The declarations are one piece of text because the chip loads that at once and can free it again,
which it cannot do with names and short strings.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variant.families import Family

# key | default | its kind, then what that allows | its families | the steps of a house rule
#
# Keys are shown in this order. A game has the keys of each word of its `family`, and any other
# that its own file states. The steps are given only where they are not all that the kind allows.
_KEYS = b"""
players | 2 | seats | reveal winds dice |
board | 8x8 | board | march place reveal invade | 4x4 6x4 5x5 8x4 6x6 8x6 7x7 8x8 16x4
values | 1-8 | span 1-2 1-3 1-4 1-5 1-6 1-7 1-8 | march place reveal invade |
layout | | layout | march invade |
layout_2 | | layout | march invade |
goal | exit | word exit king cross | march |
capture | suit-and-value | word suit-and-value suit value any none | march paths lines |
steps | forward | word forward any | march |
jumps | no | word no yes straight single leap | march |
redeal | yes | word yes no | march |
reply | yes | word yes no | march |
stuck | pass | word pass lose | march |
extra | 0 | number 0 3 | paths | 0 1 2 3
unwon | draw | word draw score | march paths |
line | 5 | number 2 8 | lines | 2 3 4 5 6 7 8
combinations | suit, value, sequence | words suit value sequence \
| reveal winds row ambush invade meddle |
combination_length | 3 | number 2 8 | reveal winds row ambush invade meddle | 2 3 4 5 6 7 8
shield | no | word yes no | ambush |
split | first | word first nobody | winds |
meddle | after | word after before instead | meddle |
landing | no | word yes no | meddle |
count | cards | word cards runs | invade ranks |
numbers | ranks | numbers | ranks |
discard | last-resort | word last-resort optional | ranks |
turn_limit | 1000 | number 1 1000 | march place reveal invade | 10 20 30 40 60 100 200 500 1000
quiet_limit | 30 | number 1 1000 | march | 10 20 30 50 100 1000
purse | 60 | number 1 999 | dice | 10 20 30 40 60 100 200 500 999
ante | 12 | number 0 999 | dice | 0 1 2 3 5 8 12 20 30 50 100
all_blank | thrower | word thrower everyone nothing | dice |
exempt | cards | word cards holders | dice |
opener | next | word next buyer | dice |
debt | yes | word yes no | dice |
sweep | no | word yes no | dice |
"""

# What the keys must suit besides each other, and in which families:
#   halves  each seat has half of the board, so the ranks are even
#   dealt   both decks are dealt onto the board
#   strip   house rules offer boards of one rank
#   inland  a combination lies within one half
_TRAITS = b"""
halves | march invade paths
dealt | reveal
strip | row
inland | invade
"""

# key | the settings that each leave it nothing to change: a key, and how its value ends
_IDLE = b"""
redeal | goal=cross capture=none layout=
reply | goal=exit goal=king
unwon | goal=cross
split | board=x1
"""


class Key:
    def __init__(self, name: str, row: bytes) -> None:
        self.name = name
        self._fields = row.split(b"|")
        self.allowed = self._fields[2].decode().split()
        self.kind = self.allowed.pop(0)

    def families(self) -> list[str]:
        return self._fields[3].decode().split()

    def steps(self) -> list[str]:
        return self._fields[4].decode().split()


class Keys:
    """The shared keys, and those of `family` if it brings its own: see `families`."""

    def __init__(self, family: str = "") -> None:
        self._family = [b" " + word + b" " for word in family.encode().split()]
        self._tables = [_KEYS]  # apart, as a crowded heap has no room for them in one piece
        self.own: Family | None = None
        if family and not _rows_of(_KEYS, self._family[-1]):
            from engine.variant.families import find_family

            self.own = find_family(family.split()[-1])
            if self.own:
                self._tables.append(self.own.KEYS)

    def __contains__(self, name: str) -> bool:
        return bool(self._row(name))

    def key(self, name: str) -> Key:
        return Key(name, self._row(name))

    def names(self) -> list[str]:
        """List all the keys, used or not, in the order in which they are shown."""
        names = []
        for table in self._tables:
            start = 1
            while start < len(table):
                names.append(table[start : table.index(b" ", start)].decode())
                start = table.index(b"\n", start) + 1
        return [name for at, name in enumerate(names) if name not in names[:at]]

    def defaults(self) -> dict[str, str]:
        """Give the keys that the family uses."""
        defaults = {}
        for word in self._family:
            for table in self._tables:
                for start in _rows_of(table, word):
                    name, default, _ = table[start : table.index(b"\n", start)].split(b"|", 2)
                    defaults[name.strip().decode()] = default.strip().decode()
        return defaults

    def has_trait(self, trait: str) -> bool:
        families = _row(_TRAITS, trait) + b" "
        return any(word in families for word in self._family)

    def is_idle(self, name: str, rules: dict[str, str]) -> bool:
        """Say whether a key changes nothing under `rules`, so that players need not hear of it."""
        if self.own and self.own.is_idle(name, rules):
            return True
        settings = [setting.split("=") for setting in _row(_IDLE, name).decode().split()[2:]]
        return any(rules.get(key) and rules[key].endswith(end) for key, end in settings)

    def _row(self, name: str) -> bytes:
        """A family's own replaces a shared one."""
        return _row(self._tables[-1], name) or _row(_KEYS, name)


def _rows_of(table: bytes, word: bytes) -> list[int]:
    """List where the rows start that have `word` among their families."""
    starts = []
    at = table.find(word)
    while at >= 0:
        start = table.rfind(b"\n", 0, at) + 1
        if table.count(b"|", start, at) == 3:
            starts.append(start)
        at = table.find(word, at + 1)
    return starts


def _row(table: bytes, name: str) -> bytes:
    start = table.rfind(b"\n" + name.encode() + b" |") + 1
    return table[start : table.index(b"\n", start)] if start else b""
