"""A libre game's rules in words and pictures, from its own keys. Only such a game loads this."""

from __future__ import annotations

from engine import const
from engine.libre.rules.setup import (
    free_moves,
    has_deck,
    has_word,
    marks,
    minds_neighbours,
    one_way,
    pile_of,
    to_place,
    values_in,
)
from engine.libre.rules.words import clauses, number_in
from handheld.families.libre.card_rules import CardRules, crowns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.game import Rules
    from handheld.texts import Texts

_PAGE = const(200)  # letters that are sure to fit a page of the smallest screen


def start_scene(rules: Rules) -> str:
    """Give the whole board at the start as a scene. Cards still to be dealt are backs.

    It has cells that no other scene does, each in upper case for Light and lower for Dark:
    `P` a plain piece, `Q` a crowned one and `H` a hand square.
    """
    files, ranks = map(int, rules["board"].split("x"))
    rows, plain = [["."] * files for _ in range(ranks)], _all_plain(rules)
    light, dark = ("1R", "1r") if has_deck(rules) else ("P", "p")
    for file, rank, mark, seat in marks(rules):
        if mark == "?":
            mark = ("#%" if pile_of(rules, seat) == "deck" else "XO")[seat]
        elif len(mark) == 2 and plain:
            mark = "Q" if mark[1] == "R" else "q"
        rows[rank][file] = {"-": "_", "X": light, "O": dark, "*": "Hh"[seat]}.get(mark, mark)
    return " / ".join(" ".join(row) for row in reversed(rows))


def corner_of_start(rules: Rules) -> str:
    """Give a thumbnail: the start's three cells by three with the most kinds of thing in them.

    Where there are piles, a few of their cards are shown as played.
    """
    rows = [row.split() for row in start_scene(rules).split(" / ")]
    rows = [row + ["_"] * (3 - len(row)) for row in [["_"]] * (3 - len(rows)) + rows]
    best: list[str] = []
    most = -1
    for top in range(len(rows) - 2):
        for left in range(len(rows[-1]) - 2):
            cells = [it for row in rows[top : top + 3] for it in (row[left:] + ["_"] * 3)[:3]]
            interest = 16 * len(set(cells)) - cells.count(".") - 2 * cells.count("_")
            if interest >= most or not best:
                best, most = cells, interest
    if rules["pile"] != "0" and best.count(".") > 5:
        played = ("2R", "1g", "1B") if rules["pile"] == "deck" else ("P", "p", "P")
        empty = [at for at in (7, 8, 4, 5, 1, 6, 3) if best[at] == "."]
        for at, card in zip(empty, played):
            best[at] = card.upper() if rules["players"] == "1" else card
    scene = " / ".join(" ".join(best[at : at + 3]) for at in (0, 3, 6))
    return scene.replace(".", "L") if rules["neighbours"] == "6" else scene


