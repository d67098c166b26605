"""The engine's face for bots, scripts and tests: a JSON object in, a JSON object out."""

import json
import os
from typing import Any

from engine.actions import ROLL
from engine.match import IllegalActionError, Match
from engine.notation import action_text
from engine.opponents import LEVELS, choose
from tapete import UserError
from tapete.families import read_action
from tapete.games import BUILTINS, load_rules, names_a_file
from tapete.referee.fields import LONGEST_TEXT, expect, only
from tapete.referee.position import set_out
from tapete.referee.throws import forced
from tapete.state import describe
from tapete.words import texts_in

LONGEST_LINE = 1 << 20  # bytes, which hold the record of the longest game several times over

# Each request, and the other fields that may go with it.
_REQUESTS = {
    "new": ("seed", "players", "options", "position", "actions", "ended", "winners", "view"),
    "play": ("dice", "view"),
    "undo": ("view",),
    "think": (),
    "view": (),
}


class Referee:
    """Holds one match. A request that is refused leaves it as it was."""

    def __init__(self) -> None:
        self._match: Match | None = None

    def answer(self, line: str | bytes) -> dict[str, Any]:
        if len(line) > LONGEST_LINE:
            return {"error": f"the line is too long: the limit is {LONGEST_LINE} bytes"}
        try:
            request = json.loads(line)
        except (ValueError, RecursionError) as error:
            return {"error": f"not JSON: {error}"}
        try:
            return self._serve(expect(request, dict, "a request"))
        except UserError as error:
            return {"error": str(error)}

    def _serve(self, request: dict[str, Any]) -> dict[str, Any]:
        kinds = [kind for kind in _REQUESTS if kind in request]
        if kinds[1:] == ["view"]:  # it goes with another request, or stands alone
            kinds.pop()
        if len(kinds) != 1:
            raise UserError(f"a request has exactly one of: {', '.join(_REQUESTS)}")
        [kind] = kinds
        only(request, (kind, *_REQUESTS[kind]), f"a request with {kind}")
        match = _start(request) if kind == "new" else self._match
        if match is None:
            example = json.dumps({"new": BUILTINS.ids[0], "seed": 7})
            raise UserError(f"there is no game yet: start one, as in {example}")
        viewer = _viewer(match, request["view"]) if "view" in request else None
        self._match = match
        if kind == "think":
            return {"action": _think(match, request["think"])}
        if kind == "play":
            _play(match, expect(request["play"], str, "play"), request.get("dice"), viewer)
        elif kind == "undo":
            _undo(match, expect(request["undo"], int, "undo"))
        return describe(match, viewer)


def _viewer(match: Match, given: object) -> int:
    seat = expect(given, int, "view")
    if not 1 <= seat <= match.game.seats:
        raise UserError(f"view must be a seat from 1 to {match.game.seats}")
    return seat - 1


def _start(request: dict[str, Any]) -> Match:
    given = {field: value for field, value in request.items() if value is not None}
    rules = load_rules(
        _game(request["new"]),
        _options(given.get("options", {})),
        expect(given["players"], int, "players") if "players" in given else None,
    )
    start = set_out(rules, given["position"]) if "position" in given else None
    match = Match(rules, expect(given.get("seed", 0), int, "seed"), start=start)
    for number, action in enumerate(expect(given.get("actions", []), list, "actions"), 1):
        try:
            if isinstance(action, dict):
                only(action, ("play", "dice"), "an action")
                _play(match, expect(action.get("play"), str, "play"), action.get("dice"))
            else:
                _play(match, expect(action, str, "an action"))
        except UserError as error:
            raise UserError(f"action {number}: {error}") from None
    if "ended" in given or "winners" in given:
        _end(match, given.get("ended"), given.get("winners"))
    return match


def _game(given: object) -> str:
    game = expect(given, str, "new")
    # A pipe could keep the referee waiting for ever, or be its own input.
    if names_a_file(game) and os.path.exists(game) and not os.path.isfile(game):
        raise UserError(f"{game}: not an ordinary file")
    return game


def _options(given: object) -> dict[str, str]:
    options = {key: _option(key, it) for key, it in expect(given, dict, "options").items()}
    if sum(len(key) + len(value) for key, value in options.items()) > LONGEST_TEXT:
        raise UserError(f"options are too long: the limit is {LONGEST_TEXT} characters in all")
    return options


def _option(key: str, value: object) -> str:
    if isinstance(value, int):  # 4 for "4", and true for "true"
        return json.dumps(value)
    return expect(value, str, f"the option {key[:40]}")


def _end(match: Match, ended: object, winners: object) -> None:
    game = match.game
    if ended not in ("resigned", "agreed"):
        raise UserError('ended must be "resigned" or "agreed"')
    if game.reason() or game.seats != 2:
        raise UserError("only a game of two seats that is not yet over is resigned or agreed drawn")
    if ended == "agreed":
        if winners:
            raise UserError("an agreed draw has no winners")
        match.end("agreed", 0)
    elif winners is None:
        match.end("resigned", 1 << 1 - game.turn())
    elif winners in ([1], [2]):
        match.end("resigned", 0b01 if winners == [1] else 0b10)
    else:
        raise UserError("winners must be [1] or [2]")


def _play(match: Match, text: str, dice: object = None, viewer: int | None = None) -> None:
    try:
        action = read_action(match.game, text)
    except ValueError as error:
        raise UserError(str(error)) from None
    if dice is not None:
        if action != ROLL:
            raise UserError("dice go only with roll")
        action = forced(match.game, expect(dice, list, "dice"), match.allows(ROLL))
    try:
        match.play(action)
    except IllegalActionError as error:
        if viewer not in (None, match.game.turn()):  # the reason could tell of the mover's hand
            raise UserError(f"'{text}' is not legal.") from None
        why = texts_in().say("refusals." + error.args[0])
        raise UserError(f"'{text}' is not legal. {why}") from None


def _undo(match: Match, count: int) -> None:
    if not 0 <= count <= match.played:
        raise UserError(f"cannot take back {count} of {match.played} actions")
    if count:
        match.undo(count)


def _think(match: Match, level: object) -> str:
    if level not in LEVELS:
        raise UserError(f"think takes a level: {', '.join(LEVELS)}")
    if match.game.reason():
        raise UserError("the game is over, so there is nothing to think about")
    return action_text(match.game, choose(match.game, str(level), match.seed))
