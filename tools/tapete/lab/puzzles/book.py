"""Writes the file of puzzles, and reads it back as requests to the referee."""

import re
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

from engine.board import PILES, BoardGame
from engine.game import new_game
from engine.grid import CELLS
from engine.libre.rules.words import BEGUN
from engine.match import Match
from engine.notation import action_text
from engine.puzzle import WHOLE, Puzzle
from engine.variant.games import is_described
from handheld.library import puzzle_book
from tapete.games import load_rules
from tapete.lab.puzzles.solver import forced_action
from tapete.state import describe, record

Rules = dict[str, str]

LONGEST_RECORD = 255
GRADES = ("lesson", "easy", "medium", "hard")

_LONGEST_SKIP = 63  # any higher code is a card


def board_game(rules: Rules) -> BoardGame:
    return cast(BoardGame, new_game(rules))


def past_the_opening(rules: Rules) -> dict[str, str]:
    """Give the options that turn off what only a first turn has, as a puzzle comes later."""
    later = {"swap": "no", "first_turn": rules.get("turn", "none")}
    return {key: value for key, value in later.items() if key in rules}


def encode(
    game: BoardGame, turn_up: int, grade: int, takes: bool, count: int, script: list[int]
) -> bytes:
    """Give the record of a puzzle that starts from the position in `game`."""
    whole = is_described(game.rules)
    cards = _whole_position(game) if whole else _cards(game)
    head = (WHOLE * whole | grade << 4 | takes << 3 | game.turn(), count, turn_up, len(cards) & 255)
    return bytes(head) + cards + struct.pack(f"<{len(script)}H", *script)


def _whole_position(game: BoardGame) -> bytes:
    cells = game.cells[:]
    cells[BEGUN] = (1 << game.seats) - 1
    position = bytes(cells[square] for square in game.grid.squares) + cells[CELLS:]
    return re.sub(rb"\0{1,255}", lambda run: bytes((0, len(run[0]))), position.rstrip(b"\0"))


def _cards(game: BoardGame) -> bytes:
    cards, at = bytearray(), 0
    for place in (*game.grid.squares, PILES, PILES + 1):
        for card in reversed(game.stack(place)):
            if at > place:
                cards.append(0)
            while at < place:
                cards.append(min(place - at, _LONGEST_SKIP))
                at += cards[-1]
            cards.append(card)
            at = place + 1
    return bytes(cards)


def bind(games: dict[str, list[bytes]]) -> bytes:
    """Give the whole file, from each game's records."""
    bodies = {
        game_id: b"".join(bytes([len(record)]) + record for record in records)
        for game_id, records in games.items()
    }
    index = " ".join(f"{it} {len(games[it])} {len(body)}" for it, body in bodies.items())
    return index.encode() + b"\n" + b"".join(bodies.values())


def read(folder: Path) -> dict[str, list[bytes]]:
    """Give each game's records, from the file in `folder`."""
    games = [game_id for game_id, _, _ in puzzle_book.contents(str(folder))]
    return {game_id: puzzle_book.records(str(folder), game_id) for game_id in games}


def described(
    label: str, records: list[bytes], rules: Rules | None = None
) -> Iterator[dict[str, Any]]:
    """Give puzzles as `tapete puzzles --json` prints them. `label` is an id, or has `rules`."""
    game = board_game(rules or load_rules(label))
    request: dict[str, Any] = {"new": label}
    if rules:
        request = {
            key: it for key, it in record(rules, 0, []).items() if key not in ("seed", "actions")
        }
    if options := request.get("options", {}) | past_the_opening(game.rules):
        request["options"] = options
    for number, puzzle in enumerate(map(Puzzle, records), 1):
        puzzle.set_out(game)
        start = request | {"position": position_of(game)}
        if puzzle.turn_up:
            start["actions"] = [action_text(game, puzzle.turn_up)]
            game.apply(puzzle.turn_up)
        yield {
            "game": label,
            "number": number,
            "grade": GRADES[puzzle.grade],
            "goal": "take" if puzzle.takes else "win",
            "count": puzzle.count,
            "start": start,
            "solution": [action_text(game, action) for action in _solution(game, puzzle)],
        }


def position_of(game: BoardGame) -> dict[str, Any]:
    """Give a position as the referee takes it."""
    state = describe(Match(game.rules, 0, start=game))
    game.report = None
    return {field: state[field] for field in ("board", "piles", "turn", "walls") if field in state}


def _solution(game: BoardGame, puzzle: Puzzle) -> Iterator[int]:
    """Play it out, with the actions that leave no choice, which a record does not hold."""
    choices = []
    for turn in range(puzzle.turns - 1):
        choices += [puzzle.right(turn), puzzle.reply(turn, puzzle.right(turn))]
    for action in choices + puzzle.ending():
        while action:
            yield action
            game.apply(action)
            action = forced_action(game)
