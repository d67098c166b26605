"""The table as text. It shows only what the players may know."""

from engine import report
from engine.board import COUNTS, PENDING, BoardGame
from engine.cards import FACE_DOWN, SUIT, owner
from engine.match import Match
from engine.notation import FACES, LOTS, card_text
from engine.rules.dice import LOT_COUNT, Dice
from tapete.terminal.console import Console

_COLOURS = (31, 32, 33, 94)  # ANSI, by suit
_LIMIT_IS_NEAR = 10  # turns


def table(console: Console, match: Match) -> str:
    game = match.game
    if isinstance(game, Dice):
        return "\n".join(_dice(console, game))
    assert isinstance(game, BoardGame)
    return "\n".join([*_board(console, game), *_counts(console, game)])


def legend(console: Console, match: Match) -> str:
    """Say how this game's cards and actions are written."""
    game = match.game
    family = match.rules["family"].split()
    keys = ["type-" + family[0]]
    if isinstance(game, BoardGame):
        applies = {
            "type-exit": match.rules.get("goal") == "exit",
            "type-meddle": family[-1] == "meddle",
            "type-discard": "discard" in match.rules,
            "legend-cards": True,
            "legend-decks": game.owned,
            "legend-winds": family[-1] == "winds",
            "legend-kings": game.most_face_down() == 1,
            "legend-scored": family[-1] == "meddle",
            "legend-hidden": family[0] == "reveal",
            "legend-stacks": game.stacks,
        }
        keys += [key for key in applies if applies[key]]
    return " ".join(map(console.words, keys))


def face(game: BoardGame, card: int) -> str:
    """Give a card as it is seen: of one that is face down, at most its owner."""
    if not card & FACE_DOWN:
        return card_text(card)
    if not game.owned:
        return "##"
    return ("Kk" if game.most_face_down() == 1 else "Xx")[owner(card)]


def events(console: Console, match: Match) -> list[str]:
    """Tell what the last action did, beyond what its name says."""
    game, numbers = match.game, match.report.events
    reported = [tuple(numbers[at : at + 4]) for at in range(0, 4 * match.report.count, 4)]
    if isinstance(game, Dice):
        return [_dice_event(console, game, *event) for event in reported]
    assert isinstance(game, BoardGame)
    keys = {
        report.TURNED: "turned",
        report.CAPTURED: "captured",
        report.TAKEN: "taken",
        report.JOINED: "joined",
        report.DISCARDED: "discarded",
    }
    cards: dict[tuple[str, int], list[str]] = {}
    for kind, square, seat, card in reported:
        if kind in keys:
            cards.setdefault((keys[kind], seat), []).append(face(game, card))
        elif kind == report.MOVED and not square:
            cards["placed", 0] = [face(game, card)]
    return [console.words(key, seat + 1, " ".join(seen)) for (key, seat), seen in cards.items()]


def _board(console: Console, game: BoardGame) -> list[str]:
    grid = game.grid
    first_rank = grid.squares[: grid.files]
    letters = "   " + "".join(f" {grid.name(square)[0]}  " for square in first_rank)
    lines = [letters.rstrip()]
    for rank in reversed(range(grid.ranks)):
        cells = (_cell(console, game, grid.square(file, rank)) for file in range(grid.files))
        lines.append(f"{rank + 1:2} {''.join(cells)} {rank + 1}")
    lines.append(letters.rstrip())
    if game.rules.get("numbers", "ranks") != "ranks":
        lines.append("   " + " ".join(f"({game.number(square)})" for square in first_rank))
    return lines


def _cell(console: Console, game: BoardGame, square: int) -> str:
    card = game.cells[square]
    if not card:
        return " .  "
    text = face(game, card).ljust(2)
    if console.coloured and not card & FACE_DOWN:
        reverse = ";7" if game.owned and owner(card) else ""
        text = f"\x1b[{_COLOURS[(card & SUIT) >> 3]}{reverse}m{text}\x1b[0m"
    if square == game.cells[PENDING]:
        return f"[{text}]"
    return f" {text}{'+' if game.beneath(card) else ' '}"


def _counts(console: Console, game: BoardGame) -> list[str]:
    scores = " - ".join(str(game.score(seat)) for seat in range(game.seats))
    parts = [console.words("scores", scores)]
    if game.piles:
        sizes = " - ".join(str(game.cells[COUNTS + pile]) for pile in range(game.piles))
        parts.append(console.words("piles", sizes))
    if not game.reason() and game.turns_left() <= _LIMIT_IS_NEAR:
        parts.append(console.words("turns-left", game.turns_left()))
    return ["   ".join(parts)]


def _dice(console: Console, game: Dice) -> list[str]:
    lines = [console.words("pool", game.pool())]
    on_sale = game.lot() < LOT_COUNT
    for seat in range(game.seats):
        notes = [_lot(console, lot) for lot in range(LOT_COUNT) if game.holder(lot) == seat]
        if on_sale and (bid := game.bid(seat)):
            notes.append(console.words("has-bid", bid) if bid > 0 else console.words("has-passed"))
        name = console.words("seat", seat + 1)
        lines.append(f"  {name} {game.score(seat):5}  {', '.join(notes)}".rstrip())
    if on_sale:
        lines.append(console.words("on-sale", _lot(console, game.lot()), game.high_bid()))
    return lines


def _dice_event(console: Console, game: Dice, kind: int, seat: int, other: int, value: int) -> str:
    if kind == report.BOUGHT:
        return console.words("bought", seat + 1, _lot(console, other), value)
    if kind == report.WITHDREW:
        return console.words("withdrew", seat + 1, value)
    if kind == report.PAID:
        return console.words("paid", seat + 1, value, other + 1)
    shown = [name for die, name in enumerate(FACES) if game.faces() >> die & 1]
    names = [name if name.isdigit() else console.words(name) for name in shown]
    return console.words("threw", ", ".join(names)) if names else console.words("all-blank")


def _lot(console: Console, lot: int) -> str:
    return console.words(LOTS[lot])
