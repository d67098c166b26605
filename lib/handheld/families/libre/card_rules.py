"""How one card of a libre game is played, in words. It is small enough to load beside the game.

Each word of the file has a fragment in `libre.txt`, where `@` stands for "card" or "piece",
and `%` for "take" or "flip". The subject is always one card or the reader, so no words need agree.
In `[your|the]`, the first is for cards that have owners, and the second for a shared pile.
"""

from __future__ import annotations

from engine.cards import FACE, FACE_DOWN, FACE_UP, VALUE, owner
from engine.libre.rules.words import BLOCKS, MANNERS, MOVES, OVER_A_CARD, PLACES, clauses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from engine.libre.rules.position import Position
    from handheld.texts import Texts


def all_effects(rules: Rules) -> list[list[str]]:
    return clauses(rules, "effect") + clauses(rules, "effect", int(rules["players"]) - 1)


def crowns(rules: Rules) -> list[str]:
    return sorted({words[-1] for words in all_effects(rules) if "promote" in words})


def rules_of_card(texts: Texts, game: Position, source: int) -> list[str]:
    """Say how the card on `source`, or else the one in hand, is played now by the mover."""
    seat, card = game.turn() & game.sided, game.card_on(source) or game.in_hand()
    step = game.step(game.turn())
    if step & BLOCKS or not card or (game.owned and owner(card) != seat):
        return []
    cards = map(game.card_on, game.grid.squares)
    plain = bool(game.piece(card)) and all(game.piece(it) for it in cards if it & FACE)
    placing = step & PLACES > 0 and not (step & MOVES and game.cells[source] & FACE_UP)
    return CardRules(texts, game.rules, plain).for_card(seat, card, placing)


def _moves_by(card: int, words: list[str]) -> bool:
    if card & FACE_DOWN:  # its value is a secret
        return not words[0].isdigit() and words[0] not in ("pips", "hop")
    return not words[0].isdigit() or str((card & VALUE) + 1) in words


class CardRules:
    """In a `plain` game there is no card but plain pieces and crowned ones."""

    def __init__(self, texts: Texts, rules: Rules, plain: bool) -> None:
        self._texts = texts
        self._rules = rules
        self._shared = rules["pile"] == "shared"
        self._sides = 1 if self._shared else int(rules["players"])
        self._crowns = crowns(rules)
        self._plain = plain
        self._noun = texts.find("libre.piece" if self._plain else "libre.card")
        self._moves = any(clauses(rules, "move", seat) for seat in range(self._sides))
        self._stepped = "turn" in rules or "turn_2" in rules or "first_turn" in rules
        verbs = " ".join(map(" ".join, all_effects(rules)))
        takes = self._moves or "take" in verbs or "clear" in verbs
        verb = "take" if "flip" not in verbs else "both" if takes else "flip"
        self._verb = texts.find("libre.verb-" + verb)

    def for_card(self, seat: int, card: int, placing: bool) -> list[str]:
        """Give the sentences that say where a seat may place a card, or how `card` moves."""
        if placing:
            sentences = self._where(seat)
        else:
            sentences = []
            for words in clauses(self._rules, "move", seat):
                if _moves_by(card, words):
                    sentences += self._move(seat, words)
        if self._rules["must"] != "no" and sentences:
            sentences.append(self._say("must-" + self._rules["must"]))
        return sentences or [self._say("fixed")]

    def _goal(self, seat: int) -> str:
        return self._say("your-target" if "target" + "_2" * seat in self._rules else "far-row")

    def _say(self, key: str, *values: object) -> str:
        return self._worded(key).format(*values).replace("%", self._verb)

    def _worded(self, key: str) -> str:
        """Give a fragment with this game's noun, and with or without owners."""
        text, *rest = self._texts.find("libre." + key).split("[")
        for part in rest:
            choice, after = part.split("]")
            text += (choice + "|").split("|")[self._shared] + after
        return text.replace("@", self._noun)

    def _either(self, parts: list[str]) -> str:
        return self._say("or", ", ".join(parts[:-1]), parts[-1]) if parts[1:] else parts[0]

    def _where(self, seat: int) -> list[str]:
        words = clauses(self._rules, "place", seat)[0]
        first = "placed" if self._stepped else "place"
        if all(word in ("anywhere", "cover", "discard") for word in words):
            first += "-anywhere"
        if self._rules["capture"] == "none":
            words = ["cover-down" if word == "cover" else word for word in words]
        return [self._say(first)] + [self._say("place-" + it) for it in words if it != "anywhere"]

    def _move(self, seat: int, words: list[str]) -> list[str]:
        say = self._say
        values = [word for word in words if word.isdigit()]
        way = words[len(values)]
        manners = [word for word in words if word in MANNERS.split()]
        directions = words[len(values) + 1 : len(words) - len(manners)]
        if way == "leap":
            size = directions[0]
            sentence = say("way-leap", self._subject(values), size[2:], size[:1])
            directions = ["forward"] * len(directions[1:])
        else:
            kind = directions.pop(0) if "long" in directions else way
            sentence = say("way-" + kind, self._subject(values))
        if directions:
            sentence += ", " + self._either([say("to-" + word) for word in directions])
        sentences = [sentence + "."]
        if way == "count" and self._sides == 2:
            sentences.append(say("passes-own"))
        if way not in OVER_A_CARD.split() and "down" not in manners:
            lands = "empty" not in manners and self._rules["capture"] != "none"
            sentences.append(say("lands" if lands else "empty"))
        for manner in manners:
            if manner in ("again", "onward"):
                forced = way == "jump" and self._rules["must"] != "no"
                sentences.append(say(manner, say("chain-must" if forced else "chain-" + way)))
            elif manner == "out" and way == "track":
                sentences.append(say("out-track"))
            elif manner != "empty":
                sentences.append(say(manner, self._goal(seat)))
        return sentences

    def _subject(self, values: list[str]) -> str:
        if not values:
            return self._say("subject")
        if self._plain and values == ["1"]:
            return self._say("subject-plain")
        if self._plain and values == self._crowns:
            return self._say("subject-crowned")
        return self._say("subject-values", self._either(values))
