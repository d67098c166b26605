"""What a series of games comes to."""

import statistics
from collections import Counter
from math import sqrt
from typing import Any

from tapete.sim.series import Result, Series

_Z = statistics.NormalDist().inv_cdf(0.975)


def interval(successes: int, trials: int) -> tuple[float, float]:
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


def summarise(series: Series, results: list[Result]) -> dict[str, Any]:
    """Give the figures of `tapete sim --json`. A shared win counts for each seat that shares it."""
    games, seats = len(results), range(len(series.players))
    wins = [sum(seat in result.winners for result in results) for seat in seats]
    player_wins = [
        sum((player + result.shift) % len(seats) in result.winners for result in results)
        for player in seats
    ]
    draws = sum(not result.winners for result in results)
    turns = [result.turns for result in results]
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
        "shared_wins": sum(len(result.winners) > 1 for result in results),
        "turns": {
            "least": min(turns),
            "median": statistics.median(turns),
            "mean": round(statistics.fmean(turns), 1),
            "most": max(turns),
        },
        "endings": dict(Counter(result.reason for result in results).most_common()),
    }


def describe(name: str, summary: dict[str, Any]) -> str:
    """Give a summary as a table for the terminal."""
    games, players = summary["games"], summary["players"]

    def row(label: str, count: int) -> str:
        low, high = interval(count, games)
        return f"{label:<20}{count:>7}{count / games:>8.1%}   {low:.1%} to {high:.1%}"

    lines = [f"{name}: {games} game{'s' * (games > 1)}, seed {summary['seed']}", ""]
    lines.append(f"{'Wins':<20}{'games':>7}{'share':>8}   95% interval")
    for seat, count in enumerate(summary["wins"]):
        sitter = "" if summary["rotated"] else f", {players[seat]}"
        lines.append(row(f"  seat {seat + 1}{sitter}", count))
    if summary["rotated"]:
        for player, count in enumerate(summary["player_wins"]):
            lines.append(row(f"  player {player + 1}, {players[player]}", count))
    lines.append(row("Draws", summary["draws"]))
    if summary["shared_wins"]:
        lines.append(row("Shared wins", summary["shared_wins"]))
    lines += ["", "Endings"]
    lines += [row(f"  {reason}", count) for reason, count in summary["endings"].items()]
    turns = ", ".join(f"{word} {number:g}" for word, number in summary["turns"].items())
    return "\n".join([*lines, "", f"Turns: {turns}"])
