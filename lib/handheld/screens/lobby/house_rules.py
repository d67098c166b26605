"""House rules: a game's keys, changed with the buttons."""

from __future__ import annotations

from engine.variant import house
from engine.variant.keys import Keys
from handheld import routes
from handheld.families.manual import setting
from handheld.screens.rows import Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from handheld.screens.base import Kit
    from handheld.screens.rows import Row


class HouseRules(Rows):
    """`standard` are the game's own rules. If no change is in force, it gives back just those."""

    def __init__(self, kit: Kit, rules: Rules, standard: Rules | None) -> None:
        self._rules, self._standard = rules, standard
        self._known: dict[str, tuple[str, Row]] = {}  # by key, with the value that it shows
        super().__init__(kit, kit.texts.say("menu.house"))

    def list_rows(self) -> list[Row]:
        rows, rules = [], self._spelt_out()
        for key in house.keys(rules):
            value = rules[key]
            if key not in self._known or self._known[key][0] != value:
                label, words = setting(self.texts, key, value)
                self._known[key] = (value, (key, label, words))
            rows.append(self._known[key][1])
        return rows + [("done", self.say("menu.done"), "")]

    def change(self, key: str, direction: int) -> None:
        self._rules = house.step(self._spelt_out(), key, direction)
        self.kit.place = routes.house_rules(self._rules, self._standard)

    def choose(self, key: str, sure: bool) -> None:
        self.back()

    def back(self) -> None:
        rules, standard = self._rules, self._standard
        if standard and "-" in rules["seats"]:  # then the number of players is no house rule
            standard["players"] = rules["players"]
        if standard and not (_differs(rules, standard) or _differs(standard, rules)):
            rules = standard
        self.go(routes.setup(rules, standard))

    def _spelt_out(self) -> Rules:
        """Some keys are left out at their default. Put back the game's own, to keep their rows."""
        defaults, rules = Keys(self._rules["family"]).defaults(), self._rules.copy()
        for key in self._standard or ():
            if key not in rules and defaults.get(key):
                rules[key] = defaults[key]
        return rules


def _differs(rules: Rules, other: Rules) -> bool:
    keys = Keys(rules["family"])
    return any(rules[key] != other.get(key) and not keys.is_idle(key, rules) for key in rules)
