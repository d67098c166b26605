"""A position in a libre game, where a card may occur twice and some squares are walls."""

from engine.actions import MOST_ACTIONS
from engine.board import PILES
from engine.cards import FACE, FACE_DOWN, FACE_UP, SUIT, VALUE, owner
from engine.libre.rules.facts import extra_bytes, most_actions, pile_size, sides
from engine.libre.rules.game import Libre
from engine.libre.rules.placings import Placings
from engine.libre.rules.setup import set_pile
from engine.libre.rules.steps import Stepped
from engine.libre.rules.words import PILE_ROOM
from engine.notation import card_text
from tapete import UserError


def lay_out(game: Libre, stacks: dict[int, list[int]]) -> None:
    """Put cards on squares and in piles, each from the bottom up, and fill the hands' gaps."""
    cards = [card for stack in stacks.values() for card in stack]
    _check_room(game, cards)
    game.most_actions = most_actions(game.rules, len(cards))
    if game.most_actions > MOST_ACTIONS:
        raise UserError(f"with so many cards, a turn could have over {MOST_ACTIONS} actions")
    game.placings = Placings(game, game.effects)  # even if the file deals all its cards
    for place, stack in stacks.items():
        if place >= PILES:
            _fill_pile(game, place - PILES, stack)
        elif stack:
            _put(game, place, stack)
    game.fill_hands()


def put_up(game: Stepped, walls: set[int]) -> None:
    for square in sorted(walls):
        if game.cells[square]:
            raise UserError(f"a wall goes on an empty square, and {game.grid.name(square)} is none")
        assert game.walls
        game.walls.put_up(square)


def _check_room(game: Libre, cards: list[int]) -> None:
    """Refuse cards that play could bring together where the position has no room for them."""
    for_covers, for_piles = extra_bytes(game.rules)
    if game.covered and len(cards) > for_covers // 2:
        raise UserError(f"a position of this game holds at most {for_covers // 2} cards")
    if not game.returns:
        return
    room = (for_piles or PILE_ROOM) // game.piles
    flips = any("flip" in words for words in sides(game.rules, "effect"))
    for side in range(game.piles):
        if sum(flips or owner(card) & game.sided == side for card in cards) > room:
            raise UserError(f"over {room} cards could come to {_pile_name(game, side)}")


def _put(game: Libre, square: int, stack: list[int]) -> None:
    *beneath, card = stack
    name, side = game.grid.name(square), owner(card) & game.sided
    if square in game.missing:
        raise UserError(f"the board has no square {name}")
    if square in game.hands[1 - side]:
        raise UserError(f"{name} is in seat {2 - side}'s hand, so it cannot hold {card_text(card)}")
    if square in game.hands[side]:
        if beneath or card & FACE_DOWN:
            raise UserError(f"{name} is a hand square, so it holds one card, written without #")
        game.cells[square] = card ^ FACE
        return
    game.cells[square] = card | FACE_UP  # which every card in play has
    for covered in beneath:
        assert game.covered
        game.covered.add(square, covered | FACE_UP)


def _fill_pile(game: Libre, side: int, cards: list[int]) -> None:
    name, size = _pile_name(game, side), pile_size(game.rules, side)
    if len(cards) > size and not game.returns:
        raise UserError(f"{name} holds at most {size}")
    if not game.pile_at[side] and any(card & (SUIT | VALUE) for card in cards):
        raise UserError(f"{name} holds only plain pieces, written 1{'Rr'[side]}")
    set_pile(game, side, bytearray(cards))


def _pile_name(game: Libre, side: int) -> str:
    return f"seat {side + 1}'s pile" if game.owned else "the pile"
