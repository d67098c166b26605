"""What the terminal shows and says of a libre game, beyond any other board game."""

from engine.cards import FACE, FACE_DOWN
from engine.grid import BORDER
from engine.libre.rules.facts import (
    covers,
    defers_taking,
    has_backs,
    has_word,
    reveals,
    side_count,
    sides,
)
from engine.libre.rules.game import Libre
from engine.libre.rules.words import OUT, THROW
from tapete.marks import marks_of, track_numbers
from tapete.terminal.console import Console

_SIGNS = {"target": "^", "target_2": "v", "safe": "=", "reserved": "!", "bonus": "*"}


def signs(game: Libre, square: int) -> str:
    """Give what marks a square in play, the most telling first."""
    if square not in game.squares:
        return ""
    cell = game.cells[square]
    if cell == BORDER:
        return "##"
    listed = "".join(_SIGNS[key] for key, squares in marks_of(game).items() if square in squares)
    if cell:
        return "~" * (cell & FACE == FACE_DOWN) + listed
    numbers = track_numbers(game, square)
    own = numbers[game.turn() & game.sided]
    return (str(own) if own else ":" * any(numbers[: side_count(game.rules)])) + listed


def counts(console: Console, game: Libre) -> list[str]:
    """Give what follows the scores: the cards that have gone out, and the throw to be played."""
    parts = []
    if any("out" in words for words in sides(game.rules, "move")):
        gone = game.cells[OUT : OUT + game.seats]
        parts.append(console.words("out", " - ".join(map(str, gone))))
    if game.cells[THROW]:
        parts.append(console.words("throw", game.cells[THROW]))
    return parts


def throw(console: Console, game: Libre) -> list[str]:
    """Tell of the roll that has just been made."""
    assert game.dice
    faces = game.dice.faces()
    told = " + ".join(map(str, faces)) + f" = {sum(faces)}" * (len(faces) > 1)
    wasted = not (game.mid_turn() or game.reason())
    return [console.words("rolled", told), *[console.words("throw-wasted")] * wasted]


def backs(game: Libre) -> int:
    """Count the face-down cards, covered or not."""
    return sum(card >= FACE_DOWN for square in game.squares for card in game.stack(square))


def legend(game: Libre) -> list[str]:
    """Give the keys of the sentences that say how to type its actions and read its board."""
    rules, count = game.rules, side_count(game.rules)
    in_view = [game.card_on(square) for square in game.grid.squares]
    has_cards = any(game.decks) or any(card and not game.piece(card) for card in in_view)
    moves = [word for words in sides(rules, "move") for word in words]
    steps = " ".join(rules.get(key, "") for key in ("turn", "turn_2", "first_turn"))
    named = game.noun != "piece"  # and so told of by `piece_legend`
    applies = {
        "type-roll": "roll" in steps,
        "type-pile": game.piles and not all(game.hands[:count]),
        "type-hand": any(game.hands),
        "type-no-fit": any("discard" in words for words in sides(rules, "place")),
        "type-move": game.moves,
        "type-chain": "jump" in moves and has_word(moves, "again onward") and not game.must,
        "type-out": "out" in moves,
        "type-turn-up": reveals(rules),
        "type-block": "block" in rules,
        "type-may": "may" in steps,
        "type-swap": "swap" in rules,
        "legend-pieces": game.plain and not named,
        "legend-crowned": game.plain
        and not named
        and any("promote" in it for it in sides(rules, "effect")),
        "legend-cards": has_cards,
        "legend-decks": has_cards and count == 2,
        "legend-shared": not game.owned,
        "legend-backs": game.owned and (has_backs(rules) or game.secret),
        "legend-shared-backs": not game.owned and has_backs(rules),
        "legend-covered": covers(rules),
        "legend-hands": any(game.hands),
        "legend-hexagons": game.neighbours == 6,
        "legend-jumped": defers_taking(rules) and "jump" in moves,
        "legend-track": any(game.tracks[:count]),
        "legend-other-track": count == 2 and set(game.tracks[0]) != set(game.tracks[1]),
    }
    return [key for key in applies if applies[key]] + ["legend-" + key for key in marks_of(game)]
