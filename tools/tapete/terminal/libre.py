"""What the terminal shows and says of a libre game, beyond any other board game."""

from engine.cards import FACE_DOWN
from engine.grid import BORDER
from engine.libre.rules.facts import defers_taking
from engine.libre.rules.game import Libre
from tapete.marks import marks_of

_SIGNS = {"target": "^", "target_2": "v", "safe": "=", "reserved": "!", "bonus": "*"}


def signs(game: Libre, square: int) -> str:
    """Give what marks a square in play, the most telling first."""
    if square not in game.squares:
        return ""
    if game.cells[square] == BORDER:
        return "##"
    listed = "".join(_SIGNS[key] for key, squares in marks_of(game).items() if square in squares)
    return "~" * bool(game.cells[square] & FACE_DOWN) + listed


def legend(game: Libre) -> list[str]:
    """Give the keys of the sentences that say how to type its actions and read its board."""
    in_view = [game.card_on(square) for square in game.grid.squares]
    has_cards = any(game.decks) or any(card and not game.piece(card) for card in in_view)
    moves = game.rules["move"] + game.rules.get("move_2", "")
    applies = {
        "type-pile": game.piles and not all(game.hands[: game.seats]),
        "type-hand": any(game.hands),
        "type-move": game.moves,
        "type-chain": "jump" in moves and ("again" in moves or "onward" in moves) and not game.must,
        "type-out": "out" in moves,
        "type-block": "block" in game.rules,
        "type-may": any("may" in game.rules.get(it, "") for it in ("turn", "turn_2", "first_turn")),
        "type-swap": "swap" in game.rules,
        "legend-pieces": game.plain,
        "legend-crowned": game.plain
        and "promote" in game.rules["effect"] + game.rules.get("effect_2", ""),
        "legend-cards": has_cards,
        "legend-decks": has_cards and game.seats == 2,
        "legend-hands": any(game.hands),
        "legend-hexagons": game.neighbours == 6,
        "legend-jumped": defers_taking(game.rules) and "jump" in moves,
    }
    return [key for key in applies if applies[key]] + ["legend-" + key for key in marks_of(game)]
