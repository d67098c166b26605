"""A second opinion on the libre rules: the manual read plainly, with no thought of speed.

It shares nothing with the engine but the deal. A card is (seat, value, suit), a square (x, y).
Face down, it is (seat, 0, its value and suit). The cards of a shared pile are all seat 0's.
"""

import re
from collections import Counter
from copy import copy
from itertools import count, pairwise, takewhile

STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (-1, -1), (1, -1), (-1, 1)]


def name(square):
    return "abcdefghijklmnop"[square[0]] + str(square[1] + 1)


def ray(square, step):
    return ((square[0] + n * step[0], square[1] + n * step[1]) for n in count(1))


def way(source, target):
    return tuple((to > start) - (to < start) for start, to in zip(source, target))


def back(step):
    return -step[0], -step[1]


def split(words):
    """Give the values that a clause is for, and its other words."""
    values = [int(word) for word in takewhile(str.isdigit, words)]
    return values or range(9), words[len(values) :]


def turned_up(card):
    return card if card[1] else (card[0], *card[2])


class NaiveLibre:
    def __init__(self, game):
        def card(byte):
            seat, face = 0 if self.shared else byte >> 5 & 1, ((byte & 7) + 1, byte >> 3 & 3)
            return (seat, 0, face) if byte & 128 else (seat, *face) if byte else None

        def places(squares):
            return {(grid.file(it), grid.rank(it)): card(game.card_on(it)) for it in squares}

        grid, self.shared = game.grid, game.rules["pile"] == "shared"
        self.rules, self.seats, self.ranks = game.rules, game.seats, grid.ranks
        self.board = places(it for it in game.squares if game.card_on(it) or not game.cells[it])
        self.beneath = {
            (grid.file(it), grid.rank(it)): [card(byte) for byte in game.stack(it)[:0:-1]]
            for it in game.squares
        }
        self.throw, self.faces = 0, []
        self.hands = [places(hand) for hand in game.hands]
        self.piles = [[card(byte) for byte in game.stack(168 + seat)] for seat in range(2)]
        self.around = STRAIGHT + DIAGONAL[: int(self.rules["neighbours"]) - 4]
        self.seat = self.turns = self.quiet = self.passes = 0
        self.taken = [0] * 4
        self.chain = self.result = None
        self.at_first = list(
            places(game.squares)
        )  # the squares in play: a block takes one off `board`
        self.gone = [0] * 4
        self.jumped = []  # the cards that stay until the chain ends
        self.begun = set()
        self.step, self.played, self.took, self.lively = 0, [], False, False
        self.defers = self.rules["must"] in ("most", "best") or any(
            "long" in words for seat in range(self.seats) for words in self.clauses("move", seat)
        )

    def listed(self, key):
        """Give the squares of a list."""
        found = set()
        for area in re.findall(r"[a-p]\d(?:-[a-p]\d)?", self.rules.get(key, "")):
            files, ranks = area[::3], area[1::3]
            found |= {
                at
                for at in self.at_first
                if min(files) <= name(at)[0] <= max(files)
                and min(ranks) <= name(at)[1] <= max(ranks)
            }
        return found

    def admits(self, square, card):
        values, _ = split(self.rules.get("reserved", "none").split())
        return card[1] in values or square not in self.listed("reserved")

    def side(self, seat):
        return 0 if self.shared else seat

    def track(self, seat):
        squares = []
        for run in self.rules.get("track" + "_2" * seat, self.rules.get("track", "")).split():
            ends = [(ord(end[0]) - ord("a"), int(end[1]) - 1) for end in run.split("-")]
            squares.append(ends[0])
            while squares[-1] != ends[-1]:
                squares.append(next(ray(squares[-1], way(*ends))))
        return squares

    def goal(self, seat):
        key = "target_2" if seat else "target"
        far = {at for at in self.at_first if at[1] == self.far(seat)}
        return self.listed(key) if key in self.rules else far

    def clauses(self, key, seat=0):
        text = self.rules.get(key + "_2" * self.side(seat), self.rules.get(key, "none"))
        return [] if text == "none" else [clause.split() for clause in text.split(", ")]

    def own(self, seat):
        side = self.side(seat)
        return {square: card for square, card in self.board.items() if card and card[0] == side}

    def to_place(self, seat):
        side = self.side(seat)
        return len(self.piles[side]) + sum(map(bool, self.hands[side].values()))

    def in_half(self, seat, square):
        return 2 * square[1] + 1 > self.ranks if seat else 2 * square[1] + 1 < self.ranks

    def far(self, seat):
        return (min if seat else max)(y for _, y in self.at_first)

    def enemy(self, card, other):
        return bool(other) and (self.seats == 1 or self.shared or other[0] != card[0])

    def prey(self, card, other):
        capture = self.rules["capture"]
        if not (self.enemy(card, other) and card[1]):
            return False
        if not other[1] or capture == "none":
            return not other[1]
        suit_fits = "suit" not in capture or card[2] == other[2]
        return suit_fits and ("value" not in capture or card[1] >= other[1])

    def prey_on(self, card, board, square):
        return self.prey(card, board[square]) and square not in self.listed("safe")

    def group(self, board, square):
        """Give the group on a square, and whether it has an empty square beside it."""
        group, free = [square], False
        for member in group:
            for at in (next(ray(member, step)) for step in self.around):
                free = free or (at in board and not board[at])
                if board.get(at) and board[at][0] == board[square][0] and at not in group:
                    group.append(at)
        return group, free

    def steps(self, words, seat):
        directions = {
            "ahead": [(0, 1)],
            "slant": [(1, 1), (-1, 1)],
            "side": [(1, 0), (-1, 0)],
            "back": [(0, -1)],
            "straight": STRAIGHT,
            "diagonal": DIAGONAL,
            "any": self.around,
        }
        return {back(it) if seat else it for word in words for it in directions.get(word, [])}

    def line(self, square, step):
        return list(takewhile(self.board.__contains__, ray(square, step)))

    def runs(self, board, square, length):
        own = {at for at in board if board[at] and board[at][0] == board[square][0]}
        found = set()
        for step in self.around:
            run = [
                at
                for heading in (step, back(step))
                for at in takewhile(own.__contains__, ray(square, heading))
            ]
            found |= set(run) if len(run) + 1 >= length else set()
        return found

    def pattern(self, board, square, words):
        card, found = board[square], set()
        number = int(words[2]) if words[2:] else 0
        if words[1] == "touching":
            return {at for step in self.around if board.get(at := next(ray(square, step)))}
        if words[1] == "surrounded":
            near = self.pattern(board, square, ["", "touching"])
            groups = [self.group(board, at) for at in near if board[at][0] != card[0]]
            return {at for group, free in groups if not free for at in group}
        if words[1] == "line":
            return self.runs(board, square, number)
        if words[1] == "flanked":
            for step in self.around:
                cards = list(takewhile(board.get, ray(square, step)))
                end = next(ray(cards[-1], step)) if cards else None
                anvil = end in board and end in self.listed("reserved")
                for n in [number] if number else range(1, len(cards) + 1):
                    closed = n < len(cards) and board[cards[n]][0] == card[0]
                    closed = closed or (n == len(cards) and anvil)
                    if closed and all(self.enemy(card, board[at]) for at in cards[:n]):
                        found |= set(cards[:n])
                        break
            return found
        tests = {
            "suit": [lambda a, b: a[2] == b[2]],
            "value": [lambda a, b: a[1] == b[1]],
            "sequence": [lambda a, b: a[1] + 1 == b[1], lambda a, b: a[1] - 1 == b[1]],
        }
        for step in STRAIGHT + DIAGONAL:
            before, after = (
                list(takewhile(lambda at: board.get(at) and board[at][1], ray(square, it)))
                for it in (back(step), step)
            )
            for low in range(len(before) + 1):
                for high in range(len(after) + 1):
                    run = [*reversed(before[:low]), square, *after[:high]]
                    if len(run) >= int(self.rules["combination_length"]) and any(
                        all(test(board[a], board[b]) for a, b in pairwise(run))
                        for kind in self.rules["combinations"].split(", ")
                        for test in tests[kind]
                    ):
                        found |= set(run) - {square}
        return found

    def after(self, source, target, card, jumped=(), removed=None):
        """Give the board after an action, and how many cards it takes.

        `removed` gains each square that loses its cards, with the top one, in the order of going.
        """
        board, removed = dict(self.board), [] if removed is None else removed
        captures = board[target] and source != target and source in board
        gone = sorted(jumped, key=lambda at: at[::-1]) + [target] * bool(captures)
        removed += [(at, board[at]) for at in gone]
        taken = len(gone)
        board |= {at: None for at in (source, *jumped) if at in board} | {target: card}
        for values, words in map(split, self.clauses("effect", card[0])):
            card = board[target]
            if not (card and card[1]):
                break
            if card[1] not in values:
                continue
            if words[0] == "promote":
                if target in self.goal(card[0]):
                    board[target] = (card[0], max(card[1], int(words[1])), card[2])
                continue
            found = sorted(self.pattern(board, target, words), key=lambda at: at[::-1])
            if words[0] == "clear":
                changed = dict.fromkeys(found and [*found, target])
            elif words[0] == "take":
                changed = {at: None for at in found if self.prey_on(card, board, at)}
            else:
                found = [
                    at for at in found if self.prey_on(card, board, at) and board[at][0] != card[0]
                ]
                changed = {at: (card[0], *board[at][1:]) for at in found}
            removed += [(at, board[at]) for at in changed if not changed[at]]
            board |= changed
            taken += len(changed)
        return board, taken

    def ways(self, source, card, words):
        """Yield where a clause goes, and what it jumps."""
        board, steps = self.board, self.steps(words, card[0])
        if not card[1] and {"pips", "hop"} & set(words):
            return
        if "track" in words and self.throw:
            track = self.track(card[0])
            ahead = [to for at, to in zip(track, track[self.throw :]) if at == source]
            yield from ((at, None) for at in ahead if at in board)
        if "fly" in words:
            yield from ((at, None) for at in board if at != source)
        if "leap" in words:
            size = sorted(map(int, words[words.index("leap") + 1].split("x")))
            for at in board:
                across, ahead = at[0] - source[0], (at[1] - source[1]) * (-1 if card[0] else 1)
                if sorted([abs(across), abs(ahead)]) == size and (
                    ahead > 0 or "ahead" not in words
                ):
                    yield at, None
            return
        todo, seen = [(source, steps)] * ("hop" in words), set()
        for start, allowed in todo:
            for step in allowed:
                over, to, *_ = self.line(start, step) + [None, None]
                alike = (
                    to and board[over] and (board[over][1] == card[1] or board[over][2] == card[2])
                )
                if alike and not board[to] and to not in seen and self.admits(to, card):
                    seen.add(to)
                    todo.append((to, steps if "again" in words else [step] * ("onward" in words)))
                    yield to, None
        for step in steps:
            line = self.line(source, step)
            cards = [n for n, at in enumerate(line) if board[at]] + [len(line)]
            if "jump" in words and cards[1:] and line[cards[0]] not in self.jumped:
                over, beyond = line[cards[0]], line[cards[0] + 1 : cards[1]]
                if "long" not in words:
                    beyond = beyond[:1] if cards[0] == 0 else []
                yield from ((at, over) for at in beyond if self.prey_on(card, board, over))
            crowd = 1 + sum(bool(board[at]) for at in line + self.line(source, back(step)))
            distances = {"step": [1], "slide": range(1, 16), "pips": [card[1]], "count": [crowd]}
            distances["thrown"] = [self.throw]
            for n in (n for word in words for n in distances.get(word, []) if 0 < n <= len(line)):
                passed = [board[at] for at in line[: n - 1] if board[at]]
                if not any("count" not in words or self.enemy(card, other) for other in passed):
                    yield line[n - 1], None

    def turn(self, seat):
        first = self.clauses("first_turn") if not seat and seat not in self.begun else []
        return first or self.clauses("turn", seat) or [["usual"]]

    def placings(self, seat):
        seat = self.side(seat)
        words, own, found = self.clauses("place", seat)[0], self.own(seat), {}
        if not self.to_place(seat) or ("track" in words and not self.throw):
            return {}
        effects = [it for seat in range(self.seats) for it in self.clauses("effect", seat)]
        for target in (at for at in self.board if "cover" in words or not self.board[at]):
            beside = any(next(ray(target, step)) in own for step in self.around)
            holds = {
                "drop": self.board.get((target[0], target[1] - 1), "wall"),
                "beside": beside or not own,
                "home": self.in_half(seat, target),
                "track": [target] == self.track(seat)[self.throw - 1 : self.throw],
            }
            for source, card in (self.hands[seat] or {None: self.piles[seat][0]}).items():
                if not (card and all(holds.get(it, True) for it in words)):
                    continue
                if self.board[target] and not self.prey_on(card, self.board, target):
                    continue
                if "taking" in words and not self.after(source, target, card)[1]:
                    continue
                if any("surrounded" in it for it in effects):
                    board, _ = self.after(source, target, card)
                    if board[target] and not self.group(board, target)[1]:
                        continue
                if self.admits(target, card):
                    found[source, target] = (card, None, set())
        if "discard" in words and not found:
            return {(None, "discard"): (self.piles[seat][0], None, set())}
        return found

    def may_leave(self, source, card, words):
        if "out" not in words or (not card[1] and {"pips", "hop"} & set(words)):
            return False
        if "track" in words:
            return self.throw and [source] == self.track(card[0])[::-1][self.throw - 1 : self.throw]
        return source in self.goal(card[0]) and (self.throw or "thrown" not in words)

    def moves(self, seat):
        found = {}
        for source, card in self.own(seat).items():
            for values, words in map(split, self.clauses("move", seat)):
                if card[1] not in values or (self.chain and self.chain[0] != source):
                    continue
                if self.may_leave(source, card, words) and not self.chain:
                    found[source, "out"] = (card, None, set())
                for target, jumped in self.ways(source, card, words):
                    there = self.board[target]
                    if there and ("empty" in words or not self.prey_on(card, self.board, target)):
                        continue
                    if not self.admits(target, card) or (
                        "down" in words and (not there or there[1])
                    ):
                        continue
                    if "taking" in words and not self.takes(source, target, card, jumped):
                        continue
                    chain = {"again", "onward"} & set(words) if jumped else set()
                    if self.chain and not (chain and self.chain[1] in (None, way(source, target))):
                        continue
                    _, was_jumped, was_chain = found.get((source, target), (None, None, set()))
                    found[source, target] = (card, jumped or was_jumped, chain | was_chain)
        return found

    def blockings(self, seat):
        last, found = self.played[-1] if self.played else None, set()
        for words in self.clauses("block"):
            if "fly" in words:
                found |= {at for at in self.board if not self.board[at]}
            for step in self.steps(words, self.side(seat)) if last in self.own(seat) else ():
                line = list(takewhile(lambda at: not self.board[at], self.line(last, step)))
                found |= set(line if "slide" in words else line[:1])
        return {(None, at): (None, None, set()) for at in found}

    def takes(self, source, target, card, jumped):
        return card and target in self.board and (jumped or self.after(source, target, card)[1])

    def jump_on(self, source, target, card, jumped, chain):
        """Make a jump whose prey stays for now, and say whether the card can jump again."""
        self.board = self.board | {source: None, target: card}
        self.jumped = [*self.jumped, jumped]
        self.chain = (target, None if "again" in chain else way(source, target))
        return bool(chain and self.moves(card[0]))

    def haul(self, source, target, card, jumped, chain):
        """Give the cards and the values of the best chain that begins with a jump."""
        twin = copy(self)
        if twin.jump_on(source, target, card, jumped, chain):
            return max(twin.haul(*key, *it) for key, it in twin.moves(card[0]).items())
        values = sum(self.board[at][1] for at in twin.jumped)
        return len(twin.jumped), values if self.rules["must"] == "best" else 0

    def options(self, seat):
        """Give each action by its name: source, target, card, what it jumps, and chain words."""
        words = self.turn(seat)[self.step]
        if "usual" in words:
            words = ["place" if self.to_place(seat) else "move"]
        if "roll" in words:
            return {"roll": (None, "roll", None, None, set())}
        if "reveal" in words:
            backs = [at for at, card in self.own(seat).items() if not card[1]]
            return {name(at): (at, at, None, None, set()) for at in backs}
        found = self.blockings(seat) if "block" in words else {}
        found |= self.placings(seat) if "place" in words and not self.chain else {}
        found |= self.moves(seat) if "move" in words else {}
        if self.rules["must"] != "no":
            found = {key: it for key, it in found.items() if self.takes(*key, *it[:2])} or found
        if self.rules["must"] in ("most", "best"):
            hauls = {key: self.haul(*key, *it) for key, it in found.items() if it[1]}
            found = {
                key: it
                for key, it in found.items()
                if not it[1] or hauls[key] == max(hauls.values())
            }
        return {
            "-".join(at if isinstance(at, str) else name(at) for at in key if at): (*key, *it)
            for key, it in found.items()
        }

    def swapped(self, seat):
        """Give where Dark's piece would go, if it may swap."""
        cards = [at for at in self.board if self.board[at]]
        first = seat == 1 and seat not in self.begun and not self.step
        if self.rules.get("swap") != "yes" or not first or list(self.own(0)) != cards or cards[1:]:
            return None
        connects = any(
            "connect" in self.rules.get(key, "") for key in ("win", "win_2", "lose", "lose_2")
        )
        square = cards and (cards[0][::-1] if connects else cards[0])
        return square if cards and self.admits(square, (1, 1, 0)) else None

    def legal(self):
        options = self.options(self.seat)
        bound = self.rules["must"] != "no" and any(self.takes(*it[:4]) for it in options.values())
        stay = (
            ["stay"]
            if (self.chain or "may" in self.turn(self.seat)[self.step]) and not bound
            else []
        )
        return sorted([*options, *stay, *["swap"] * bool(self.swapped(self.seat))]) or ["pass"]

    def advances(self, source, target, card):
        """Say whether a move goes forward, by a card that has no way back but by taking."""
        forward = -1 if card[0] else 1
        return (target[1] - source[1]) * forward > 0 and not any(
            {"fly", "track"} & set(words)
            or ("leap" in words and "ahead" not in words)
            or any(y * forward < 0 for _, y in self.steps(words, card[0]))
            for words in self.clauses("move", card[0])
            if not words[0].isdigit() or str(card[1]) in words
            if "jump" not in words and "taking" not in words
        )

    def follows_track(self, source, target, card):
        return any(
            (target, None) in self.ways(source, card, words)
            for values, words in map(split, self.clauses("move", card[0]))
            if "track" in words and card[1] in values
        )

    def land(self, source, target, card, jumped):
        """Play a card, with its effects."""
        if source not in self.board and self.board[target]:
            self.beneath[target].append(self.board[target])
        self.lively |= self.follows_track(source, target, card)
        removed = []
        self.board, taken = self.after(source, target, card, jumped, removed)
        for square, top in removed:
            taken += len(self.beneath[square])
            for lost in [*self.beneath[square], top] * (self.rules.get("captured") == "pile"):
                self.piles[lost[0]].append(turned_up(lost))
            self.beneath[square] = []
        self.taken[self.seat] += taken
        self.took |= taken > 0
        self.lively |= bool(source not in self.board or taken or self.board[target] != card)
        self.lively = self.lively or self.advances(source, target, card)
        self.jumped = []
        for hand, pile in zip(self.hands, self.piles):
            hand |= {at: pile.pop(0) for at in hand if pile and not hand[at]}

    def act(self, action):
        """Make an action, and say whether its step is over."""
        seat = self.seat
        if action == "swap":
            target = self.swapped(seat)
            self.board = dict.fromkeys(self.board)
            self.piles[0].append((0, 1, 0))
            self.land(None, target, self.piles[1].pop(), [])
            self.played.append(target)
        elif action == "stay" and self.chain:
            square = self.chain[0]
            if self.jumped:
                self.land(square, square, self.board[square], self.jumped)
            self.played.append(square)
        if action in ("swap", "stay", "pass"):
            return True
        source, target, card, jumped, chain = self.options(seat)[action]
        if target == "roll":
            self.throw = sum(self.faces)
            return True
        if target == "discard":
            del self.piles[card[0]][0]
            self.lively = True
            return True
        if not card and source:
            card, self.lively = turned_up(self.board[source]), True
        elif not card:
            del self.board[target]
            self.lively = True
            return True
        if target == "out":
            self.board[source], self.lively = None, True
            self.gone[seat] += 1
        elif jumped and self.defers:
            if self.jump_on(source, target, card, jumped, chain):
                return False
            self.land(target, target, card, self.jumped)
        else:
            if not source:
                del self.piles[card[0]][0]
            elif source not in self.board:
                self.hands[card[0]][source] = None
            self.land(source, target, card, [jumped] if jumped else [])
            if chain and self.board[target] == card:
                self.chain = (target, None if "again" in chain else way(source, target))
                if self.moves(seat):
                    return False
        self.played = [at for at in self.played if at != source] + [target]
        return True

    def play(self, action, faces=()):
        """`faces` are those of the dice, if the action is a roll."""
        seat, self.faces = self.seat, faces
        self.passes = self.passes + 1 if action == "pass" else 0
        if not self.act(action):
            return
        self.chain = None
        while action not in ("pass", "swap") and self.step + 1 < len(self.turn(seat)):
            self.step += 1
            if self.options(seat):
                return
        played, last = self.played, self.played[-1] if self.played else None
        again = self.took and "taking" in self.rules.get("bonus", "")
        again = again or (last in self.own(seat) and last in self.listed("bonus"))
        self.quiet = 0 if self.lively else self.quiet + 1
        self.step, self.played, self.took, self.lively = 0, [], False, False
        self.throw = 0
        self.begun.add(seat)
        self.turns += 1
        self.seat = seat if again else (seat + 1) % self.seats
        self.result = self.judge(seat, played)

    def holds(self, words, seat, played):
        own, number = self.own(seat), int(words[-1]) if words[-1].isdigit() else 0
        gone, taken, seat = self.gone[seat], self.taken[seat], self.side(seat)
        group = [played] if words[0] == "connect" and played in own else list(own)[:1]
        for square in group:
            group += {next(ray(square, step)) for step in self.around} & set(own) - set(group)
        across = [square[1 - seat] for square in self.at_first]
        aimed = ("target_2" if seat else "target") in self.rules
        return {
            "line": played in own and self.runs(self.board, played, number),
            "reach": played in own and played in self.goal(seat),
            "connect": played in own
            and {min(across), max(across)} <= {it[1 - seat] for it in group},
            "group": own and len(group) == len(own),
            "cross": own
            and not self.to_place(seat)
            and all(it in self.goal(seat) if aimed else self.in_half(1 - seat, it) for it in own),
            "out": gone >= number,
            "taken": taken >= number,
            "left": len(own) + self.to_place(seat) <= number,
            "lost": all(card[1] != number for card in own.values()),
        }.get(words[0])

    def judge(self, mover, played):
        """Give the reason and the winning seats, once the game is over."""
        seats = set(range(self.seats))
        in_order = [(mover + later) % self.seats for later in range(self.seats)]
        waits = self.rules.get("reply") == "yes"

        def met(key, seat):
            for values, words in map(split, self.clauses(key, seat)):
                cards = self.own(seat)
                squares = [
                    at for at in played if seat == mover and at in cards and cards[at][1] in values
                ]
                if any(self.holds(words, seat, at) for at in [None, *squares]):
                    return words[0]
            return None

        def won(seat):
            return met("win", seat), set() if waits and met("win", 1 - seat) else {seat}

        for seat in in_order:
            if met("win", seat) and (not waits or (mover, self.seat) == (1, 0)):
                return won(seat)
            if met("lose", seat):
                return met("lose", seat), seats - {seat}
        stuck = not (self.options(self.seat) or self.swapped(self.seat))
        for seat in [mover] * bool(self.passes) + [self.seat] * stuck:
            for key, winners in (("win", {seat}), ("lose", seats - {seat})):
                if ["stuck"] in self.clauses(key, seat):
                    return "stuck", winners
        goes_on = any(
            self.clauses("move", seat)
            or "cover" in self.clauses("place", seat)[0]
            or any("reveal" in step for step in self.clauses("turn", seat))
            for seat in seats
        ) or "reveal" in self.rules.get("first_turn", "")
        ends = {
            "passes": self.passes == self.seats,
            "full-board": not goes_on and all(self.board.values()),
            "quiet-limit": self.quiet >= int(self.rules["quiet_limit"]),
            "turn-limit": self.turns >= int(self.rules["turn_limit"]),
        }
        for reason in filter(ends.get, ends):
            for seat in in_order:
                if waits and met("win", seat):
                    return won(seat)
            if self.rules["score"] == "none" or (self.seats == 1 and self.clauses("win")):
                return reason, set()
            scores = [self.score(seat) for seat in range(self.seats)]
            best = (min if "fewest" in self.rules["score"] else max)(scores)
            winners = {seat for seat in seats if scores[seat] == best}
            return reason, set() if winners == seats and self.seats > 1 else winners
        return None

    def score(self, seat):
        kind = self.rules["score"].split()[-1]
        if kind == "lines":
            return sum(self.hand(seat, axis, n)[0] for axis in range(2) for n in range(16))
        if kind == "files":
            return sum(self.hand(seat, 0, n) > self.hand(1 - seat, 0, n) for n in range(16))
        return len(self.own(seat)) if kind == "cards" else self.taken[seat]

    def hand(self, seat, axis, n):
        """Give the points of a seat's cards in a line, and the sum of their values."""
        cards = [card for at, card in self.own(seat).items() if at[axis] == n and card[1]]
        values = sorted(card[1] for card in cards)
        most, second, *_ = sorted(Counter(values).values(), reverse=True) + [0, 0]
        home = "home" in self.clauses("place", seat)[0]
        gaps = [at for at in self.board if at[axis] == n and not self.board[at]]
        is_open = self.to_place(seat) and any(self.in_half(seat, at) or not home for at in gaps)
        closed = len(cards) >= 3 and not is_open
        run = closed and all(a + 1 == b for a, b in pairwise(values))
        flush = closed and len({card[2] for card in cards}) == 1
        has = {
            "pair": most >= 2,
            "two-pair": second >= 2,
            "three": most >= 3,
            "run": run,
            "flush": flush,
            "full": most >= 3 and second >= 2,
            "four": most >= 4,
            "flush-run": run and flush,
        }
        points = [int(worth) for hand, worth in self.clauses("points") if has[hand]]
        return max(points, default=0), sum(values)
