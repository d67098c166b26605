"""A libre game in three short sentences: a usual action, what may come of one, and the goal."""

from __future__ import annotations

from engine import const
from engine.libre.rules.words import number_in
from handheld.families.libre.highlights import begins_by_placing, highlight
from handheld.families.libre.manual import LibreManual

_SHORT = const(60)  # letters, which fill three lines beside a picture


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
