"""What the first page of a libre game's help is about, for both its words and its pictures."""

from __future__ import annotations

from engine.libre.rules.facts import covers, sides, to_place, without_values
from engine.libre.rules.topics import all_effects
from engine.libre.rules.words import clauses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules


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