class LibreManual(CardRules):
    start_legend = "libre.start-legend"

    def __init__(self, texts: Texts, rules: Rules) -> None:
        self._marks = marks(rules)
        super().__init__(texts, rules, _all_plain(rules))

    def about(self) -> str:
        """Give the aim of the game, as Light has it, in a few words."""
        for key in ("win", "lose"):
            for words in clauses(self._rules, key):
                return self._say(f"aim-{key}-{words[0]}", number_in(words))
        score = self._rules["score"]
        return self._say("about" if score == "none" else "aim-" + score.replace(" ", "-"))

    def differences(self) -> list[str]:
        return []  # it changes no other game: `details` has all of it

    def steps(self) -> list[tuple[str, str]]:
        return []

    def start(self) -> str:
        return start_scene(self._rules)

    def details(self) -> list[str]:
        """Give all the rules, as paragraphs that each fit a page."""
        rules, say = self._rules, self._say
        topics = [[say("sides" if self._seats == 2 else "alone")], self._board()]
        topics += self._by_side(self._placing) + self._by_side(self._moving)
        topics += [[self._effect(words)] for words in self._effects]
        topics.append(self._taking())
        topics += self._by_side(self._endings) + self._scoring()
        limits = [say("passing"), say("end" if self._moves else "end-full")]
        if self._moves:
            limits.append(self._quiet())
        if self._moves or rules["turn_limit"] != "1000":  # piles run out long before that
            limits.append(self._texts.find("manual.turn_limit").format(rules["turn_limit"]))
        return [page for sentences in topics + [limits] for page in _pages(sentences)]

    def _by_side(self, tell: Callable[[int], list[list[str]]]) -> list[list[str]]:
        """Give the topics that hold for both seats as they are, and the others with their side."""
        light = tell(0)
        dark = tell(1) if self._seats == 2 else light
        topics = []
        for topic in light + [topic for topic in dark if topic not in light]:
            if topic and (topic in light) != (topic in dark):
                first = topic[0][0].lower() + topic[0][1:]
                topic = [self._say("light" if topic in light else "dark", first)] + topic[1:]
            topics.append(topic)
        return topics

    def _board(self) -> list[str]:
        rules = self._rules
        sentences = [self._texts.find("keys.board-is").format(rules["board"])]
        if minds_neighbours(rules):
            sentences.append(self._say("neighbours-" + rules["neighbours"]))
        return sentences

    def _placing(self, seat: int) -> list[list[str]]:
        rules, say = self._rules, self._say
        pile = pile_of(rules, seat)
        if pile == "0":
            return []
        own = [mark for _, _, mark, side in self._marks if side == seat]
        supply = [say("deck", rules["values"]) if pile == "deck" else say("pile", pile)]
        if "?" in own:
            supply.append(say("dealt", own.count("?")))
        if not to_place(rules, seat):
            return [supply]
        if "*" in own:
            supply.append(say("hand", own.count("*")))
        after = [say("then-move")] if clauses(self._rules, "move", seat) else []
        return [supply, self._where(seat) + after]

    def _moving(self, seat: int) -> list[list[str]]:
        moves = [self._move(words) for words in clauses(self._rules, "move", seat)]
        return [[self._say("move")]] * (bool(moves) and not to_place(self._rules, seat)) + moves

    def _effect(self, words: list[str]) -> str:
        if words[0] == "promote":
            return self._say("crown" if self._plain else "promote", words[1])
        number = number_in(words)
        pattern = "exactly" if words[1] == "flanked" and number else words[1]
        return self._say(words[0], self._say("in-" + pattern, number))

    def _taking(self) -> list[str]:
        """Say what can be taken, and what a combination is."""
        rules, find, sentences = self._rules, self._texts.find, []
        if rules["capture"] not in ("any", "none"):
            sentences.append(self._say("prey-" + rules["capture"]))
        if "combination" in rules["effect"]:
            kinds = [find("keys.combinations-" + it) for it in rules["combinations"].split(", ")]
            sentences.append(self._say("combination", rules["combination_length"]))
            sentences.append(find("manual.combinations").format(", ".join(kinds)))
            sentences += [find("manual.sequence")] * ("sequence" in rules["combinations"])
        return sentences + [self._say("must")] * (rules["must"] == "yes")

    def _endings(self, seat: int) -> list[list[str]]:
        topics = []
        for key in ("win", "lose"):
            for words in clauses(self._rules, key, seat):
                name = words[0] + ("-2" if seat and words[0] == "connect" else "")
                name += "-0" if words == ["left", "0"] else ""
                topics.append([self._say(key, self._say("if-" + name, number_in(words)))])
        return topics

    def _quiet(self) -> str:
        """Say how many quiet turns end the game, and what else keeps a turn from being one."""
        rules, say = self._rules, self._say
        advances = any(
            has_word(words, "ahead slant") and values_in(words) & one_way(rules, seat)
            for seat in range(self._seats)
            for words in free_moves(rules, seat)
        )
        progress = [say("quiet-advance")] * advances
        progress += [say("quiet-crown" if self._plain else "quiet-promote")] * bool(self._crowns)
        limit = say("quiet", rules["quiet_limit"])
        return limit + " " + say("quiet-also", self._either(progress)) if progress else limit

    def _scoring(self) -> list[list[str]]:
        rules, say = self._rules, self._say
        kind, solo = rules["score"].split()[-1], "-alone" * (self._seats == 1)
        if kind == "none":
            return [[say("unscored" + solo)]]
        best = say(("lower" if "fewest" in rules["score"] else "higher") + solo)
        topics = [[say("score-" + kind), best]]
        hands = clauses(rules, "points") if kind in ("lines", "files") else []
        if hands:
            listed = ", ".join(say("hand-" + name) + " " + points for name, points in hands)
            topics.append([say("points", listed), say("best-hand")])
            if "run" in rules["points"] or "flush" in rules["points"]:
                topics.append([say("closed")])
        return topics


def _all_plain(rules: Rules) -> bool:
    """Say whether a game has no card but plain pieces and crowned ones."""
    named = [mark for _, _, mark, _ in marks(rules) if len(mark) == 2]
    return not has_deck(rules) and all(
        mark[1] in "Rr" and mark[0] in crowns(rules) for mark in named
    )


def _pages(sentences: list[str]) -> list[str]:
    pages: list[str] = []
    for sentence in sentences:
        if pages and len(pages[-1]) + len(sentence) < _PAGE:
            pages[-1] += " " + sentence
        else:
            pages.append(sentence)
    return pages
