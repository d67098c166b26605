"""A libre game's rules in words, from its own keys. Only such a game loads this.

They go as a person would explain the game: the goal, a turn, what comes of it, and the end.
"""

from __future__ import annotations

from engine import const
from engine.cards import IDENTITY, named
from engine.libre.rules.facts import (
    areas,
    cloth_of,
    common_noun,
    covers,
    defers_taking,
    free_moves,
    has_backs,
    has_deck,
    has_word,
    marks,
    minds_neighbours,
    one_way,
    pictures,
    pile_of,
    pile_size,
    reveals,
    sides,
    to_place,
    values_in,
    without_values,
)
from engine.libre.rules.topics import all_effects
from engine.libre.rules.words import clauses, number_in
from handheld.families.libre.card_rules import CardRules, capitalised
from handheld.families.libre.scenes import all_plain, dressed, start_scene
from handheld.families.templates import own_sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.game import Rules
    from handheld.texts import Texts

_PAGE = const(200)  # letters that are sure to fit a page of the smallest screen
_MOST_AREAS = const(12)
_USUAL_QUIET = const(60)
_OWN_WORDING = "left-0 left-1 out-1 taken-1"  # where the number changes the sentence
_DEFEATS = "stuck lost lost-all lost-only lost-down left-0"  # which read best as the rival's goal


