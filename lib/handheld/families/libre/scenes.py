"""A libre game as small pictures, in the notation of `scenes.txt`."""

from __future__ import annotations

from engine.cards import IDENTITY, named
from engine.libre.rules.facts import (
    cloth_of,
    has_backs,
    has_deck,
    marks,
    pictures,
    pile_of,
    side_count,
)
from engine.libre.rules.topics import crowns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules

_PIECE_LETTERS = "OCDSTGPNBRQKFHAW"  # as `diagram` has them, which only a handheld can load


def start_scene(rules: Rules) -> str:
    """Give the whole board at the start as a scene. Cards still to be dealt are backs.

    It has cells that no other scene does, each in upper case for Light and lower for Dark:
    `P` a plain piece, `Q` a crowned one, `F` a face-down card and `H` a hand square.
    """
    files, ranks = map(int, rules["board"].split("x"))
    rows, plain = [["."] * files for _ in range(ranks)], all_plain(rules)
    light, dark = ("1R", "1r") if has_deck(rules) else ("P", "p")
    for file, rank, mark, seat in marks(rules):
        if mark == "?":
            mark = ("XO" if pile_of(rules, seat).isdigit() else "#%")[seat]
        elif mark[:1] in "!(":
            mark = "Ff"[seat if mark == "!" else mark != mark.upper()]
        elif len(mark) == 2 and plain:
            mark = "Q" if mark[1] == "R" else "q"
        rows[rank][file] = {"-": "_", "X": light, "O": dark, "*": "Hh"[seat]}.get(mark, mark)
    return " / ".join(" ".join(row) for row in reversed(rows))


def corner_of_start(rules: Rules) -> str:
    """Give a thumbnail: the start's three cells by three with the most kinds of thing in them.

    Where there are piles, a few of their cards are shown as played.
    """
    rows = [row.split() for row in start_scene(rules).split(" / ")]
    rows = [row + ["_"] * (3 - len(row)) for row in [["_"]] * (3 - len(rows)) + rows]
    best: list[str] = []
    most = -1
    for top in range(len(rows) - 2):
        for left in range(len(rows[-1]) - 2):
            cells = [it for row in rows[top : top + 3] for it in (row[left:] + ["_"] * 3)[:3]]
            interest = 16 * len(set(cells)) - cells.count(".") - 2 * cells.count("_")
            if interest >= most or not best:
                best, most = cells, interest
    if rules["pile"] != "0" and best.count(".") > 5:
        played = ("2R", "1g", "1B") if has_deck(rules) else ("P", "p", "P")
        empty = [at for at in (7, 8, 4, 5, 1, 6, 3) if best[at] == "."]
        for at, card in zip(empty, played):
            best[at] = card.upper() if side_count(rules) == 1 else card
    return dressed(rules, " / ".join(" ".join(best[at : at + 3]) for at in (0, 3, 6)))


def dressed(rules: Rules, scene: str) -> str:
    """Give a scene with the file's cloth, and its pictures in place of cards and plain pieces."""
    cells, numbers, crown = scene.split(), pictures(rules), "".join(crowns(rules)[-1:])
    for at, cell in enumerate(cells):
        what = cell.rstrip("x+!=")
        card = {"P": "1R", "p": "1r", "Q": crown + "R", "q": crown + "r"}.get(what, what)
        number = len(card) == 2 and card[0].isdigit() and numbers[named(card) & IDENTITY]
        if number and ("pieces" in rules or "pieces_2" in rules):
            letter = "&" + _PIECE_LETTERS[number - 1]
            cells[at] = (letter if card == card.upper() else letter.lower()) + cell[len(what) :]
    cloth = "-".join(cloth_of(rules)) + ":"
    return cloth * (cloth != "chequered-green:") + " ".join(cells)


def all_plain(rules: Rules) -> bool:
    """Say whether a game has no card but plain pieces and crowned ones."""
    named = [mark for _, _, mark, _ in marks(rules) if len(mark) == 2]
    return not (has_deck(rules) or has_backs(rules)) and all(
        mark[1] in "Rr" and mark[0] in crowns(rules) for mark in named
    )
