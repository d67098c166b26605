"""How much heap a libre file takes, and so which boards it is too large for.

The figures are hundreds of bytes. docs/developers/performance.md says how they were measured.
"""

from __future__ import annotations

from engine.libre.rules.facts import extra_bytes, most_actions, to_place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules

# What a part's rules take, what its screen adds, and what its opponent adds in the screen's place.
# A file has the part if it has any of the words, as a key or in a value.
_PARTS = """
18 0 0 to-place
34 0 33 step slide pips count fly jump hop leap thrown track
13 0 0 slide pips count fly hop leap thrown
10 0 0 hop
31 0 6 long most best
10 0 0 promote take flip clear
20 0 31 take flip clear
14 0 0 combination
15 0 43 surrounded
20 0 0 connect group
0 0 28 connect
0 0 7 group
0 0 25 line
14 0 62 lines files
40 0 0 turn turn_2 first_turn bonus swap reply
7 0 20 block
20 0 0 swap reply
8 52 8 dice
0 6 10 track
0 11 0 target target_2 safe reserved bonus block track
0 0 24 target target_2 out
0 0 22 reach stuck
8 0 6 down reveal
8 0 0 cover
6 0 0 captured
0 0 6 shared
2 0 0 cloth pieces
0 10 0 pieces
0 20 0 plain hexagons
0 25 0 hexagons
"""

# The most that leaves each board 6,000 B free, in play and while the computer thinks.
_ROOMS = (("PicoPad", 200, 255), ("PyBadge, PyGamer, Wio Terminal", 325, 380))


def weights(rules: Rules) -> tuple[int, int]:
    """Give what the file takes in play, and while the computer thinks."""
    words = (
        {"to-place"} if to_place(rules, 0) or to_place(rules, 1) or "captured" in rules else set()
    )
    text = 0
    for key in rules:
        text += len(rules[key]) + 32
        if key.startswith("pieces"):  # whose names are any words
            words.add("pieces")
        elif key.split("_")[0] not in ("name", "about", "howto") and rules[key] != "none":
            words.update(rules[key].replace(",", "").split() + [key])
    actions, extra = 2 * most_actions(rules), sum(extra_bytes(rules))
    playing = (text + actions + 5 * extra) // 100
    thinking = playing + (actions + 9 * extra) // 100
    for part in _PARTS.strip().split("\n"):
        fields = part.split()
        if any(word in words for word in fields[3:]):
            playing += int(fields[0]) + int(fields[1])
            thinking += int(fields[0]) + int(fields[2])
    return playing, thinking


def too_large_for(rules: Rules) -> str:
    playing, thinking = weights(rules)
    return ", ".join(it[0] for it in _ROOMS if playing > it[1] or thinking > it[2])
