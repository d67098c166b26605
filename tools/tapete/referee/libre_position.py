"""A position in a libre game, where a card may occur twice and some squares are walls."""

from engine.actions import MOST_ACTIONS
from engine.board import COUNTS, PILES
from engine.cards import FACE, FACE_DOWN, SUIT, VALUE, owner
from engine.libre.rules.facts import most_actions, pile_size
from engine.libre.rules.game import Libre
from engine.libre.rules.placings import Placings
from engine.libre.rules.setup import set_pile
from engine.libre.rules.steps import Stepped
from engine.notation import card_text
from tapete import UserError


def lay_out(game: Libre, stacks: dict[int, list[int]]) -> None:
    """Put cards on squares and in piles, each from the bottom up, and fill the hands' gaps."""
    cards = [card for stack in stacks.values() for card in stack]
    if any(card & FACE_DOWN for card in cards):
        raise UserError("no card is face down in this game")
    game.most_actions = most_actions(game.rules, len(cards))
    if game.most_actions > MOST_ACTIONS:
        raise UserError(f"with so many cards, a turn could have over {MOST_ACTIONS} actions")
    game.placings = Placings(game, game.effects)  # even if the file deals all its cards
    for place, stack in stacks.items():
        if place >= PILES:
            _fill_pile(game, place - PILES, stack)
        elif stack:
            _put(game, place, stack[0])
    game.fill_hands()


def put_up(game: Stepped, walls: set[int]) -> None:
    for square in sorted(walls):
        if game.cells[square]:
            raise UserError(f"a wall goes on an empty square, and {game.grid.name(square)} is none")
        assert game.walls
        game.walls.put_up(square)


def _put(game: Libre, square: int, card: int) -> None:
    name, holder = game.grid.name(square), owner(card)
    if square in game.missing:
        raise UserError(f"the board has no square {name}")
    if square in game.hands[1 - holder]:
        raise UserError(
            f"{name} is in seat {2 - holder}'s hand, so it cannot hold {card_text(card)}"
        )
    game.cells[square] = card ^ FACE if square in game.hands[holder] else card


def _fill_pile(game: Libre, seat: int, cards: list[int]) -> None:
    size = pile_size(game.rules, seat)
    if len(cards) > size:
        raise UserError(f"seat {seat + 1}'s pile holds at most {size}")
    if game.decks[seat]:
        set_pile(game, seat, bytearray(cards))
    elif any(card & (SUIT | VALUE) for card in cards):
        raise UserError(f"seat {seat + 1}'s pile holds only plain pieces, written 1{'Rr'[seat]}")
    else:
        game.cells[COUNTS + seat] = len(cards)
