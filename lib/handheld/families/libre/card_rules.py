"""How one card of a libre game is played, in words.

Each word of the file has a fragment in `libre.txt`, where `@` stands for "card", "stone" or the
like, and `%` for "capture" or "flip". In Spanish each such noun is feminine. A piece's own name may
be of either gender, so no fragment has a word that must agree with it. In `[a|b|c]`, the first
is for cards that have owners, the second for a shared pile, and the third, if any, for a solitaire.
"""

from __future__ import annotations

from engine.cards import FACE_UP
from engine.libre.rules.topics import all_effects, crowns, moves_by
from engine.libre.rules.words import MANNERS, MOVES, PLACES, clauses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from engine.libre.rules.position import Position
    from handheld.texts import Texts


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def rules_of_card(texts: Texts, game: Position, source: int) -> list[str]:
    """Say how the mover may now play the card on `source`, or else the one in hand."""
    from handheld.families.libre.refusing import card_at_issue, noun_of

    card, noun, step = card_at_issue(game, source), noun_of(game), game.step(game.turn())
    placing = step & PLACES > 0 and not (step & MOVES and game.cells[source] & FACE_UP)
    return CardRules(texts, game.rules, noun).for_card(game.turn() & game.sided, card, placing)


class CardRules:
    """`noun` is "card", or else all that is played is pieces, and it is what they are called."""

    def __init__(self, texts: Texts, rules: Rules, noun: str) -> None:
        self._texts = texts
        self._rules = rules
        self._shared = rules["pile"] == "shared"
        self._sides = 1 if self._shared else int(rules["players"])
        self._crowns = crowns(rules)
        self._plain = noun != "card"
        self._noun = texts.find("pieces." + noun)
        self._start = " ".join([rules[key] for key in rules if key.startswith("rank_")]).split()
        self._alike = self._plain and not self._crowns and max(map(len, self._start + ["X"])) == 1
        moves = [words for seat in range(self._sides) for words in clauses(rules, "move", seat)]
        self._moves = bool(moves)
        self._landing = any(map(self._lands, moves))
        self._stepped = "turn" in rules or "turn_2" in rules or "first_turn" in rules
        verbs = " ".join(map(" ".join, all_effects(rules) + moves)).split()
        takes = self._landing or "take" in verbs or "jump" in verbs or "down" in verbs
        if "flip" in verbs:
            verb = "both" if takes or "clear" in verbs else "flip"
        else:
            verb = "clear" if "clear" in verbs and not takes else "take"
        self._verb = texts.find("libre.verb-" + verb)

    def for_card(self, seat: int, card: int, placing: bool) -> list[str]:
        """Give the sentences that say where a seat may place a card, or how `card` moves."""
        if placing:
            sentences = self._where(seat)
        else:
            ways = [it for it in clauses(self._rules, "move", seat) if moves_by(card, it)]
            sentences = [it for topic in self._ways(seat, ways) for it in topic]
            sentences += [self._say("lands")] * any(map(self._lands, ways))
        return sentences + self._must() if sentences else [self._say("fixed")]

    def _must(self) -> list[str]:
        must = self._rules["must"]
        if must == "no":
            return []
        return [self._say("must-yes")] * (must != "yes") + [self._say("must-" + must)]

    def _goal(self, seat: int) -> str:
        return self._say("your-target" if "target" + "_2" * seat in self._rules else "far-row")

    def _say(self, key: str, *values: object) -> str:
        return self._worded(key).replace("%", self._verb).format(*values)

    def _worded(self, key: str) -> str:
        """Give a fragment with this game's noun, and with or without owners."""
        text, *rest = self._texts.find("libre." + key).split("[")
        for part in rest:
            inside, after = part.split("]")
            choices = (inside + "|").split("|")
            solo = self._sides == 1 and len(choices) > 3
            text += choices[1 if self._shared else 2 * solo] + after
        return text.replace("@", self._noun)

    def _listed(self, parts: list[str], joint: str = "or") -> str:
        return self._say(joint, ", ".join(parts[:-1]), parts[-1]) if parts[1:] else parts[0]

    def _where(self, seat: int) -> list[str]:
        say, words = self._say, clauses(self._rules, "place", seat)[0]
        more = [word for word in words if word in ("cover", "discard")]
        limits = [say("on-" + word) for word in words if word not in more + ["anywhere"]]
        square = say("on-empty", self._listed(limits, "and")) if limits else say("on-any")
        if words[: len(words) - len(more)] == ["drop"] and not self._stepped:
            first = say("drop")
        else:
            first = say("placed" if self._stepped else "place", square)
        cover = "cover-down" if self._rules["capture"] == "none" else "cover"
        return [first] + [say("place-" + word.replace("cover", cover)) for word in more]

    def _lands(self, words: list[str]) -> bool:
        """Say whether a way of moving may end on any prey."""
        harmless = any(word in words for word in ("jump", "hop", "empty", "down"))
        return not harmless and self._rules["capture"] != "none"

    def _ways(self, seat: int, ways: list[list[str]]) -> list[list[str]]:
        """Give a topic for each kind of card, which is named only for its first way of moving."""
        topics: list[list[str]] = []
        last = ""
        for words in ways:
            values = [word for word in words if word.isdigit()]
            subject = self._subject(seat, values)
            if subject != last:
                topics.append([])
            said = self._say("it-also") if subject == last else capitalised(subject)
            topics[-1] += self._move(seat, said, words[len(values) :])
            last = subject
        return topics

    def _move(self, seat: int, subject: str, words: list[str]) -> list[str]:
        say, way = self._say, words[0]
        manners = [word for word in words if word in MANNERS.split()]
        directions, near, far = words[1 : len(words) - len(manners)], "", ""
        kind = directions.pop(0) if "long" in directions else way
        if way == "leap":
            near, far = directions[0].split("x")
            line = ["straight"] if near == "0" else ["diagonal"] if near == far else []
            kind = "step" if far == "1" else "leap-line" if line else way
            forward = ["forward"] if directions[1:] else []
            directions = (
                ["ahead" if near == "0" else "slant"] if forward and line else line or forward
            )
        elif way == "hop" and self._alike:
            kind = "hop-alike"
        toward = " " + self._listed([say("to-" + it) for it in directions]) if directions else ""
        sentence = say("way-" + kind, subject, toward, far, near)
        for manner in ("empty", "down", "taking") if way != "jump" else ():
            if manner in manners and (manner != "empty" or (self._landing and way != "hop")):
                sentence = say(manner, sentence)
        sentences = [sentence + "."] + [say("passes-own")] * (way == "count" and self._sides == 2)
        for manner in manners:
            if manner in ("again", "onward"):
                forced = way == "jump" and self._rules["must"] != "no"
                chain = say("chain-must" if forced else "chain-" + way)
                sentences.append(chain + "." if manner == "again" else say(manner, chain))
            elif manner == "out":
                sentences.append(say("out-track" if way == "track" else "out", self._goal(seat)))
        return sentences

    def _subject(self, seat: int, values: list[str]) -> str:
        """Name the cards of these values, or any card: "a knight", "the fox", "a card"."""
        if not values:
            return self._called(seat, "1") * self._alike or self._say("subject")
        names = [self._called(seat, value) for value in values]
        if all(names):
            return self._listed([it for at, it in enumerate(names) if it not in names[:at]])
        if self._plain and values in (["1"], self._crowns):
            return self._say("subject-plain" if values == ["1"] else "subject-crowned")
        return self._say("subject-values", self._listed(values))

    def _called(self, seat: int, value: str) -> str:
        article = "the" if self._is_unique(seat, value) else "a"
        return self._name(seat << 5 | int(value) - 1, article)

    def _is_unique(self, seat: int, value: str) -> bool:
        """Say whether a seat has just one card of a value, and can never have another."""
        own = [value + suit for suit in ("R G Y B", "r g y b")[seat].split()]
        count = sum(it in own or (it == "XO"[seat] and value == "1") for it in self._start)
        rules = self._rules
        piled = rules["pile"] + rules.get("pile_2", "") not in ("0", "00")
        flips = any("flip" in words for words in all_effects(rules))
        return count == 1 and not (piled or flips) and value > max(self._crowns + [""])

    def _name(self, card: int, article: str) -> str:
        if "pieces" not in self._rules and "pieces_2" not in self._rules:
            return ""
        from handheld.families.libre.names import name_of

        return name_of(self._texts, self._rules, card, article)
