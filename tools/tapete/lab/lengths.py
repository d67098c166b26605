"""`python -m tapete.lab.lengths`: measures the minutes that the menu gives for each game."""

import sys
from statistics import median

from engine.seats import seat_count
from handheld.library.length import minutes_for
from tapete import process
from tapete.build.generated import LENGTHS
from tapete.games import BUILTINS, SHELF, load_rules
from tapete.lab.sim.series import Series

_GAMES = 9
_HEADING = "# Each game's usual minutes. `python -m tapete.lab.lengths` writes this file."


def measured_minutes(rules: dict[str, str]) -> int:
    """Go by the median of some seeded games, with `normal` in every seat."""
    series = Series(rules, ["normal"] * seat_count(rules), _GAMES)
    return minutes_for(int(median(series.play_one(it).turns for it in range(_GAMES))))


def main() -> int:
    lines = [f"{game} = {measured_minutes(load_rules(game))}" for game in [*BUILTINS.ids, *SHELF]]
    LENGTHS.write_text("\n".join([_HEADING, *lines, ""]), encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(process.run(main))
