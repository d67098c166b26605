"""Where a file that is accepted may not say what its author meant.

Such files have always loaded, so their reading stays, and the author is told.
"""

from __future__ import annotations

from engine import const
from engine.variant import read
from engine.variant.breaks import hidden_breaks
from engine.variant.fault import Fault, VariantError
from engine.variant.folding import key_name
from engine.variant.games import whole
from engine.variant.limits import LONGEST_LINE
from engine.variant.lines import bare, decoded, plain_text, spans
from engine.variant.naming import is_outdone, is_text
from engine.variant.quoting import comment_start
from engine.variant.values import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from engine.variant.games import Builtins

    Doubt = tuple[str, tuple[object, ...]] | None  # a fault's code and values

_MOST_WARNINGS = const(8)


def warnings(data: bytes, builtins: Builtins, rules: Rules | None = None) -> list[Fault]:
    """List the warnings, one a line at most. Pass the file's `rules` if it has just been read."""
    doubter = _Doubter(whole(rules or read(data, builtins)), builtins)
    found = []
    for fault in hidden_breaks(data):
        found.append(fault)
        if len(found) == _MOST_WARNINGS:
            break
    broken, data = [fault.line for fault in found], plain_text(data)
    for number, start, end in spans(data):
        if data[start] != 0x23 and number not in broken and len(found) < _MOST_WARNINGS:
            doubt = doubter.line(decoded(data, start, end), data, start, end)
            if doubt:
                found.append(Fault(number, doubt[0], doubt[1]))
    return sorted(found, key=lambda fault: fault.line)


class _Doubter:
    def __init__(self, rules: Rules, builtins: Builtins) -> None:
        self._rules = rules
        self._languages = builtins.languages()
        self._reader = Reader(rules, builtins)

    def line(self, text: str, data: bytes, start: int, end: int) -> Doubt:
        if not text or text[:1] in "#;":
            return None
        if text[:1] == "[":
            return self._hidden_rule(text.replace("[", " ").replace("]", " "), "")
        typed = text.split("=", 1)[0].split(":", 1)[0]
        rest = text[len(typed) + 1 :]
        key, value = self._reader.key(key_name(typed), ""), bare(rest)
        at = comment_start(rest)
        before, comment = (rest[:at], rest[at:]) if at < len(rest) else (rest, "")
        doubt = self._hidden_rule(comment, key)
        if is_text(key):
            quoted = value != before.strip()
            set_apart = before.endswith("  ") or data.find(b"\t", start + len(typed) + 3, end) >= 0
            return doubt or self._text(key, value, quoted, "" if set_apart else comment)
        if end - start > LONGEST_LINE and not comment and text.endswith("..."):
            return "long-line", (LONGEST_LINE,)
        if not doubt and self._continues(key, value, comment):
            return "comment", (comment[:24],)
        return doubt or self._layout(key, value)

    def _text(self, key: str, value: str, quoted: bool, comment: str) -> Doubt:
        kept = self._rules.get(key, "")
        if value and is_outdone(key, self._rules, self._languages):
            return "outdone", (", ".join(key + "_" + it for it in self._languages),)
        if len(value) > len(kept):
            from engine.variant.accents import composed

            if composed(value) != kept:
                return "shortened", (kept[-24:], len(kept))
        if quoted:
            return None
        # `Game #2` and `Fast ; fun` are how people write, and `# note` is how they comment.
        if comment[1:].strip("#; ") and (comment[0] == ";" or comment[1] not in " #"):
            return "comment-in-text", (comment[:24],)
        return self._hidden_rule(value, key)

    def _continues(self, key: str, value: str, comment: str) -> bool:
        """Say whether a comment reads as more of the value, or as another."""
        more = comment[1:].replace("#", ";").split(";")[0]
        if not more.strip() or key not in self._reader.keys:
            return False
        kind = self._reader.keys.key(key).kind
        if kind == "layout" and more[0] != " ":
            more = more.split()[0]  # as in `#1R`, for a card face down
        if self._differs(key, value + " " + more) or self._differs(key, value + ", " + more):
            return True
        return (comment[0] == ";" or kind == "layout") and self._differs(key, more)

    def _layout(self, key: str, value: str) -> Doubt:
        if key not in self._reader.keys or self._reader.keys.key(key).kind != "layout":
            return None
        if not self._rules[key]:
            return None
        cards = value.replace(",", " ").replace("/", " ").replace(".", " ").split()
        dark = [card for card in cards if card != card.upper()]
        if dark and (key == "layout" or len(dark) < len(cards)):
            return "dark-card", (dark[0], dark[0].upper())
        runs = value.split(",")
        if "/" not in value and len(runs) > 1 and all(len(run.split()) > 1 for run in runs):
            return "commas", ()
        return None

    def _hidden_rule(self, text: str, own_key: str) -> Doubt:
        """Look for `key = value` in a text that is not read as rules."""
        pieces = text.replace(":", "=").replace("#", ";").split("=")
        for before, after in zip(pieces, pieces[1:]):
            words = key_name(before.split(";")[-1].split(",")[-1].strip()).split("_")
            value = after.split(";")[0].strip()
            for count in range(min(3, len(words)), 0, -1):
                typed = "_".join(words[-count:])
                key = self._reader.vocabulary().meaning(typed, list(self._rules))
                if key in self._reader.keys and key != own_key:
                    first = value.split(" ")[0].rstrip(",.")
                    if self._differs(key, value) or self._differs(key, first):
                        return "hidden-rule", (typed,)
                    break
        return None

    def _differs(self, key: str, text: str) -> bool:
        """Say whether `text` is a value of `key`, and not the one in force."""
        try:
            return self._reader.value(key, text.strip()) != self._rules[key]
        except VariantError:
            return False
