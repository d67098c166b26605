"""A position in place of the deal: a turn's start, which is not judged until one is played."""

from collections import Counter
from typing import Any

from engine.board import PILES, BoardGame
from engine.cards import FACE_DOWN, IDENTITY, VALUE, owner
from engine.game import TURN, new_game
from engine.libre.rules.game import Libre
from engine.libre.rules.steps import Stepped
from engine.notation import card_text, read_card, read_square
from tapete import UserError
from tapete.referee.fields import expect, only
from tapete.referee.libre_position import lay_out, put_up

Stacks = dict[int, list[int]]  # the cards on each square or pile, from the bottom up


def set_out(rules: dict[str, str], given: object) -> BoardGame:
    """Make a game in the position given, or refuse one that these rules cannot hold."""
    game = new_game(rules)
    if not isinstance(game, BoardGame):
        raise UserError("only a board game takes a position")
    position = expect(given, dict, "position")
    may_have_walls = ("walls",) * (isinstance(game, Stepped) and "block" in rules)
    only(position, ("board", "piles", "turn", *may_have_walls), "position")
    turn = expect(position.get("turn", 1), int, "turn")
    if not 1 <= turn <= game.seats:
        raise UserError(f"turn must be a seat from 1 to {game.seats}")
    try:
        board = _board(game, expect(position.get("board", {}), dict, "board"))
        piles = _piles(game, expect(position.get("piles", []), list, "piles"))
        names = expect(position.get("walls", []), list, "walls")
        walls = {read_square(game.grid, expect(name, str, "a square")) for name in names}
    except ValueError as error:  # a card or a square that is badly written
        raise UserError(str(error)) from None
    stacks = board | piles
    if isinstance(game, Libre):
        lay_out(game, stacks)
    else:
        _check_cards(game, [card for stack in stacks.values() for card in stack])
        for place, stack in stacks.items():
            for card in stack:
                game.put(place, card)
    if isinstance(game, Stepped):
        put_up(game, walls)
    game.cells[TURN] = turn - 1
    game.recount()
    return game


def _board(game: BoardGame, given: dict[str, Any]) -> Stacks:
    board: Stacks = {}
    for name, cards in given.items():
        square = read_square(game.grid, expect(name, str, "a square"))
        stack = board[square] = _cards(cards, f"the stack on {name}")
        if len(stack) > 1 and not game.stacks:
            raise UserError(f"{name} holds a stack, but no card lies on another in this game")
        if any(card & FACE_DOWN for card in stack[:-1]) and not isinstance(game, Libre):
            raise UserError(f"no card lies on a face-down one, as on {name}")
        if len(stack) > 1 and (wanted := game.stack_refusal(square, stack)):
            raise UserError(f"the stack on {name} must be {wanted}")
    return board


def _piles(game: BoardGame, given: list[Any]) -> Stacks:
    piles = [_cards(cards, "a pile") for cards in given]
    if not any(piles):
        return {}
    if len(piles) != game.piles:
        raise UserError(f"piles must list {game.piles} in this game, not {len(piles)}")
    for seat, pile in enumerate(piles):
        for card in pile:
            if card & FACE_DOWN:
                raise UserError(f"a pile's cards are written without #, unlike {card_text(card)}")
            if game.owned and owner(card) != seat:
                raise UserError(f"{card_text(card)} is not of seat {seat + 1}'s deck")
    return {PILES + seat: pile[::-1] for seat, pile in enumerate(piles)}


def _cards(given: object, what: str) -> list[int]:
    return [read_card(expect(name, str, "a card")) for name in expect(given, list, what)]


def _check_cards(game: BoardGame, cards: list[int]) -> None:
    for card, count in Counter(card & IDENTITY for card in cards).items():
        if count > 1:
            raise UserError(f"there is only one {card_text(card)}")
        if card & VALUE >= game.values:
            raise UserError(f"{card_text(card)} is not among the values {game.rules['values']}")
    most = game.most_face_down()
    if any(n > most for n in Counter(owner(card) for card in cards if card & FACE_DOWN).values()):
        raise UserError("a seat has only one king" if most else "no card is face down in this game")
