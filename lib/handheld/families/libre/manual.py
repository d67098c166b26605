"""A libre game's rules in words and pictures, from its own keys. Only such a game loads this."""

from __future__ import annotations

from engine import const
from engine.libre.rules.facts import (
    areas,
    covers,
    defers_taking,
    free_moves,
    has_backs,
    has_deck,
    has_word,
    marks,
    minds_neighbours,
    one_way,
    pile_of,
    reveals,
    side_count,
    sides,
    to_place,
    values_in,
    without_values,
)
from engine.libre.rules.words import clauses, number_in
from handheld.families.libre.card_rules import CardRules, all_effects, crowns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.game import Rules
    from handheld.texts import Texts

_PAGE = const(200)  # letters that are sure to fit a page of the smallest screen
_MOST_AREAS = const(12)


def start_scene(rules: Rules) -> str:
    """Give the whole board at the start as a scene. Cards still to be dealt are backs.

    It has cells that no other scene does, each in upper case for Light and lower for Dark:
    `P` a plain piece, `Q` a crowned one, `F` a face-down card and `H` a hand square.
    """
    files, ranks = map(int, rules["board"].split("x"))
    rows, plain = [["."] * files for _ in range(ranks)], _all_plain(rules)
    light, dark = ("1R", "1r") if has_deck(rules) else ("P", "p")
    for file, rank, mark, seat in marks(rules):
        if mark == "?":
            mark = ("XO" if pile_of(rules, seat).isdigit() else "#%")[seat]
        elif mark[:1] in "!(":
            mark = "Ff"[seat if mark == "!" else mark != mark.upper()]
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
        played = ("2R", "1g", "1B") if has_deck(rules) else ("P", "p", "P")
        empty = [at for at in (7, 8, 4, 5, 1, 6, 3) if best[at] == "."]
        for at, card in zip(empty, played):
            best[at] = card.upper() if side_count(rules) == 1 else card
    scene = " / ".join(" ".join(best[at : at + 3]) for at in (0, 3, 6))
    return scene.replace(".", "L") if rules["neighbours"] == "6" else scene


