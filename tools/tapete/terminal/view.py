"""The table as text. It shows only what the players may know."""

from engine import report
from engine.board import PENDING, BoardGame
from engine.cards import FACE_DOWN, SUIT, owner
from engine.game import Game
from engine.grid import BORDER
from engine.libre.rules.game import Libre
from engine.match import Match
from engine.notation import card_text
from engine.rules.dice import Dice
from handheld.families.libre.names import name_of
from tapete.families import lineage
from tapete.piece_signs import piece_legend, piece_sign
from tapete.seen import NOBODY, back_text
from tapete.terminal import dice, libre
from tapete.terminal.console import Console

_COLOURS = (31, 32, 33, 94)  # ANSI, by suit
_LIMIT_IS_NEAR = 10  # turns


def table(console: Console, match: Match, viewer: int = NOBODY) -> str:
    """`viewer` is the seat whose secret hand may show."""
    game = match.game
    if isinstance(game, Dice):
        return "\n".join(dice.table(console, game))
    if isinstance(game, BoardGame):
        return "\n".join([*_board(console, game, viewer), *_counts(console, game)])
    return _scores(console, game)


def legend(console: Console, match: Match) -> str:
    """Say how this game's cards and actions are written. A family adds `type-` and `legend-`."""
    game = match.game

    def of_its_families(prefix: str) -> list[str]:
        return [prefix + name for name in lineage(game) if console.has_words(prefix + name)]

    if isinstance(game, Libre):
        return " ".join(
            [*map(console.words, libre.legend(game)), *piece_legend(console.texts, game.rules)]
        )
    keys = of_its_families("type-") or ["type-other"]
    if isinstance(game, BoardGame):
        applies = {
            "type-exit": match.rules.get("goal") == "exit",
            "type-discard": "discard" in match.rules,
            "legend-cards": True,
            "legend-decks": game.owned,
            "legend-kings": game.most_face_down() == 1,
            "legend-stacks": game.stacks,
        }
        keys += [key for key in applies if applies[key]]
        keys += [f"legend-directions-{game.seats}"] * bool(game.by_direction)
    return " ".join(map(console.words, keys + of_its_families("legend-")))


def face(console: Console, game: BoardGame, card: int) -> str:
    """Give a card as it is seen: of one that is face down, at most its owner."""
    if game.piece(card):
        return piece_sign(console.texts, game.rules, card)
    if not card & FACE_DOWN:
        return card_text(card)
    if isinstance(game, Libre):
        return back_text(game, card)
    if not game.owned:
        return "##"
    return ("Kk" if game.most_face_down() == 1 else "Xx")[owner(card)]


def called(console: Console, game: BoardGame, card: int) -> str:
    """Give a card as a sentence has it."""
    return name_of(console.texts, game.rules, card, "a") or face(console, game, card)


def events(console: Console, match: Match) -> list[str]:
    """Tell what the last action did, beyond what its name says."""
    game, numbers = match.game, match.report.events
    reported = [tuple(numbers[at : at + 4]) for at in range(0, 4 * match.report.count, 4)]
    if isinstance(game, Dice):
        return [dice.event(console, game, *event) for event in reported]
    if not isinstance(game, BoardGame):
        return []
    rolled = match.report.find(report.ROLLED) >= 0
    told = libre.throw(console, game) if isinstance(game, Libre) and rolled else []
    keys = {
        report.TURNED: "turned",
        report.CAPTURED: "captured",
        report.TAKEN: "taken",
        report.JOINED: "joined",
        report.DISCARDED: "discarded",
        report.FLIPPED: "flipped",
        report.PROMOTED: "promoted",
        report.JUMPED: "jumped",
        report.COVERED: "covered",
        report.EARNED: "earned",
    }
    cards: dict[tuple[str, int], list[str]] = {}
    for kind, square, seat, card in reported:
        if kind in keys:
            cards.setdefault((keys[kind], seat), []).append(called(console, game, card))
        elif kind == report.MOVED and card == BORDER:
            cards["walled", 0] = []
        elif kind == report.MOVED and (not square or any(square in it for it in game.hands)):
            cards["placed", 0] = [called(console, game, card)]
    # Only with a card that is taken does the report give a seat.
    return told + [
        console.words(
            key,
            console.seat(seat) if key == "taken" else "",
            (" " if game.noun == "piece" else ", ").join(seen),
        )
        for (key, seat), seen in cards.items()
    ]


def _board(console: Console, game: BoardGame, viewer: int) -> list[str]:
    grid = game.grid
    first_rank = grid.squares[: grid.files]
    letters = "   " + "".join(f" {grid.name(square)[0]}  " for square in first_rank)
    # Half a square for each rank puts the six neighbours of a hex grid round their square.
    slant = "  " if game.neighbours == 6 else ""
    lines = [letters.rstrip()]
    for rank in reversed(range(grid.ranks)):
        squares = (grid.square(file, rank) for file in range(grid.files))
        cells = (_cell(console, game, square, viewer) for square in squares)
        lines.append(f"{slant * (grid.ranks - 1 - rank)}{rank + 1:2} {''.join(cells)} {rank + 1}")
    lines.append(slant * (grid.ranks - 1) + letters.rstrip())
    if game.rules.get("numbers", "ranks") != "ranks":
        lines.append("   " + " ".join(f"({game.number(square)})" for square in first_rank))
    return lines


def _cell(console: Console, game: BoardGame, square: int, viewer: int) -> str:
    card, in_a_hand = game.card_seen(square, viewer), any(square in hand for hand in game.hands)
    signs = libre.signs(game, square) if isinstance(game, Libre) else ""
    if not card:
        empty = f" {signs or '.':3}" if len(signs) < 4 else signs[:4]
        return "(  )" if in_a_hand else "    " if square in game.missing else empty
    text = face(console, game, card).ljust(2)
    if console.coloured and not card & FACE_DOWN:
        reverse = ";7" if game.owned and owner(card) else ""
        text = f"\x1b[{_COLOURS[(card & SUIT) >> 3]}{reverse}m{text}\x1b[0m"
    if in_a_hand:
        return f"({text})"
    if square == game.cells[PENDING]:
        return f"[{text}]"
    return f" {text}{'+' if game.stack(square)[1:] else signs[:1] or ' '}"


def _counts(console: Console, game: BoardGame) -> list[str]:
    parts = [_scores(console, game)]
    if game.piles:
        sizes = " - ".join(str(game.pile_count(pile)) for pile in range(game.piles))
        parts.append(console.words("piles", sizes))
    if isinstance(game, Libre):
        parts += libre.counts(console, game)
    if not game.reason() and game.turns_left() <= _LIMIT_IS_NEAR:
        parts.append(console.words("turns-left", game.turns_left()))
    return ["   ".join(parts)]


def _scores(console: Console, game: Game) -> str:
    return console.words("scores", " - ".join(str(game.score(seat)) for seat in range(game.seats)))
