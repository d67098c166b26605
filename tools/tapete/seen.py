"""What one seat may know of the cards, for whatever tells a game in text."""

from engine.board import PILES, BoardGame
from engine.cards import FACE_DOWN, owner
from engine.libre.rules.game import Libre

NOBODY = -1  # a seat that has no hand of its own, and so sees what an onlooker does


def back_text(game: BoardGame, card: int) -> str:
    """Write a card of which only the back shows. That tells whose it is, if it is anybody's."""
    return "#" + ("XO"[owner(card)] if game.owned else "?")


def stack_seen(game: BoardGame, square: int, seat: int) -> list[int]:
    """List a square's cards from the top down. Those that `seat` may not see are face down."""
    stack = game.stack(square)
    return stack and [game.card_seen(square, seat), *stack[1:]]


def pile_seen(game: BoardGame, pile: int) -> list[int]:
    """Do the same for a pile. All may see the card that the mover has drawn, and plain pieces."""
    cards = game.stack(PILES + pile)
    if isinstance(game, Libre) and not game.decks[pile]:
        return cards
    drawn = cards[:1] if pile == game.pile() and cards[:1] == [game.in_hand()] else []
    return drawn + [card | FACE_DOWN for card in cards[len(drawn) :]]