class LibreManual(CardRules):
    start_legend = "libre.start-legend"

    def __init__(self, texts: Texts, rules: Rules) -> None:
        self._marks = marks(rules)
        self._seats = int(rules["players"])
        super().__init__(texts, rules, _all_plain(rules))

    def about(self) -> str:
        """Give the aim of the game, as Light has it, in a few words."""
        for key in ("win", "lose"):
            for words in clauses(self._rules, key):
                name = _condition(words)
                name = "target" if name == "reach" and "target" in self._rules else name
                return self._say(f"aim-{key}-{name}", number_in(words))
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
        topics = [[say("sides" if self._seats > 1 else "alone")], self._board()]
        topics += self._by_side(self._target) + self._marked() + self._backs()
        topics += [self._dice()] + self._by_side(self._track)
        if self._stepped:
            topics += self._by_side(self._turn) + self._steps()
        topics += self._by_side(self._placing) + self._by_side(self._moving)
        topics += self._by_side(self._effects) + [self._taking()] + self._more_turns()
        topics += self._by_side(self._endings) + [[say("reply")] * ("reply" in rules)]
        topics += [[say("others-win")] * (self._seats > 2 and rules["lose"] != "none")]
        topics += self._scoring()
        fills = not (self._moves or covers(rules) or reveals(rules))
        limits = [say("passing"), say("end-full" if fills else "end")]
        dawdles = self._moves or "dice" in rules
        if dawdles:
            limits += self._quiet()
        if dawdles or "captured" in rules or rules["turn_limit"] != "1000":  # or the piles run out
            limits.append(self._texts.find("manual.turn_limit").format(rules["turn_limit"]))
        return [page for sentences in topics + [limits] for page in _pages(sentences)]

    def _by_side(self, tell: Callable[[int], list[list[str]]]) -> list[list[str]]:
        """Give the topics that hold for both seats as they are, and the others with their side."""
        light = tell(0)
        dark = tell(1) if self._sides == 2 else light
        topics = []
        for topic in light + [topic for topic in dark if topic not in light]:
            if topic and (topic in light) != (topic in dark):
                first = _continuing(topic[0])
                topic = [self._say("light" if topic in light else "dark", first)] + topic[1:]
            topics.append(topic)
        return topics

    def _board(self) -> list[str]:
        rules = self._rules
        sentences = [self._texts.find("keys.board-is").format(rules["board"])]
        if minds_neighbours(rules):
            sentences.append(self._say("neighbours-" + rules["neighbours"]))
        return sentences

    def _squares(self, key: str) -> str:
        return _listed(areas(self._rules, key))

    def _target(self, seat: int) -> list[list[str]]:
        squares = self._squares("target" + "_2" * seat)
        return [[self._say("target", squares, self._say(f"target-{seat}"))]] if squares else []

    def _marked(self) -> list[list[str]]:
        rules, say, topics = self._rules, self._say, []
        if "safe" in rules:
            topics.append([say("safe", self._squares("safe"))])
        if "reserved" in rules:
            values = self._values(rules["reserved"].split())
            topics.append([say("reserved", self._squares("reserved"), values)])
            if any("flanked" in words for words in all_effects(rules)):
                topics[-1].append(say("reserved-flanks"))
        return topics

    def _backs(self) -> list[list[str]]:
        rules, say = self._rules, self._say
        if not has_backs(rules):
            return []
        squares = [chr(0x61 + it[0]) + str(it[1] + 1) for it in self._marks if it[2][:1] in "!("]
        prey = self._covering("back-prey") if covers(rules) else say("back-prey")
        return [[say("backs", _listed(squares))], [prey] + [say("back-moves")] * self._moves]

    def _covering(self, key: str) -> str:
        """Say of covering what a fragment says of taking."""
        return self._worded(key).replace("%", self._say("verb-cover"))

    def _dice(self) -> list[str]:
        say, dice = self._say, self._rules.get("dice", "").split()
        if not dice:
            return []
        told = dice[:1] if len(set(dice)) == 1 else dice
        faces = [say("faces", die[:1], die[-1:]) for die in told]
        shown = say("and", ", ".join(faces[:-1]), faces[-1]) if faces[1:] else faces[0]
        sentence = say("dice", len(dice), shown) if dice[1:] else say("dice-one", shown)
        return [sentence] + [say("zero")] * all(die[:1] == "0" for die in dice)

    def _track(self, seat: int) -> list[list[str]]:
        squares = self._squares("track_2" if seat and "track_2" in self._rules else "track")
        return [[self._say("track", squares)]] if squares else []

    def _values(self, words: list[str]) -> str:
        """Name the values that a clause begins with."""
        return self._either(words[: len(words) - len(without_values(words))])

    def _turn(self, seat: int) -> list[list[str]]:
        return [[self._say("turn", self._in_order(clauses(self._rules, "turn", seat)))]]

    def _in_order(self, steps: list[list[str]]) -> str:
        told = ""
        for words in steps or [["usual"]]:
            name = "-".join(word for word in words if word != "may")
            name += "-one" * (name == "roll" and " " not in self._rules["dice"])
            step = self._say("step-" + name)
            step = self._say("may", step) if "may" in words else step
            told = self._say("then", told, step) if told else step
        return told

    def _steps(self) -> list[list[str]]:
        """Say what else there is to know of the steps of a turn."""
        rules, say = self._rules, self._say
        first = clauses(rules, "first_turn")
        topics = [[say("first-turn", self._in_order(first))] if first else []]
        if first[1:] or "," in rules.get("turn", "") + rules.get("turn_2", ""):
            topics.append([say("skipped")])
        topics.append([say("revealed")] * reveals(rules))
        walls = [
            say("block-" + way, directions and self._either([say("to-" + it) for it in directions]))
            for way, *directions in clauses(rules, "block")
        ]
        return topics + [[say("block")] + walls] * bool(walls)

    def _more_turns(self) -> list[list[str]]:
        rules, say = self._rules, self._say
        bonus = [say("bonus-taking")] * ("taking" in rules.get("bonus", ""))
        if areas(rules, "bonus"):
            bonus.append(say("bonus", self._squares("bonus")))
        mirrored = any("connect" in words for words in sides(rules, "win") + sides(rules, "lose"))
        swap = say("swap", say("swap-mirror" if mirrored else "swap-same"))
        return [bonus, [swap] * ("swap" in rules)]

    def _placing(self, seat: int) -> list[list[str]]:
        rules, say = self._rules, self._say
        pile = pile_of(rules, seat)
        if pile == "0" and "captured" not in rules:
            return []
        own = [mark for _, _, mark, side in self._marks if side == seat]
        supply = [say("pile", pile) if pile.isdigit() else say("deck", rules["values"])]
        if pile == "0":  # it has only what is taken
            supply = []
        if "?" in own or "!" in own:
            supply.append(say("dealt", own.count("?") + own.count("!")))
        if not (to_place(rules, seat) or "captured" in rules):
            return [supply]
        if "*" in own:
            supply.append(say("hand-secret" if "hand" in rules else "hand", own.count("*")))
        after = [say("smothered")] * any("surrounded" in words for words in all_effects(rules))
        after += [say("then-move")] if clauses(rules, "move", seat) and not self._stepped else []
        return [supply, self._where(seat) + after]

    def _moving(self, seat: int) -> list[list[str]]:
        moves = [self._move(seat, words) for words in clauses(self._rules, "move", seat)]
        only_moves = moves and not (self._stepped or to_place(self._rules, seat))
        return [[self._say("move")]] * bool(only_moves) + moves

    def _effects(self, seat: int) -> list[list[str]]:
        return [
            [self._narrowed(words, self._effect(seat, without_values(words)))]
            for words in clauses(self._rules, "effect", seat)
        ]

    def _narrowed(self, words: list[str], sentence: str) -> str:
        """Give a clause's sentence, after the values that it is for."""
        if not words[0].isdigit():
            return sentence
        return self._say("for-values", self._values(words)) + " " + _continuing(sentence)

    def _effect(self, seat: int, words: list[str]) -> str:
        if words[0] == "promote":
            ends = self._say("move-ends" if self._stepped else "turn-ends")
            return self._say(
                "crown" if self._plain else "promote", words[1], self._goal(seat), ends
            )
        number = number_in(words)
        pattern = "exactly" if words[1] == "flanked" and number else words[1]
        return self._say(words[0], self._say("in-" + pattern, number))

    def _taking(self) -> list[str]:
        """Say what can be taken, and what a combination is."""
        rules, find, sentences = self._rules, self._texts.find, []
        effects = " ".join(map(" ".join, all_effects(rules))).split()
        if rules["capture"] not in ("any", "none"):
            prey = "prey-" + rules["capture"]
            sentences += [self._covering(prey)] * covers(rules)
            sentences += [self._say(prey)] * (has_word(effects, "take flip") or not covers(rules))
        sentences += [self._say("stacks")] * (covers(rules) and has_word(effects, "take clear"))
        sentences += [self._say("returned")] * ("captured" in rules)
        if "combination" in effects:
            kinds = [find("keys.combinations-" + it) for it in rules["combinations"].split(", ")]
            sentences.append(self._say("combination", rules["combination_length"]))
            sentences.append(find("manual.combinations").format(", ".join(kinds)))
            sentences += [find("manual.sequence")] * ("sequence" in rules["combinations"])
        if defers_taking(rules) and any("jump" in words for words in sides(rules, "move")):
            sentences.append(self._say("deferred"))
        if rules["must"] != "no":
            sentences.append(self._say("must-" + rules["must"]))
        return sentences

    def _endings(self, seat: int) -> list[list[str]]:
        topics = []
        for key in ("win", "lose"):
            for words in clauses(self._rules, key, seat):
                name = _condition(words)
                name += "-2" if seat and name == "connect" else ""
                name += "-0" if words == ["left", "0"] else ""
                name += (
                    "-target" if name == "cross" and "target" + "_2" * seat in self._rules else ""
                )
                condition = self._say("if-" + name, number_in(words), self._goal(seat))
                topics.append([self._narrowed(words, self._say(key, condition))])
        return topics

    def _quiet(self) -> list[str]:
        """Say how many quiet turns end the game, and what else keeps a turn from being one."""
        rules, say = self._rules, self._say
        advances = any(
            has_word(words, "ahead slant") and values_in(words) & one_way(rules, seat)
            for seat in range(self._sides)
            for words in free_moves(rules, seat)
        )
        progress = [say("quiet-advance")] * advances
        progress += [say("quiet-crown" if self._plain else "quiet-promote")] * bool(self._crowns)
        progress += [say("quiet-out")] * any("out" in words for words in sides(rules, "move"))
        progress += [say("quiet-track")] * any("track" in words for words in sides(rules, "move"))
        progress += [say("quiet-block")] * ("block" in rules)
        progress += [say("quiet-reveal")] * reveals(rules)
        limit = say("quiet", rules["quiet_limit"])
        also = [say("quiet-also", self._either(progress))] if progress else []
        return _pages([limit] + also)

    def _scoring(self) -> list[list[str]]:
        rules, say = self._rules, self._say
        kind, solo = rules["score"].split()[-1], "-alone" * (self._seats == 1)
        if kind == "none":
            return [[say("unscored" + solo)]]
        best = say(("lower" if "fewest" in rules["score"] else "higher") + solo)
        topics = [[say("score-" + kind), best] + [say("tied")] * (self._seats > 2)]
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
    return not (has_deck(rules) or has_backs(rules)) and all(
        mark[1] in "Rr" and mark[0] in crowns(rules) for mark in named
    )


def _condition(words: list[str]) -> str:
    return without_values(words)[0] + "-down" * ("down" in words)


def _listed(squares: list[str]) -> str:
    """Name as many as leave room on a page: the board shows them all."""
    return ", ".join(squares[:_MOST_AREAS] + ["…"] * (len(squares) > _MOST_AREAS))


def _continuing(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]


def _pages(sentences: list[str]) -> list[str]:
    pages: list[str] = []
    for sentence in sentences:
        if pages and len(pages[-1]) + len(sentence) < _PAGE:
            pages[-1] += " " + sentence
        else:
            pages.append(sentence)
    return pages
