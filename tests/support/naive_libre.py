"""A second opinion on the libre rules: the manual read plainly, with no thought of speed.

It shares nothing with the engine but the deal. A card is (seat, value, suit), a square (x, y).
"""

from collections import Counter
from itertools import count, pairwise, takewhile

STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (-1, -1), (1, -1), (-1, 1)]


def name(square):
    return "abcdefghijklmnop"[square[0]] + str(square[1] + 1)


def ray(square, step):
    return ((square[0] + n * step[0], square[1] + n * step[1]) for n in count(1))


def back(step):
    return -step[0], -step[1]


class NaiveLibre:
    def __init__(self, game):
        def card(byte):
            return (byte >> 5 & 1, (byte & 7) + 1, byte >> 3 & 3) if byte else None

        def places(squares):
            return {(grid.file(it), grid.rank(it)): card(game.card_on(it)) for it in squares}

        grid = game.grid
        self.rules, self.seats, self.ranks = game.rules, game.seats, grid.ranks
        self.board = places(game.squares)
        self.hands = [places(hand) for hand in game.hands]
        self.piles = [[card(byte) for byte in game.stack(168 + seat)] for seat in range(2)]
        self.around = STRAIGHT + DIAGONAL[: int(self.rules["neighbours"]) - 4]
        self.seat = self.turns = self.quiet = self.passes = 0
        self.taken = [0, 0]
        self.chain = self.result = None

    def clauses(self, key, seat=0):
        text = self.rules.get(key + "_2" * seat, self.rules.get(key, "none"))
        return [] if text == "none" else [clause.split() for clause in text.split(", ")]

    def own(self, seat):
        return {square: card for square, card in self.board.items() if card and card[0] == seat}

    def to_place(self, seat):
        return len(self.piles[seat]) + sum(map(bool, self.hands[seat].values()))

    def in_half(self, seat, square):
        return 2 * square[1] + 1 > self.ranks if seat else 2 * square[1] + 1 < self.ranks

    def far(self, seat):
        return (min if seat else max)(y for _, y in self.board)

    def enemy(self, card, other):
        return bool(other) and (self.seats == 1 or other[0] != card[0])

    def prey(self, card, other):
        capture = self.rules["capture"]
        if not self.enemy(card, other) or capture == "none":
            return False
        suit_fits = "suit" not in capture or card[2] == other[2]
        return suit_fits and ("value" not in capture or card[1] >= other[1])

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
                for way in (step, back(step))
                for at in takewhile(own.__contains__, ray(square, way))
            ]
            found |= set(run) if len(run) + 1 >= length else set()
        return found

    def pattern(self, board, square, words):
        card, found = board[square], set()
        number = int(words[2]) if words[2:] else 0
        if words[1] == "touching":
            return {at for step in self.around if board.get(at := next(ray(square, step)))}
        if words[1] == "line":
            return self.runs(board, square, number)
        if words[1] == "flanked":
            for step in self.around:
                cards = list(takewhile(board.get, ray(square, step)))
                for n in [number] if number else range(1, len(cards)):
                    closed = n < len(cards) and board[cards[n]][0] == card[0]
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
                list(takewhile(board.get, ray(square, it))) for it in (back(step), step)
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

    def after(self, source, target, card, jumped=None):
        """Give the board after an action, and how many cards it takes."""
        board = dict(self.board)
        taken = bool(jumped or board[target])
        board |= {at: None for at in (source, jumped) if at in board} | {target: card}
        for words in self.clauses("effect"):
            card = board[target]
            if not card:
                break
            if words[0] == "promote":
                if target[1] == self.far(card[0]):
                    board[target] = (card[0], max(card[1], int(words[1])), card[2])
                continue
            found = self.pattern(board, target, words)
            if words[0] == "clear":
                changed = dict.fromkeys(found and found | {target})
            elif words[0] == "take":
                changed = {at: None for at in found if self.prey(card, board[at])}
            else:
                found = [
                    at for at in found if self.prey(card, board[at]) and board[at][0] != card[0]
                ]
                changed = {at: (card[0], *board[at][1:]) for at in found}
            board |= changed
            taken += len(changed)
        return board, taken

    def ways(self, source, card, words):
        """Yield where a clause goes, and what it jumps."""
        board, steps = self.board, self.steps(words, card[0])
        if "fly" in words:
            yield from ((at, None) for at in board if at != source)
        todo, seen = [(source, steps)] * ("hop" in words), set()
        for start, allowed in todo:
            for step in allowed:
                over, to, *_ = self.line(start, step) + [None, None]
                alike = (
                    to and board[over] and (board[over][1] == card[1] or board[over][2] == card[2])
                )
                if alike and not board[to] and to not in seen:
                    seen.add(to)
                    todo.append((to, steps if "again" in words else [step] * ("onward" in words)))
                    yield to, None
        for step in steps:
            line = self.line(source, step)
            if (
                "jump" in words
                and line[1:]
                and self.prey(card, board[line[0]])
                and not board[line[1]]
            ):
                yield line[1], line[0]
            crowd = 1 + sum(bool(board[at]) for at in line + self.line(source, back(step)))
            distances = {"step": [1], "slide": range(1, 16), "pips": [card[1]], "count": [crowd]}
            for n in (n for word in words for n in distances.get(word, []) if n <= len(line)):
                passed = [board[at] for at in line[: n - 1] if board[at]]
                if not any("count" not in words or self.enemy(card, other) for other in passed):
                    yield line[n - 1], None

    def options(self, seat):
        """Give each action by its name: source, target, card, what it jumps, and chain words."""
        found = {}
        if self.to_place(seat):
            words = self.clauses("place", seat)[0]
            own = self.own(seat)
            for target in (at for at in self.board if not self.board[at]):
                beside = any(next(ray(target, step)) in own for step in self.around)
                holds = {
                    "drop": self.board.get((target[0], target[1] - 1), "wall"),
                    "beside": beside or not own,
                    "home": self.in_half(seat, target),
                }
                for source, card in (self.hands[seat] or {None: self.piles[seat][0]}).items():
                    fits = card and all(holds.get(word, True) for word in words)
                    if fits and ("taking" not in words or self.after(source, target, card)[1]):
                        found[source, target] = (card, None, set())
        for source, card in self.own(seat).items() if not self.to_place(seat) else ():
            for words in self.clauses("move", seat):
                if words[0].isdigit() and str(card[1]) not in words:
                    continue
                for target, jumped in self.ways(source, card, words):
                    there = self.board[target]
                    if there and ("empty" in words or not self.prey(card, there)):
                        continue
                    if "taking" in words and not self.after(source, target, card, jumped)[1]:
                        continue
                    chain = {"again", "onward"} & set(words) if jumped else set()
                    step = jumped and (jumped[0] - source[0], jumped[1] - source[1])
                    if self.chain and not (
                        chain and self.chain in ((source, None), (source, step))
                    ):
                        continue
                    _, was_jumped, was_chain = found.get((source, target), (None, None, set()))
                    found[source, target] = (card, jumped or was_jumped, chain | was_chain)
        if self.rules["must"] == "yes":
            takers = {key: it for key, it in found.items() if self.after(*key, *it[:2])[1]}
            found = takers or found
        return {"-".join(name(at) for at in key if at): (*key, *it) for key, it in found.items()}

    def legal(self):
        stay = ["stay"] if self.chain and self.rules["must"] == "no" else []
        return sorted([*self.options(self.seat), *stay]) or ["pass"]

    def advances(self, source, target, card):
        """Say whether a move goes forward, by a card that has no way back but by taking."""
        forward = -1 if card[0] else 1
        return (target[1] - source[1]) * forward > 0 and not any(
            "fly" in words or any(y * forward < 0 for _, y in self.steps(words, card[0]))
            for words in self.clauses("move", card[0])
            if not words[0].isdigit() or str(card[1]) in words
            if "jump" not in words and "taking" not in words
        )

    def play(self, action):
        seat, played = self.seat, self.chain and self.chain[0]
        self.passes = self.passes + 1 if action == "pass" else 0
        self.quiet += action == "pass"
        if action not in ("pass", "stay"):
            source, played, card, jumped, chain = self.options(seat)[action]
            placed = source not in self.board
            self.board, taken = self.after(source, played, card, jumped)
            self.taken[seat] += taken
            progress = placed or taken or self.board[played] != card
            self.quiet = 0 if progress or self.advances(source, played, card) else self.quiet + 1
            if placed:
                drawn = self.piles[seat].pop(0) if self.piles[seat] else None
                self.hands[seat] |= {source: drawn} if source else {}
            if chain and self.board[played] == card:
                step = (jumped[0] - source[0], jumped[1] - source[1])
                self.chain = (played, None if "again" in chain else step)
                if self.options(seat):
                    return
        self.chain = None
        self.turns += 1
        self.result = self.judge(seat, played)
        self.seat = (seat + 1) % self.seats

    def holds(self, words, seat, played):
        own, number = self.own(seat), int(words[-1]) if words[1:] else 0
        group = [played] if words[0] == "connect" and played in own else list(own)[:1]
        for square in group:
            group += {next(ray(square, step)) for step in self.around} & set(own) - set(group)
        across = [square[1 - seat] for square in self.board]
        return {
            "line": played in own and self.runs(self.board, played, number),
            "reach": played in own and played[1] == self.far(seat),
            "connect": played in own
            and {min(across), max(across)} <= {it[1 - seat] for it in group},
            "group": own and len(group) == len(own),
            "cross": own
            and not self.to_place(seat)
            and all(self.in_half(1 - seat, it) for it in own),
            "taken": self.taken[seat] >= number,
            "left": len(own) + self.to_place(seat) <= number,
            "lost": all(card[1] != number for card in own.values()),
        }.get(words[0])

    def judge(self, mover, played):
        """Give the reason and the winning seats, once the game is over."""
        seats, other = set(range(self.seats)), (mover + 1) % self.seats
        for seat in dict.fromkeys((mover, other)):
            for key, winners in (("win", {seat}), ("lose", seats - {seat})):
                for words in self.clauses(key, seat):
                    if self.holds(words, seat, played if seat == mover else None):
                        return words[0], winners
        for seat in [mover] * bool(self.passes) + [other] * (not self.options(other)):
            for key, winners in (("win", {seat}), ("lose", seats - {seat})):
                if ["stuck"] in self.clauses(key, seat):
                    return "stuck", winners
        moves = any(self.clauses("move", seat) for seat in seats)
        ends = {
            "passes": self.passes == self.seats,
            "full-board": not moves and all(self.board.values()),
            "quiet-limit": self.quiet >= int(self.rules["quiet_limit"]),
            "turn-limit": self.turns >= int(self.rules["turn_limit"]),
        }
        for reason in filter(ends.get, ends):
            if self.rules["score"] == "none" or (self.seats == 1 and self.clauses("win")):
                return reason, set()
            scores = [self.score(seat) for seat in range(self.seats)]
            best = (min if "fewest" in self.rules["score"] else max)(scores)
            return reason, {scores.index(best)} if scores.count(best) == 1 else set()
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
        cards = [card for at, card in self.own(seat).items() if at[axis] == n]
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
