"""A fixed start: ranks from the home rank, split by `/`, with `.` for an empty square."""

from __future__ import annotations

from engine.variant.fault import refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules


def canonical_layout(value: str) -> str:
    """Give a layout as a clean file writes it, from its text in lower case. "" is a shuffle."""
    if value in ("", "none"):
        return ""
    ranks = []
    cards = []
    value = value.rstrip("/ ")
    for rank in value.split("/", 16)[:16] if "/" in value else [value]:  # `split` would copy it
        # No board has 16 ranks, or 48 squares in one: the limits spare the heap.
        rank = " ".join(rank[: 8 * 48].replace(",", " ").split(None, 48)[:48])[: 3 * 48]
        names = rank.replace("…", "...").replace(".", " . ").split(None, 48)[:48]
        for name in names:
            if name == ".":
                continue
            if len(name) != 2 or name[:1] not in "12345678" or name[1:] not in "rgyb":
                raise refusal("card", name[:24])
            if name in cards:
                raise refusal("card-twice", name.upper())
            cards.append(name)
        ranks.append(" ".join(names).upper() or ".")
    if not cards:
        raise refusal("no-cards")
    return " / ".join(ranks)


def check_layout(rules: Rules, key: str, line: int) -> None:
    """Refuse a layout that does not suit the board, the deck or the goal."""
    files, ranks = map(int, rules["board"].split("x"))
    rows = [rank.split() for rank in rules[key].split("/")]
    if len(rows) > ranks // 2 or max(len(row) for row in rows) > files:
        raise refusal("layout-size", [key], rules["board"], ranks // 2, files, line=line)
    highest = max(max(row) for row in rows)  # "." sorts below every card
    if highest[0] > rules["values"][-1]:
        raise refusal("card-value", highest, rules["values"], highest[0], line=line)
    royal = files // 2
    if rules.get("goal") == "king" and rows[0][royal : royal + 1] in ([], ["."]):
        raise refusal("no-king", [key], royal + 1, line=line)
