"""What the book holds: each game's lessons, which are composed, and how many puzzles to mine."""

from pathlib import Path

from engine.board import PILES
from engine.cards import FACE
from engine.game import TURN
from engine.notation import read_card, read_square
from engine.puzzle import LESSON
from engine.variant.games import is_described
from tapete import UserError
from tapete.games import load_rules
from tapete.lab.puzzles.book import Rules, board_game, encode
from tapete.lab.puzzles.libre_miner import LibreMiner
from tapete.lab.puzzles.miner import Miner, Quotas
from tapete.lab.puzzles.solver import WinSearch, take_script

_LESSONS = Path(__file__).with_name("lessons.txt")


def _wins(*by_turns: int) -> Quotas:
    return {(False, turns): count for turns, count in enumerate(by_turns, 1)}


def _takes(*by_grade: int) -> Quotas:
    return {(True, grade): count for grade, count in enumerate(by_grade, 1)}


QUOTAS = {
    "juego-01": _wins(0, 9, 8),
    "juego-02": _wins(2, 8, 7),
    "juego-03": _wins(2, 5),
    "juego-04": _takes(5, 5, 2),
    "juego-05": _wins(5, 7, 5),
    "juego-06": _takes(3, 4, 5),
    "juego-07": _takes(4, 4, 4),
    "juego-09": _wins(0, 5, 4) | _takes(4, 4, 0),
    "juego-10": _takes(3, 4, 5),
    "juego-11": _takes(4, 5, 1),
    "juego-12": _takes(3, 4, 5),
}


def chapter(game_id: str, seed: int, most_games: int) -> list[bytes]:
    """Give a game's records: its lessons, and then what is mined."""
    return lessons(game_id) + mined(load_rules(game_id), seed, most_games)


def mined(rules: Rules, seed: int, most_games: int) -> list[bytes]:
    """Give puzzles for any rules. If there can be none, `UserError` says why."""
    if "board" not in rules:
        raise UserError("it has no board")
    if is_described(rules):
        records = LibreMiner(rules, seed).mine(most_games)
    else:
        records = Miner(rules, QUOTAS.get(rules["based_on"], _takes(5, 5, 5)), seed).mine(
            most_games
        )
    if not records:
        raise UserError("none of the positions that it played had exactly one right answer")
    return records


def lessons(game_id: str) -> list[bytes]:
    lines = _LESSONS.read_text(encoding="utf-8").splitlines()
    return [_lesson(line) for line in lines if line.startswith(game_id + " ")]


def _lesson(line: str) -> bytes:
    game_id, goal, count, *items = line.split()
    game, turn_up = board_game(load_rules(game_id)), 0
    for place, _, cards in (item.partition(":") for item in items):
        if place == "turn":
            game.cells[TURN] = int(cards) - 1
        elif place.startswith("pile"):
            for card in reversed(cards.split(",")):
                game.put(PILES + int(place[-1]) - 1, read_card(card))
        elif place.startswith("up-"):
            turn_up = read_square(game.grid, place[3:])
            game.put(turn_up, read_card(cards) ^ FACE)
        else:
            for card in cards.split(","):
                game.put(read_square(game.grid, place), read_card(card))
    game.recount()
    start = bytes(game.cells)
    if turn_up:
        game.apply(turn_up)
    takes = goal == "take"
    script = take_script(game, int(count)) if takes else WinSearch(game).script(int(count))
    if not script:
        raise UserError(f"{_LESSONS}: this lesson does not have exactly one answer: {line}")
    game.cells[:] = start
    return encode(game, turn_up, LESSON, takes, int(count), script)