class LibreManual(CardRules):
    start_legend = ""  # it depends on what the start has

    def __init__(self, texts: Texts, rules: Rules) -> None:
        self._marks = marks(rules)
        self._seats = int(rules["players"])
        self._on_screen = False
        noun = (common_noun(rules) or "named") if _has_only_pieces(rules) else "card"
        super().__init__(texts, rules, noun)

    def about(self) -> str:
        """Give the aim of the game, as Light has it, in a few words."""
        for key in ("win", "lose"):
            for words in clauses(self._rules, key):
                name = self._condition(0, words).replace("-only", "").replace("lost-all", "left-0")
                name = "target" if name == "reach" and "target" in self._rules else name
                number = number_in(words)
                called = name == "lost" and self._name(number - 1, "")
                return self._say(f"aim-{key}-{name}", called or number)
        score = self._rules["score"]
        return self._say("about" if score == "none" else "aim-" + score.replace(" ", "-"))

    def differences(self) -> list[str]:
        return []  # it changes no other game: `details` has all of it

    def steps(self) -> list[tuple[str, str]]:
        """These are only an author's own: a screen has more, from the leaflet."""
        return [("", sentence) for sentence in own_sentences(self._texts, self._rules)]

    def start(self) -> str:
        return dressed(self._rules, start_scene(self._rules))

    def details(self, on_screen: bool = False) -> list[str]:
        """Give all the rules, as paragraphs that each fit a page."""
        rules, say, by_side = self._rules, self._say, self._by_side
        self._on_screen = on_screen
        ends = [word for words in sides(rules, "win") + sides(rules, "lose") for word in words]
        of_the_goal = has_word(ends, "line connect group")
        topics = by_side(self._endings) + [self._neighbours() * of_the_goal]
        topics += by_side(self._target) + self._scoring()
        topics += [[say("others-win")] * (self._seats > 2 and rules["lose"] != "none")]
        topics += [[say("reply")] * ("reply" in rules)]
        topics += by_side(self._supply) + self._backs() + [self._opening()]
        if self._stepped:
            topics += by_side(self._turn) + self._first_turn()
        topics += [self._dice()] + by_side(self._track) + by_side(self._placing)
        # A fox and a hound need not be told as Light's and Dark's.
        topics += by_side(self._moving, self._subject(0, []) == self._subject(1, []))
        topics += [self._taking()] + self._other_steps() + by_side(self._effects)
        topics += [self._neighbours() * (not of_the_goal), self._prey()]
        topics += self._marked() + self._more_turns()
        return [page for sentences in topics + [self._end()] for page in _pages(sentences)]

    def _by_side(self, tell: Callable[[int], list[list[str]]], tag: bool = True) -> list[list[str]]:
        """Give the topics that hold for both seats as they are, and the others with their side."""
        light = tell(0)
        dark = tell(1) if self._sides == 2 else light
        topics = []
        for topic in light + [topic for topic in dark if topic not in light]:
            if topic and tag and (topic in light) != (topic in dark):
                first = _continuing(topic[0])
                topic = [self._say("light" if topic in light else "dark", first)] + topic[1:]
            topics.append(topic)
        return topics

    def _shown(self, key: str) -> list[str]:
        """Give a sentence about the screen, if that is where it will be read."""
        return [self._say("shown-" + key)] if self._on_screen else []

    def _condition(self, seat: int, words: list[str]) -> str:
        """Give the name of a condition's fragments."""
        name, number = without_values(words)[0], number_in(words)
        if f"{name}-{number}" in _OWN_WORDING.split():
            return f"{name}-{number}"
        if name != "lost":
            return name
        if not number:
            return "lost-down"
        if self._is_unique(seat, str(number)) and self._called(seat, str(number)):
            return "lost-only"
        return "lost-all" if self._alike and number == 1 else name

    def _endings(self, seat: int) -> list[list[str]]:
        """Between two sides, what makes one lose is often the other's goal."""
        rules, say = self._rules, self._say
        defeats = _DEFEATS.split() if self._sides == 2 and "reply" not in rules else []
        wins = [self._if("if-", seat, words) for words in clauses(rules, "win", seat)]
        for words in clauses(rules, "lose", 1 - seat):
            if self._condition(1 - seat, words) in defeats:
                wins.append(self._if("beat-", 1 - seat, words))
        losses = [
            self._if("if-", seat, words)
            for words in clauses(rules, "lose", seat)
            if self._condition(seat, words) not in defeats
        ]
        return [
            [
                say(
                    key + "-too" * (at > 0),
                    say("or-if", *ifs[at : at + 2]) if ifs[at + 1 :] else ifs[at],
                )
                for at in range(0, len(ifs), 2)
            ]
            for key, ifs in (("win", wins), ("lose", losses))
        ]

    def _if(self, prefix: str, seat: int, words: list[str]) -> str:
        say, name, number = self._say, self._condition(seat, words), number_in(words)
        values = words[: len(words) - len(without_values(words))]
        what = self._subject(seat, values)
        if name == "lost-only":
            what = self._called(seat, str(number))
        elif name == "lost":
            what = self._subject(seat, [str(number)]).partition(" ")[2]  # with no article
        elif name == "reach" and what == say("subject"):
            what = say("one-of-yours")
        name += "-2" if seat and name == "connect" else ""
        name += "-target" if name == "cross" and "target" + "_2" * seat in self._rules else ""
        condition = say(prefix + name, number, self._goal(seat), what)
        return say("playing", condition, what) if values and name != "reach" else condition

    def _scoring(self) -> list[list[str]]:
        rules, say = self._rules, self._say
        kind, solo = rules["score"].split()[-1], "-alone" * (self._seats == 1)
        if kind == "none":
            return []
        amount = say(("fewest" if "fewest" in rules["score"] else "most") + solo, say("of-" + kind))
        is_second = bool(sides(rules, "win") + sides(rules, "lose"))
        aim = say("aim-else" + solo if is_second else "aim", say("score-" + kind, amount))
        topics = [[aim] + [say("tied")] * (self._seats > 2)]
        hands = clauses(rules, "points") if kind in ("lines", "files") else []
        if kind in ("lines", "files"):
            topics.append([say("by-" + kind + "-unpointed" * (not hands))])
        if hands:
            listed = ", ".join(say("hand-" + name) + " " + points for name, points in hands)
            topics.append([say("points", listed)])
            if "run" in rules["points"] or "flush" in rules["points"]:
                topics.append([say("closed")])
        return topics

    def _squares(self, key: str) -> str:
        """Name as many as leave room on a page: the board shows them all."""
        squares = areas(self._rules, key)
        return self._few(squares) if squares else ""

    def _few(self, squares: list[str]) -> str:
        if len(squares) > _MOST_AREAS:
            return ", ".join(squares[:_MOST_AREAS] + ["…"])
        return self._listed(squares, "and")

    def _target(self, seat: int) -> list[list[str]]:
        squares = self._squares("target" + "_2" * seat)
        return [[self._say("target", squares)] + self._shown(f"target-{seat}")] if squares else []

    def _opening(self) -> list[str]:
        rules, say = self._rules, self._say
        if self._seats == 1:
            has_dark = any(it == "O" or it != it.upper() for it in self._start)
            sentences = [say("alone")] * (has_dark and not self._shared)
        else:
            sentences = [say("sides")]
        only_moves = all(
            clauses(rules, "move", seat) and not (to_place(rules, seat) or "captured" in rules)
            for seat in range(self._sides)
        )
        return sentences + [say("move")] * (only_moves and not self._stepped)

    def _supply(self, seat: int) -> list[list[str]]:
        rules, say = self._rules, self._say
        pile, left = pile_of(rules, seat), to_place(rules, seat)
        hand = sum(mark == "*" and side == seat for _, _, mark, side in self._marks)
        if pile.isdigit():
            sentences = [say("pile-1" if left == 1 else "pile", left)] * (0 < left < self._ample())
        else:
            sentences = [say("deck", rules["values"][-1])]
            if left < pile_size(rules, seat):
                sentences.append(say("dealt" if left else "dealt-all"))
            sentences += [say("top")] * (left > 0 and not hand)
        if hand and left:
            sentences.append(say("hand-secret" if "hand" in rules else "hand", hand))
        return [sentences]

    def _ample(self) -> int:
        """Give the size of a pile that is not worth a mention, as the board fills first."""
        files, ranks = map(int, self._rules["board"].split("x"))
        empty = files * ranks - len(self._marks)
        evenly = not (self._may_be_stuck() or all_effects(self._rules) or "pile_2" in self._rules)
        return 99 if covers(self._rules) else -(-empty // self._sides) if evenly else empty

    def _may_be_stuck(self) -> bool:
        """Say whether a seat with something to play may have nowhere to play it."""
        rules = self._rules
        words = [word for words in sides(rules, "place") for word in words]
        fussy = has_word(words, "beside home track taking") and "discard" not in words
        return self._moves or self._stepped or fussy or "reserved" in rules

    def _backs(self) -> list[list[str]]:
        rules, say = self._rules, self._say
        if not has_backs(rules):
            return []
        squares = [chr(0x61 + it[0]) + str(it[1] + 1) for it in self._marks if it[2][:1] in "!("]
        prey = self._covering("back-prey") if covers(rules) else say("back-prey")
        first = say("backs" if squares[1:] else "backs-1", self._few(squares))
        return [[first], [prey] + [say("back-moves")] * self._moves]

    def _covering(self, key: str) -> str:
        """Say of covering what a fragment says of taking."""
        return self._worded(key).replace("%", self._say("verb-cover"))

    def _turn(self, seat: int) -> list[list[str]]:
        return [[self._say("turn", self._in_order(clauses(self._rules, "turn", seat)))]]

    def _first_turn(self) -> list[list[str]]:
        first = clauses(self._rules, "first_turn")
        return [[self._say("first-turn", self._in_order(first))]] if first else []

    def _in_order(self, steps: list[list[str]]) -> str:
        told = last = ""
        for words in steps or [["usual"]]:
            name = "-".join(word for word in words if word != "may")
            name += "-one" * (name == "roll" and " " not in self._rules["dice"])
            step = self._say("step-again" if name == last else "step-" + name)
            step = self._say("may", step) if "may" in words else step
            told, last = self._say("then", told, step) if told else step, name
        return told

    def _dice(self) -> list[str]:
        say, dice = self._say, self._rules.get("dice", "").split()
        if dice in ([], ["1-6"]):
            return []
        told = dice[:1] if len(set(dice)) == 1 else dice
        shown = self._listed([say("faces", die[:1], die[-1:]) for die in told], "and")
        sentence = say("dice", len(dice), shown) if dice[1:] else say("dice-one", shown)
        return [sentence] + [say("zero")] * all(die[:1] == "0" for die in dice)

    def _track(self, seat: int) -> list[list[str]]:
        squares = self._squares("track_2" if seat and "track_2" in self._rules else "track")
        return [[self._say("track", squares)] + self._shown("track")] if squares else []

    def _placing(self, seat: int) -> list[list[str]]:
        rules, say = self._rules, self._say
        if not (to_place(rules, seat) or "captured" in rules):
            return []
        after = [say("then-move")] if clauses(rules, "move", seat) and not self._stepped else []
        return [self._where(seat) + after]

    def _moving(self, seat: int) -> list[list[str]]:
        return self._ways(seat, clauses(self._rules, "move", seat))

    def _taking(self) -> list[str]:
        rules, say = self._rules, self._say
        defers = defers_taking(rules) and any("jump" in words for words in sides(rules, "move"))
        return [say("lands")] * self._landing + self._must() + [say("deferred")] * defers

    def _other_steps(self) -> list[list[str]]:
        rules, say = self._rules, self._say
        walls = [
            say("block-" + way, directions and self._listed([say("to-" + it) for it in directions]))
            for way, *directions in clauses(rules, "block")
        ]
        return [[say("revealed")] * reveals(rules), walls + [say("block")] * bool(walls)]

    def _effects(self, seat: int) -> list[list[str]]:
        return [self._effect(seat, words) for words in clauses(self._rules, "effect", seat)]

    def _effect(self, seat: int, clause: list[str]) -> list[str]:
        say, words = self._say, without_values(clause)
        values, verb, number = clause[: len(clause) - len(words)], words[0], number_in(words)
        if verb == "promote":
            return self._promotion(seat, values or ["1"] * (number == 2), words[1])
        pattern = words[1] + ("-1" if number == 1 else "-n") * (
            words[1] == "flanked" and number > 0
        )
        if verb == "clear" and pattern in ("line", "combination"):
            sentence = say("clear-" + pattern, number)
        else:
            sentence = say(verb, say("in-" + pattern, number))
        if values:
            sentence = say("with", self._subject(seat, values), _continuing(sentence))
        return [sentence] + [say("smothered")] * (pattern == "surrounded")

    def _promotion(self, seat: int, values: list[str], value: str) -> list[str]:
        say, name = self._say, self._called(seat, value)
        subject = self._subject(seat, values) if values else say("subject-lower")
        change = say("becomes", name) if name else say("crown" if self._plain else "promote", value)
        chains = any(
            "jump" in it and has_word(it, "again onward") for it in sides(self._rules, "move")
        )
        sentence = say("arrives", capitalised(subject), self._goal(seat), change)
        return [sentence] + [say("move-ends")] * chains

    def _prey(self) -> list[str]:
        """Say what a combination is, what can be taken, and what becomes of it."""
        rules, say, sentences = self._rules, self._say, []
        effects = " ".join(map(" ".join, all_effects(rules))).split()
        if "combination" in effects:
            kinds = [say("kind-" + it) for it in rules["combinations"].split(", ")]
            sentences.append(say("combination", rules["combination_length"], self._listed(kinds)))
            sentences += [say("either-side")] * (self._sides == 2)
        if rules["capture"] not in ("any", "none"):
            prey = "prey-" + rules["capture"]
            sentences += [self._covering(prey)] * covers(rules)
            sentences += [say(prey)] * (has_word(effects, "take flip") or not covers(rules))
        sentences += [say("stacks")] * (covers(rules) and has_word(effects, "take clear"))
        return sentences + [say("returned")] * ("captured" in rules)

    def _neighbours(self) -> list[str]:
        """Hexagons show for themselves which touch, and "any direction" means all eight."""
        rules = self._rules
        count = rules["neighbours"]
        counted = {it: rules[it] for it in rules if count != "8" or it[:4] not in ("move", "bloc")}
        if cloth_of(rules)[0] == "hexagons" or not minds_neighbours(counted):
            return []
        return [self._say("neighbours-" + count)]

    def _marked(self) -> list[list[str]]:
        rules, say, topics = self._rules, self._say, []
        if "safe" in rules:
            topics.append([say("safe", self._squares("safe"))] + self._shown("safe"))
        if "reserved" in rules:
            who = self._reserved_for([it for it in rules["reserved"].split() if it.isdigit()])
            topics.append([say("reserved", self._squares("reserved"), who)])
            topics[-1] += self._shown("reserved")
            if any("flanked" in words for words in all_effects(rules)):
                topics[-1].append(say("reserved-flanks"))
        return topics

    def _reserved_for(self, values: list[str]) -> str:
        """If one seat has the only such piece, it is "the king" to both."""
        seat = int(self._sides == 2 and self._is_unique(1, values[0]))
        return self._subject(seat, values)

    def _more_turns(self) -> list[list[str]]:
        rules, say = self._rules, self._say
        bonus = [say("bonus-taking")] * ("taking" in rules.get("bonus", ""))
        if areas(rules, "bonus"):
            bonus += [say("bonus", self._squares("bonus"))] + self._shown("bonus")
        mirrored = any("connect" in words for words in sides(rules, "win") + sides(rules, "lose"))
        return [bonus, [say("swap-mirror" if mirrored else "swap")] * ("swap" in rules)]

    def _end(self) -> list[str]:
        """Tell only of the ends that the game may really come to."""
        rules, say, ends = self._rules, self._say, []
        goals = [
            clauses(rules, "win", it) + clauses(rules, "lose", it) for it in range(self._sides)
        ]
        decides, scored = all(["stuck"] in it for it in goals), rules["score"] != "none"
        stuck = self._may_be_stuck() and not decides
        someone_connects = ["connect"] in goals[0] and rules["neighbours"] == "6"
        if not (decides or someone_connects) and (scored or not self._moves):
            if stuck:
                ends.append(say("when-stuck"))
            else:
                spent = min(to_place(rules, it) for it in range(self._sides)) < self._ample()
                ends += [say("when-full")] * (not covers(rules)) + [say("when-spent")] * spent
        if self._may_dawdle():
            ends.append(self._quiet())
        if rules["turn_limit"] != "1000":
            ends.append(
                say("after-1" if rules["turn_limit"] == "1" else "after", rules["turn_limit"])
            )
        sentences = [say("passing")] * (stuck and self._seats > 1 and "dice" not in rules)
        if len("".join(ends)) > _PAGE // 2:
            sentences += [say("end-too" if at else "end", it) for at, it in enumerate(ends)]
        elif ends:
            sentences.append(say("end", self._listed(ends)))
        return sentences + [say("unscored")] * (bool(ends) and not scored and self._seats > 1)

    def _may_dawdle(self) -> bool:
        """Say whether the limit on quiet turns is near, or no seat need ever make progress."""
        rules = self._rules
        limit = int(rules["quiet_limit"])
        if limit < _USUAL_QUIET:
            return self._moves or "dice" in rules
        idles = all(
            any(
                "track" not in it and ("side" in it or values_in(it) & ~one_way(rules, seat))
                for it in free_moves(rules, seat)
            )
            for seat in range(self._sides)
        )
        return idles and limit < int(rules["turn_limit"]) and ", block" not in rules.get("turn", "")

    def _quiet(self) -> str:
        """Say how many quiet turns end the game, and what keeps a turn from being one."""
        rules, say, moves = self._rules, self._say, sides(self._rules, "move")
        advancing = [
            self._subject(seat, [it for it in words if it.isdigit()])
            for seat in range(self._sides)
            for words in free_moves(rules, seat)
            if has_word(words, "ahead slant") and values_in(words) & one_way(rules, seat)
        ]
        effects = [word for words in all_effects(rules) + moves for word in words]
        progress = (
            ("take", self._landing or has_word(effects, "take flip clear jump down")),
            ("place", "captured" in rules or to_place(rules, 0) + to_place(rules, 1)),
            ("advance", advancing),
            ("track", "track" in effects),
            ("promote", self._crowns and not advancing),
            ("out", "out" in effects),
            ("block", "block" in rules),
            ("reveal", reveals(rules)),
        )
        who = advancing[0] if len(set(advancing)) == 1 else say("subject-one-way")
        told = [say("quiet-" + name, who) for name, applies in progress if applies]
        if not told:
            return say("after", rules["quiet_limit"])
        return say("quiet", rules["quiet_limit"], self._listed(told, "nor"))


def _has_only_pieces(rules: Rules) -> bool:
    numbers = pictures(rules)
    cards = [named(it[2]) & IDENTITY for it in marks(rules) if len(it[2]) == 2]
    pictured = not (has_deck(rules) or has_backs(rules)) and all(numbers[it] for it in cards)
    return pictured or all_plain(rules)


def _continuing(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]


def _pages(sentences: list[str]) -> list[str]:
    pages: list[str] = []
    for sentence in sentences:
        if pages and len(pages[-1]) + len(sentence) < _PAGE:
            pages[-1] += " " + sentence
        else:
            pages.append(sentence)
    return pages
