"""Counts a finished game in the tally, the match and the progress, and takes that back."""

from __future__ import annotations

from handheld.saves.progress import Progress
from handheld.series import PLAYED, WINS, is_running
from handheld.table import HUMAN, NOBODY, PLAYERS, game_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.saves.profile import Profile
    from handheld.table import Table


def count_result(profile: Profile, table: Table) -> None:
    table.uncounted = (table.tally[:], table.draws, table.series[:], profile.progress)
    table.over = True
    table.holder = NOBODY  # everyone looks at a result
    progress = Progress(profile, game_id(table.rules))
    if table.regulars:  # it was counted when it first ended
        table.players = table.regulars
        table.regulars, table.uncounted = [], ()
    elif len(table.players) == 1:
        _count_score(progress, table)
    else:
        _count_wins(table)
        level = rival_level(table)
        won = person_won(table)
        # A win with help is no feat; but a loss counts, or a hint would be a way out of it.
        is_fair = not (won and table.helped)
        if table.ranked and is_fair and level >= 0 and table.open().game.winners():
            progress.add_results(level, won, 1)
    profile.save()


def uncount_result(profile: Profile, table: Table) -> None:
    table.tally, table.draws, table.series, profile.progress = table.uncounted
    table.uncounted, table.over, table.crowned = (), False, False
    profile.save()


def rival_level(table: Table) -> int:
    """Give the strongest level that a lone person faces, from 0 for `easy`; or else -1."""
    players = table.players
    return max(map(PLAYERS.index, players)) - 1 if players.count(HUMAN) == 1 else -1


def person_won(table: Table) -> bool:
    game = table.open().game
    return any(game.winners() >> it & 1 and table.level(it) == HUMAN for it in range(game.seats))


def _count_wins(table: Table) -> None:
    winners = table.open().game.winners()
    series = table.series = table.series if is_running(table.series) else []
    table.draws += not winners
    if series:
        series[PLAYED] += 1
    for seat in range(len(table.players)):
        if winners >> seat & 1:
            player = table.player(seat)
            table.tally[player] += 1
            if series:
                series[WINS + player] += 1


def _count_score(progress: Progress, table: Table) -> None:
    game = table.open().game
    if table.ranked and not table.helped and HUMAN in table.players and game.score_decides:
        score, best = game.score(0), progress.best()
        if best is None or (score < best if game.lower_wins else score > best):
            progress.set_best(score)
