"""How one card of a libre game is played, in words. It is small enough to load beside the game.

Each word of the file has a fragment in `libre.txt`, where `@` stands for "card" or "piece",
and `%` for "take" or "flip". The subject is always one card or the reader, so no words need agree.
"""

from __future__ import annotations

from engine.cards import FACE, VALUE, owner
from engine.libre.rules.words import MANNERS, OVER_A_CARD, TO_PLACE, clauses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from engine.game import Rules
    from handheld.texts import Texts


def crowns(rules: Rules) -> list[str]:
    return [words[1] for words in clauses(rules, "effect") if words[0] == "promote"]


def rules_of_card(texts: Texts, game: BoardGame, card: int) -> list[str]:
    """Say how `card` is played now, if it is the mover's."""
    seat = game.turn()
    if not card or owner(card) != seat:
        return []
    cards = map(game.card_on, game.grid.squares)
    plain = bool(game.piece(card)) and all(game.piece(it) for it in cards if it & FACE)
    return CardRules(texts, game.rules, plain).for_card(seat, card, game.cells[TO_PLACE + seat] > 0)


class CardRules:
    """In a `plain` game there is no card but plain pieces and crowned ones."""

    def __init__(self, texts: Texts, rules: Rules, plain: bool) -> None:
        self._texts = texts
        self._rules = rules
        self._seats = int(rules["players"])
        self._effects = clauses(rules, "effect")
        self._crowns = crowns(rules)
        self._plain = plain
        self._noun = texts.find("libre.piece" if self._plain else "libre.card")
        self._moves = any(clauses(rules, "move", seat) for seat in range(self._seats))
        verbs = [words[0] for words in self._effects]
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
                if not words[0].isdigit() or str((card & VALUE) + 1) in words:
                    sentences += self._move(words)
        if self._rules["must"] == "yes" and sentences:
            sentences.append(self._say("must"))
        return sentences or [self._say("fixed")]

    def _say(self, key: str, *values: object) -> str:
        text = self._texts.find("libre." + key).format(*values)
        return text.replace("@", self._noun).replace("%", self._verb)

    def _either(self, parts: list[str]) -> str:
        return self._say("or", ", ".join(parts[:-1]), parts[-1]) if parts[1:] else parts[0]

    def _where(self, seat: int) -> list[str]:
        words = clauses(self._rules, "place", seat)[0]
        if words == ["anywhere"]:
            return [self._say("place-anywhere")]
        return [self._say("place")] + [self._say("place-" + word) for word in words]

    def _move(self, words: list[str]) -> list[str]:
        say = self._say
        values = [word for word in words if word.isdigit()]
        way = words[len(values)]
        manners = [word for word in words if word in MANNERS.split()]
        directions = words[len(values) + 1 : len(words) - len(manners)]
        sentence = say("way-" + way, self._subject(values))
        if directions:
            sentence += ", " + self._either([say("to-" + word) for word in directions])
        sentences = [sentence + "."]
        if way == "count" and self._seats == 2:
            sentences.append(say("passes-own"))
        if way not in OVER_A_CARD.split():
            lands = "empty" not in manners and self._rules["capture"] != "none"
            sentences.append(say("lands" if lands else "empty"))
        for manner in manners:
            if manner in ("again", "onward"):
                forced = way == "jump" and self._rules["must"] == "yes"
                sentences.append(say(manner, say("chain-must" if forced else "chain-" + way)))
            elif manner != "empty":
                sentences.append(say(manner))
        return sentences

    def _subject(self, values: list[str]) -> str:
        if not values:
            return self._say("subject")
        if self._plain and values == ["1"]:
            return self._say("subject-plain")
        if self._plain and values == self._crowns:
            return self._say("subject-crowned")
        return self._say("subject-values", self._either(values))
