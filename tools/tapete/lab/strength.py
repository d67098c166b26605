"""`python -m tapete.lab.strength`: measure the strength table of docs/players/opponents.md."""

import argparse
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from statistics import fmean

from engine.game import new_game
from engine.seats import seat_count
from tapete import process
from tapete.cli import Parser
from tapete.families import suits_yardstick
from tapete.games import BUILTINS, is_alternative, load_rules
from tapete.lab.sim.options import add_series_arguments, game_count
from tapete.lab.sim.series import YARDSTICK, Series
from tapete.lab.sim.summary import first_players_score
from tapete.tables import Row, markdown

_PAIRS = (("hard", "random"), ("hard", "normal"), ("normal", "easy"))


def main(words: list[str] | None = None) -> int:
    parser = Parser(prog="python -m tapete.lab.strength", description=__doc__)
    add_series_arguments(parser, games=200)
    parser.add_argument(
        "--yardstick",
        type=game_count,
        metavar="N",
        help="also play N games against OpenSpiel's MCTS bot, in each game that hides nothing",
    )
    arguments = parser.parse_args(words)
    if arguments.yardstick:
        require_open_spiel(parser)
    two_seat = [game for game in BUILTINS.ids if _usual_seats(game) == 2]
    print(markdown(_pairs(sorted(two_seat), arguments)))
    print()
    print(markdown(_crowds([game for game in BUILTINS.ids if game not in two_seat], arguments)))
    return 0


def require_open_spiel(parser: Parser) -> None:
    if not find_spec("pyspiel"):
        parser.error('--yardstick needs OpenSpiel: in the checkout, pip install ".[yardstick]"')


def _pairs(games: list[str], arguments: argparse.Namespace) -> Iterator[Row]:
    columns: dict[tuple[str, str], list[float]] = {pair: [] for pair in _PAIRS}
    if arguments.yardstick:
        columns["hard", YARDSTICK] = []
    yield ("Game", *(" against ".join(pair) for pair in columns))
    for game in games:
        cells = []
        for pair, scores in columns.items():
            if YARDSTICK in pair and not _has_yardstick(game):
                cells.append("")
            else:
                scores.append(_score(game, pair, arguments))
                cells.append(f"{scores[-1]:.1%}")
        yield (f"`{game}`", *cells)
    yield ("Average", *(f"{fmean(scores):.1%}" for scores in columns.values()))


def _usual_seats(game: str) -> int:
    return seat_count(load_rules(game))


def _has_yardstick(game: str) -> bool:
    return not is_alternative(game) and suits_yardstick(new_game(load_rules(game)))


def _crowds(games: list[str], arguments: argparse.Namespace) -> Iterator[Row]:
    yield ("Game", "Seats", "One hard among normal seats", "An equal share")
    for game in games:
        seats = _usual_seats(game)
        score = _score(game, ("hard", *["normal"] * (seats - 1)), arguments)
        yield (f"`{game}`", str(seats), f"{score:.1%}", f"{1 / seats:.1%}")


def _score(game: str, players: tuple[str, ...], arguments: argparse.Namespace) -> float:
    games = arguments.yardstick if YARDSTICK in players else arguments.games
    games += -games % len(players)  # as many in each seat
    rules = load_rules(game, players=len(players))
    series = Series(rules, players, games, arguments.seed, rotate=True)
    return first_players_score(series, series.play(arguments.jobs, f"{game} {','.join(players)}"))


if __name__ == "__main__":
    sys.exit(process.run(main))
