"""A match as the referee's state, and a finished one as a line of a record."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from engine import variant
from engine.actions import LOTS
from engine.board import PENDING, PILES
from engine.cards import FACE, FACE_DOWN
from engine.grid import BORDER
from engine.libre.rules.facts import sides
from engine.libre.rules.words import AT_STEP, OUT
from engine.notation import FACES, action_text, card_text
from engine.seats import seat_count
from engine.variant.games import is_described
from tapete import UserError, files
from tapete.families import lineage
from tapete.games import BUILTINS
from tapete.names import legible
from tapete.seen import back_text, pile_seen, stack_seen

if TYPE_CHECKING:
    from engine.board import BoardGame
    from engine.game import Game
    from engine.libre.rules.game import Libre
    from engine.libre.rules.steps import Stepped
    from engine.match import Match
    from engine.rules.dice import Dice


def describe(match: "Match", viewer: int | None = None) -> dict[str, Any]:
    """Give the whole state; or only what the seat `viewer`, from 0, may know.

    In the state, seats count from 1.
    """
    game = match.game
    over = bool(game.reason())
    legal = match.legal[: match.legal_count() if viewer in (None, game.turn()) else 0]
    return {
        "turn": None if over else game.turn() + 1,
        **_family_fields(game, viewer),
        "scores": [game.score(seat) for seat in range(game.seats)],
        "legal": [action_text(game, action) for action in legal],
        "over": over,
        "winners": winning_seats(game),
        "reason": game.reason() or None,
    }


def winning_seats(game: "Game") -> list[int]:
    """Seats count from 1."""
    return [seat + 1 for seat in range(game.seats) if game.winners() >> seat & 1]


def record(
    rules: dict[str, str],
    seed: int,
    actions: list[str],
    reason: str = "",
    winners: list[int] | None = None,
) -> dict[str, Any]:
    """Give the request that makes the referee replay a game, with no need of a variant's file.

    The `reason` for its end is kept if no action brings it about. It is the mover who resigned,
    unless `winners`, which count from 1, say otherwise.
    """
    line: dict[str, Any] = {"new": rules["based_on"], "seed": seed, "players": seat_count(rules)}
    if options := variant.changes(rules, BUILTINS):
        line["options"] = options
    line["actions"] = actions
    if reason in ("resigned", "agreed"):
        line["ended"] = reason
        if winners:
            line["winners"] = winners
    return line


def keep_record(path: Path, record: dict[str, Any]) -> None:
    """Add a line to a file of records. A failure's message holds the game, lest it be lost."""
    try:
        files.append_line(path, json.dumps(record))
    except OSError as error:
        why = f"{legible(path)}: {error.strerror}"
        raise UserError(f"{why}. This line was not added to it:\n{json.dumps(record)}") from None


def _family_fields(game: "Game", viewer: int | None) -> dict[str, Any]:
    if "board" in lineage(game):
        return _table(cast("BoardGame", game), viewer)
    if "dice" in lineage(game):
        return _dice(cast("Dice", game))
    return {}


def _table(game: "BoardGame", viewer: int | None) -> dict[str, Any]:
    grid = game.grid

    def listed(place: int) -> list[str]:
        if viewer is None:
            return [card_text(card) for card in game.stack(place)]
        seen = stack_seen(game, place, viewer) if place < PILES else pile_seen(game, place - PILES)
        return [back_text(game, card) if card & FACE_DOWN else card_text(card) for card in seen]

    table: dict[str, Any] = {
        "board": {grid.name(it): listed(it)[::-1] for it in grid.squares if game.card_on(it)},
        "piles": [listed(PILES + pile) for pile in range(game.piles)],
    }
    if game.cells[PENDING] and not game.reason():
        table["pending"] = grid.name(game.cells[PENDING])
    if is_described(game.rules):
        table |= _libre(cast("Libre", game))
    return table


def _libre(game: "Libre") -> dict[str, Any]:
    """Give the fields that only some libre games have."""
    rules, cells, names = game.rules, game.cells, game.grid.name
    fields: dict[str, Any] = {}
    if any("out" in words for words in sides(rules, "move")):
        fields["out"] = list(cells[OUT : OUT + game.seats])
    if "block" in rules:
        fields["walls"] = [names(square) for square in game.squares if cells[square] == BORDER]
    if "dice" in rules:
        fields["dice"] = [str(face) for face in game.dice.faces()] if game.dice else []
    if jumped := [names(square) for square in game.squares if cells[square] & FACE == FACE_DOWN]:
        fields["jumped"] = jumped
    if cells[AT_STEP] and not game.reason():
        fields["step"] = cells[AT_STEP] + 1
        if not cells[PENDING] and (played := cast("Stepped", game).last_played()):
            fields["pending"] = names(played)
    return fields


def _dice(game: "Dice") -> dict[str, Any]:
    return {
        "pool": game.pool(),
        "owners": {LOTS[lot]: game.holder(lot) + 1 for lot in range(game.lot())},
        "high_bid": game.high_bid(),
        "dice": [face for die, face in enumerate(FACES) if game.faces() >> die & 1],
    }
