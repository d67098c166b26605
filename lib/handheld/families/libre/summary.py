"""A libre game in three short sentences: a usual action, what may come of one, and the goal."""

from __future__ import annotations

from engine import const
from engine.libre.rules.facts import covers, sides, to_place, without_values
from engine.libre.rules.words import clauses, number_in
from handheld.families.libre.card_rules import all_effects
from handheld.families.libre.manual import LibreManual

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules

_SHORT = const(60)  # letters, which fill three lines beside a picture


def begins_by_placing(rules: Rules) -> bool:
    return to_place(rules, 0) > 0 or not clauses(rules, "move")


def highlight(rules: Rules) -> list[str]:
    """Give what the second sentence is about: an effect's words, or one word for anything else."""
    effects = [without_values(words) for words in all_effects(rules)]
    ways = [word for words in sides(rules, "move") for word in words]
    lands = rules["capture"] != "none" and any(
        not {"jump", "hop", "empty", "down"} & set(words) for words in sides(rules, "move")
    )
    found = [words for words in effects if words[0] != "promote"]
    found += [["jump"]] * ("jump" in ways) + [["land"]] * lands + [["cover"]] * covers(rules)
    found += effects + [["block"]] * ("block" in rules) + [["hop"]] * ("hop" in ways)
    return (found + [["turns" if rules["players"] != "1" else "again"]])[0]


class Summary(LibreManual):
    """Each is the author's; or else the manual's own sentence, if that is short enough."""

    def first_page(self) -> list[tuple[str, str]]:
        goals = [topic[0] for topic in self._endings(0) + self._scoring() if topic]
        goal = goals[0] if goals and len(goals[0]) <= _SHORT else self.about() + "."
        made = [("", sentence) for sentence in (self._usual(), self._highlight(), goal)]
        return [own if own[1] else other for own, other in zip(self.steps() or made, made)]

    def _usual(self) -> str:
        places = begins_by_placing(self._rules)
        name = "short-place" if places else "short-move"
        if "dice" in self._rules:
            return self._say(name + "-thrown")
        full = self._where(0)[0] if places else self._moving(0)[0][0]
        return full if len(full) <= _SHORT else self._say(name)

    def _highlight(self) -> str:
        words = highlight(self._rules)
        if words[0] not in ("take", "flip", "clear"):
            return self._say("short-" + words[0])
        verb = self._say("verb-" + words[0])
        return self._say("short-" + words[1], verb, number_in(words))
