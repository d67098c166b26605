"""`python -m tapete.lab.libre_strength`: the manual's tables of strength in libre games."""

import argparse
import os
import random
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import fmean, median

from engine.match import Match
from engine.opponents import LEVELS
from engine.seats import seat_count, seat_range
from tapete import process
from tapete.cli import Parser
from tapete.games import SHELF, load_file, load_rules
from tapete.lab.sim.options import add_series_arguments
from tapete.lab.sim.series import Series, chooser
from tapete.lab.sim.summary import first_players_score, interval
from tapete.lab.sim.workers import share_out
from tapete.lab.strength import require_open_spiel
from tapete.tables import Row, markdown

_PAIRS = (("hard", "normal"), ("normal", "easy"))


def main(words: list[str] | None = None) -> int:
    parser = Parser(prog="python -m tapete.lab.libre_strength", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help="default: all")
    add_series_arguments(parser, games=100)
    parser.add_argument(
        "--yardstick",
        type=Path,
        metavar="DIR",
        help="in place of the shelf, play OpenSpiel's MCTS bot at the files in this folder",
    )
    parser.add_argument(
        "--simulations", type=int, default=2000, metavar="N", help="of that bot, for each move"
    )
    parser.add_argument("--level", choices=LEVELS, default="hard", help="that plays the bot")
    arguments = parser.parse_args(words)
    if arguments.yardstick:
        require_open_spiel(parser)
        print(markdown(_yardstick(parser, arguments)))
        return 0
    games = {name: load_rules(name) for name in arguments.names or SHELF}
    tables = []
    for rows, most_seats in ((_duels, "2"), (_crowds, "34"), (_solitaires, "1")):
        if chosen := {it: games[it] for it in games if games[it]["seats"][-1] in most_seats}:
            tables.append(markdown(rows(chosen, arguments)))
    print("\n\n".join(tables))
    return 0


def _duels(games: dict[str, dict[str, str]], arguments: argparse.Namespace) -> Iterator[Row]:
    yield ("Game", "Light wins", "Dark wins", "Drawn", "Turns", *map(" against ".join, _PAIRS))
    for name, rules in games.items():
        series = Series(rules, ("hard", "hard"), arguments.games, arguments.seed)
        results = series.play(arguments.jobs, name)
        shares = [fmean(it.winners == winners for it in results) for winners in ((0,), (1,), ())]
        cells = [f"{share:.0%}" for share in shares]
        cells.append(f"{median(it.turns for it in results):.0f}")
        yield (f"`{name}`", *cells, *_ladder(name, rules, arguments))


def _crowds(games: dict[str, dict[str, str]], arguments: argparse.Namespace) -> Iterator[Row]:
    """Give a row for each number of seats that a game allows."""
    heads = ("Game", "Seats", "Wins by seat", "Drawn", "Turns", "Even share")
    yield (*heads, *map(" against ".join, _PAIRS))
    for name, rules in games.items():
        for seats in seat_range(rules):
            seated = rules | {"players": str(seats)}
            series = Series(seated, ["hard"] * seats, arguments.games, arguments.seed)
            results = series.play(arguments.jobs, name)
            wins = (fmean(seat in it.winners for it in results) for seat in range(seats))
            yield (
                f"`{name}`",
                str(seats),
                ", ".join(f"{share:.0%}" for share in wins),
                f"{fmean(not it.winners for it in results):.0%}",
                f"{median(it.turns for it in results):.0f}",
                f"{1 / seats:.0%}",
                *_ladder(name, seated, arguments),
            )


def _ladder(name: str, rules: dict[str, str], arguments: argparse.Namespace) -> Iterator[str]:
    """Give each level's share of the games, with the level below it in all the other seats."""
    for better, worse in _PAIRS:
        players = [better] + [worse] * (seat_count(rules) - 1)
        series = Series(rules, players, arguments.games, arguments.seed, rotate=True)
        yield f"{first_players_score(series, series.play(arguments.jobs, name)):.0%}"


def _solitaires(games: dict[str, dict[str, str]], arguments: argparse.Namespace) -> Iterator[Row]:
    players = ("random", *LEVELS)
    yield ("Game", *players, "Turns of hard")
    for name, rules in games.items():
        played = {it: [_solitaire(rules, it, seed) for seed in _seeds(arguments)] for it in players}
        cells = [f"{fmean(match.game.score(0) for match in played[it]):.1f}" for it in players]
        yield (f"`{name}`", *cells, f"{median(match.played for match in played['hard']):.0f}")


def _solitaire(rules: dict[str, str], player: str, seed: int) -> Match:
    match = Match(rules, seed, reach=0)
    choose = chooser(player, match)
    while match.legal_count():
        match.play(choose())
    return match


def _yardstick(parser: Parser, arguments: argparse.Namespace) -> Iterator[Row]:
    from tapete.lab.sim.libre_spiel import COUNTERPARTS

    if unknown := set(arguments.names) - set(COUNTERPARTS):
        parser.error(f"OpenSpiel has no {min(unknown)}. It has {', '.join(COUNTERPARTS)}.")
    yield ("File", "OpenSpiel's game", "Won", "Drawn", "Lost", "Score", "95% interval")
    scores: list[float] = []
    for name in arguments.names or COUNTERPARTS:
        rules = load_file(arguments.yardstick / f"{name}.txt")
        play = partial(_against_mcts, name, rules, arguments)
        jobs = arguments.jobs or os.cpu_count() or 1
        points = [it for _, it in share_out(play, arguments.games, jobs)]
        scores.append(fmean(points))
        low, high = interval(sum(points), len(points))
        counts = (str(points.count(each)) for each in (1, 0.5, 0))
        yield (
            f"`{name}`",
            f"`{COUNTERPARTS[name].game}`",
            *counts,
            f"{scores[-1]:.0%}",
            f"{low:.0%} to {high:.0%}",
        )
    yield ("Average", "", "", "", "", f"{fmean(scores):.1%}", "")


def _against_mcts(
    name: str, rules: dict[str, str], arguments: argparse.Namespace, number: int
) -> float:
    """Give the level's points in one game. OpenSpiel's own rules for a draw hold too."""
    from tapete.lab.sim.libre_spiel import Twin

    seat, seed = number % 2, _seeds(arguments)[number]
    match = Match(rules, seed, reach=0)
    twin, level = Twin(name, match), chooser(arguments.level, match)
    bot = twin.mcts_chooser(arguments.simulations, seed)
    while not (match.game.reason() or twin.state.is_terminal()):
        twin.play(level() if match.game.turn() == seat else bot())
    winners = match.game.winners() if match.game.reason() else twin.winners()
    return winners >> seat & 1 if winners else 0.5


def _seeds(arguments: argparse.Namespace) -> list[int]:
    chance = random.Random(arguments.seed)
    return [chance.getrandbits(30) for _ in range(arguments.games)]


if __name__ == "__main__":
    sys.exit(process.run(main))
