"""Words and pictures that follow the rules in force, as docs/developers/extending.md says."""

from __future__ import annotations

from handheld.texts import lookup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.game import Rules
    from handheld.texts import Texts

# Cards that combine in each way, the way that needs the fewest values first.
_COMBINING = "value 2R 2G 2B/sequence 1R 2G 3B/suit 1G 2G 3G"


def fill(text: str, rules: Rules, find: Callable[[str], str]) -> str:
    """Replace each `{key}` by its value, and each `{key:name}` by the text for that value."""
    while "{" in text:
        before, _, rest = text.partition("{")
        place, _, after = rest.partition("}")
        key, _, name = place.partition(":")
        value = rules.get(key, "")
        if name and key:
            value = find(name + "-" + as_name(value)) or find(name + "-other")
        elif name:
            value = find(name)
        text = before + value + after
    return text.strip()


def as_name(value: str) -> str:
    return value.replace(".", "_")  # a layout has dots, which would split a text's name


class GameWords:
    """A game's own words, then those of the game that stands for its family, then shared ones."""

    def __init__(self, texts: Texts, rules: Rules) -> None:
        self._texts, self._rules = texts, rules
        self._topics = [rules["based_on"], "captions"]
        model = texts.find("captions." + rules["family"].split()[-1])
        if model and model not in self._topics:
            self._topics.insert(1, model)

    def say(self, *names: str) -> str:
        """Give the nearest text with one of these names, filled in; or ""."""
        return fill(self._find(*names), self._rules, self._find)

    def _find(self, *names: str) -> str:
        for topic in self._topics:
            for name in names:
                text = self._texts.find(topic + "." + name)
                if text:
                    return text
        return ""


def own_thumbnail(texts: Texts, rules: Rules) -> str:
    """Give the scene that a game of the shelf has, or ""."""
    return lookup(texts.assets + "/scenes.txt", rules["id"]) if "id" in rules else ""


def own_sentences(texts: Texts, rules: Rules) -> list[str]:
    """Give the three of a file's `howto`, which may be blank; or none, if it has no such key."""
    howto = rules.get("howto_" + texts.language) or rules.get("howto")
    return (howto.split(" / ", 2) + ["", ""])[:3] if howto else []


def scene(texts: Texts, rules: Rules, suffix: str) -> str:
    """Give the game's own scene while what it assumes holds, else its family's, else ""."""

    def find(name: str) -> str:
        return lookup(texts.assets + "/scenes.txt", name)

    game = rules["based_on"]
    assumed = [each.split("=") for each in find(game + "-if").split("; ") if each]
    own = find(game + suffix) if all(rules[key] == value for key, value in assumed) else ""
    return own or fill(find(rules["family"].split()[-1] + suffix), _with_cards(rules), find)


def _with_cards(rules: Rules) -> Rules:
    """Add `first`, `second` and `third`, cards that combine, and how many of them are `shown`."""
    rules = rules.copy()
    shown = min(3, int(rules.get("combination_length", "0")))
    rules["shown"] = "0"
    for row in _COMBINING.split("/"):
        kind, *cards = row.split()
        if kind in rules.get("combinations", "") and cards[shown - 1][0] <= rules["values"][-1]:
            rules["first"], rules["second"], rules["third"] = cards
            rules["dark-first"], rules["dark-third"] = cards[0].lower(), cards[2].lower()
            rules["shown"] = str(shown)
            break
    return rules
