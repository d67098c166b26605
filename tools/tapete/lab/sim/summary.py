"""What a series of games comes to."""

import statistics
from bisect import bisect
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from math import sqrt
from typing import Any

from tapete.lab.sim.series import Result, Series
from tapete.tables import Row, table

_Z = statistics.NormalDist().inv_cdf(0.975)


def interval(successes: float, trials: int) -> tuple[float, float]:
    """Give Wilson's 95% interval for a rate, which stays sound at none and at all."""
    centre = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    low, high = ((centre + sign * spread) / (trials + _Z**2) for sign in (-1, 1))
    return round(max(0.0, low), 4), round(min(1.0, high), 4)


def first_players_score(series: Series, results: list[Result]) -> float:
    """Give the first player's share of the games. Winners divide a game, as all do a draw."""
    total = 0.0
    for result in results:
        sharers = result.winners or range(len(series.players))
        total += (result.shift in sharers) / len(sharers)
    return total / len(results)


def summarise(series: Series, results: Iterable[Result]) -> dict[str, Any]:
    """Give the figures of `tapete sim --json`. A shared win counts for each seat that shares it.

    The results may come in any order, and none is kept: there can be millions.
    """
    seats = range(len(series.players))
    wins, player_wins = [0 for _ in seats], [0 for _ in seats]
    scores: list[Counter[int]] = [Counter() for _ in seats]
    player_scores: list[Counter[int]] = [Counter() for _ in seats]
    turns: Counter[int] = Counter()
    sharers: Counter[int] = Counter()
    endings: Counter[str] = Counter()
    first_game: dict[int | str, int] = {}  # of each length, and with each ending
    actions = choices = 0
    for result in results:
        for seat in result.winners:
            wins[seat] += 1
            player_wins[seat - result.shift] += 1
        for seat, score in enumerate(result.scores):
            scores[seat][score] += 1
            player_scores[seat - result.shift][score] += 1
        turns[result.turns] += 1
        sharers[len(result.winners)] += 1
        endings[result.reason] += 1
        for trait in (result.turns, result.reason):
            first_game[trait] = min(first_game.get(trait, result.number), result.number)
        actions += result.actions
        choices += result.choices
    games, draws = turns.total(), sharers[0]
    return {
        "games": games,
        "seed": series.seed,
        "players": list(series.players),
        "rotated": series.rotate,
        "wins": wins,
        "win_intervals": [interval(count, games) for count in wins],
        "player_wins": player_wins,
        "player_win_intervals": [interval(count, games) for count in player_wins],
        "draws": draws,
        "draw_interval": interval(draws, games),
        "shared_wins": games - draws - sharers[1],
        "turns": _spread(turns),
        "endings": dict(sorted(endings.items(), key=lambda it: (-it[1], first_game[it[0]]))),
        "scores": [_spread(counts) for counts in scores if counts],
        "player_scores": [_spread(counts) for counts in player_scores if counts],
        "choices": round(choices / max(actions, 1), 1),
        "typical_game": first_game[_nth(turns, (games - 1) // 2)],
    }


def _spread(counts: Counter[int]) -> dict[str, float]:
    total = counts.total()
    middle = [_nth(counts, index) for index in range((total - 1) // 2, total // 2 + 1)]
    return {
        "least": min(counts),
        "median": statistics.median(middle),
        "mean": round(sum(number * count for number, count in counts.items()) / total, 1),
        "most": max(counts),
    }


def _nth(counts: Counter[int], index: int) -> int:
    """Give the number at `index` among all those counted, in rising order."""
    numbers = sorted(counts)
    return numbers[bisect(list(accumulate(counts[number] for number in numbers)), index)]


def describe(name: str, summary: dict[str, Any], contest: bool = True) -> str:
    """Give a summary as a table for the terminal. Only a `contest` has wins to show."""
    games = summary["games"]

    def shares(head: Row, counts: dict[str, int]) -> str:
        rows = [head]
        for label, count in counts.items():
            low, high = interval(count, games)
            rows.append((label, count, f"{count / games:.1%}", f" {low:.1%} to {high:.1%}"))
        return table(rows, "<>><", least=(20, 5, 6, 1))

    parts = [f"{name}: {games} game{'s' * (games > 1)}, seed {summary['seed']}"]
    if contest:
        wins = {"  " + who: count for who, count in _by_side(summary, "wins").items()}
        if len(summary["players"]) > 1:
            wins["Draws"] = summary["draws"]
        if summary["shared_wins"]:
            wins["Shared wins"] = summary["shared_wins"]
        parts.append(shares(("Wins", "games", "share", " 95% interval"), wins))
    scores = [
        ("  " + who, *(f"{number:g}" for number in spread.values()))
        for who, spread in _by_side(summary, "scores").items()
    ]
    parts.append(table([("Scores", *summary["turns"]), *scores], "<>>>>", least=(19, 6, 6, 6, 6)))
    parts.append(shares(["Endings"], {"  " + why: n for why, n in summary["endings"].items()}))
    turns = ", ".join(f"{word} {number:g}" for word, number in summary["turns"].items())
    return "\n\n".join([*parts, f"Turns: {turns}\nChoices a turn: {summary['choices']:g}"])


def compare(columns: list[tuple[list[str], dict[str, Any], bool]]) -> str:
    """Set summaries side by side. A column is its lines of heading, a summary and `contest`."""
    sections: dict[str, dict[str, dict[int, str]]] = {}  # by title, by row, by column
    for column, (_, summary, contest) in enumerate(columns):
        for title, cells in _column(summary, contest).items():
            for label, cell in cells.items():
                sections.setdefault(title, {}).setdefault(label, {})[column] = cell
    rows = [["", *line] for line in zip(*(heading for heading, _, _ in columns))]
    for title in sorted(sections, key=lambda title: not title.startswith("Wins")):
        rows.append([title])
        for label in sorted(sections[title], key=lambda label: not label.startswith("seat")):
            found = sections[title][label]
            rows.append(["  " + label, *(found.get(at, "-") for at in range(len(columns)))])
    games, seed = columns[0][1]["games"], columns[0][1]["seed"]
    title = f"{games} game{'s' * (games > 1)} each, seed {seed}"
    return title + "\n\n" + table(rows, "<" + ">" * len(columns), gap=3)


def _column(summary: dict[str, Any], contest: bool) -> dict[str, dict[str, str]]:
    games = summary["games"]

    def share(count: int) -> str:
        low, high = interval(count, games)
        return f"{count / games:.1%} ({100 * low:.0f}-{100 * high:.0f})"

    wins = _by_side(summary, "wins") | {"nobody": summary["draws"]} if contest else {}
    return {
        "Wins (95% interval)": {who: share(count) for who, count in wins.items()},
        "Mean score": {who: f"{it['mean']:.1f}" for who, it in _by_side(summary, "scores").items()},
        "Endings": {reason: f"{count / games:.1%}" for reason, count in summary["endings"].items()},
        "Turns": {
            "median": f"{summary['turns']['median']:g}",
            "choices a turn": f"{summary['choices']:.1f}",
        },
    }


def _by_side(summary: dict[str, Any], key: str) -> dict[str, Any]:
    """Label the figures of each seat, and of each player if they move round."""
    players = list(enumerate(summary["players"], 1))
    if not summary["rotated"]:
        return {f"seat {seat}, {player}": it for (seat, player), it in zip(players, summary[key])}
    labels = [f"seat {seat}" for seat, _ in players] + [f"player {n}, {it}" for n, it in players]
    return dict(zip(labels, summary[key] + summary["player_" + key]))
