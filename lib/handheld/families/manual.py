"""The words that teach a game, put together for its rules.

A game's own file holds its captions and paragraphs, with a place for whatever a key can change.
Each key's own sentence is in `manual.txt`, so a variant is never told a rule that it does not have.
"""

from __future__ import annotations

from engine import variant
from engine.variant.keys import Keys
from handheld.builtins import Builtins
from handheld.families.templates import GameWords, as_name, own_sentences, scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from handheld.texts import Texts


class KeyedManual:
    """The manual of a family whose rules are set by keys."""

    start_legend = "keys.start-legend"

    def __init__(self, texts: Texts, rules: Rules) -> None:
        self._texts, self._rules = texts, rules

    def differences(self) -> list[str]:
        return changed(self._texts, variant.changes(self._rules, Builtins(self._texts.assets)))

    def steps(self) -> list[tuple[str, str]]:
        texts, rules = self._texts, self._rules
        words, own = GameWords(texts, rules), own_sentences(texts, rules) or [""] * 3
        return [
            (scene(texts, rules, "-" + step) or "_ _ _", sentence or words.say("step-" + step))
            for step, sentence in zip("123", own)
        ]

    def start(self) -> str:
        """Shuffled cards are backs."""
        rules = self._rules
        if not (rules.get("layout") or rules.get("layout_2")):
            return ""
        ranks = _half(rules, 1) + list(reversed(_half(rules, 0)))
        return " / ".join(" ".join(rank) for rank in ranks)

    def details(self, on_screen: bool = False) -> list[str]:
        texts, rules = self._texts, self._rules
        untold = [key for key in Keys(rules["family"]).names() if key in rules and key != "players"]

        def shared(name: str, applies: object) -> str:
            return texts.find("manual." + name) if applies else ""

        def told(*keys: str) -> str:
            for key in keys:
                if key in untold:
                    untold.remove(key)
            return " ".join(_sentence(texts, key, rules[key]) for key in keys if rules.get(key))

        rules = _in_force(rules)
        words, moves = GameWords(texts, rules), "steps" in rules
        hops = told("jumps")
        paragraphs = [shared("sides", rules["seats"] == "2"), told("purse", "ante")]
        paragraphs += [words.say("rule-" + number) for number in "12345"]
        paragraphs += [
            told("steps"),
            hops if rules.get("jumps") != "no" else "",
            told("capture") + " " + shared("captured", moves and rules.get("capture") != "none"),
            told("goal", "reply", "extra", "line", "numbers", "discard", "all_blank", "exempt"),
            told("shield", "split", "meddle", "landing", "count", "opener", "debt", "sweep"),
            told("combination_length", "combinations"),
            shared("sequence", "sequence" in rules.get("combinations", "")),
            shared("played", "combinations" in rules),
        ]
        closing = [
            told("board", "values", "layout", "layout_2"),
            told("redeal"),
            told("stuck"),
            told("quiet_limit", "turn_limit")
            + (" " + (told("unwon") or words.say("cut-short")) if "turn_limit" in rules else ""),
        ]
        paragraphs += [told(key) for key in untold[:]] + closing
        return [paragraph.strip() for paragraph in paragraphs if paragraph.strip()]


def changed(texts: Texts, changes: dict[str, str]) -> list[str]:
    """Say what each of a variant's keys has made of the game that it is based on."""
    sentences = [_sentence(texts, key, changes[key]) for key in sorted(changes)]
    return [sentence for sentence in sentences if sentence]


def setting(texts: Texts, key: str, value: str) -> tuple[str, str]:
    """Give a key's label and its value in a word or two, for a row of the house rules."""
    prefix = "keys." + key + "-"
    words = [
        texts.find(prefix + as_name(word)) or texts.find(prefix + "other") or word
        for word in value.split(", ")
    ]
    return texts.find("keys." + key), ", ".join(words)


def _in_force(rules: Rules) -> Rules:
    """Add the keys that an old save lacks, and leave out those that change nothing."""
    keys = Keys(rules["family"])
    whole = keys.defaults()
    whole.pop("players", "")  # `seats` says how many such a save has
    whole.update(rules)
    return {key: whole[key] for key in whole if not keys.is_idle(key, whole)}


def _sentence(texts: Texts, key: str, value: str) -> str:
    name = key + "-" + as_name(value)
    sentence = (
        texts.find("manual." + name)
        or texts.find("keys." + name + "-is")
        or texts.find("manual." + key)
        or texts.find("keys." + key + "-is")
    )
    return sentence.replace("{}", setting(texts, key, value)[1] if key == "combinations" else value)


def _half(rules: Rules, seat: int) -> list[list[str]]:
    """Give a seat's ranks, from its home rank."""
    files, ranks = map(int, rules["board"].split("x"))
    layout = (seat and rules["layout_2"]) or rules["layout"]
    written = (layout.lower() if seat else layout).split("/")
    shuffled = 0 if layout else 4 * int(rules["values"][-1])
    half = []
    for distance in range(ranks // 2):
        cells = written[distance].split() if distance < len(written) else []
        backs = min(files, shuffled - distance * files)
        if backs > 0:
            cells = ["."] * (files // 2 - backs // 2) + ["#%"[seat]] * backs
        half.append(cells + ["."] * (files - len(cells)))
    if rules.get("goal") == "king":
        half[0][files // 2] = "Kk"[seat]
    return half
