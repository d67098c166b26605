"""Mines puzzles from play: positions are thinned out, and kept if they have one answer."""

import random
from collections import Counter
from collections.abc import Iterator

from engine.actions import PASS, TARGET
from engine.board import PENDING, PILES, BoardGame
from engine.cards import FACE, FACE_DOWN, owner
from engine.chance import Chance
from engine.game import TURN
from engine.opponents import Opponent
from engine.report import Report
from tapete.lab.puzzles.book import LONGEST_RECORD, Rules, board_game, encode
from tapete.lab.puzzles.solver import WinSearch, after, gains, legal, take_script

# How many are wanted: of takes, by `(True, grade)`, and of wins, by `(False, turns)`.
Quotas = dict[tuple[bool, int], int]

_LAST_TURNS = 5  # of a game, in which a win is looked for
_THINNINGS = 3  # of each of those positions
_DECOYS = (0, 2, 4)  # by grade, the fewest wrong actions that tempt


def win_grade(turns: int, decoys: int) -> int:
    return max(1, turns - (decoys < _DECOYS[1]))


def take_grade(decoys: int) -> int:
    return sum(decoys >= least for least in _DECOYS)


class Miner:
    """A game gives at most one puzzle of each kind, so that no two are alike."""

    def __init__(self, rules: Rules, quotas: Quotas, seed: int) -> None:
        self._rules = rules
        self._wanted = Counter(quotas)
        self._dice = random.Random(f"{rules['based_on']} {seed}")
        self._table = board_game(rules)  # where a thinned position is tried
        self._empty = bytes(self._table.cells)
        self._opponent = Opponent(self._table)
        self._found: list[tuple[tuple[int, int, int], bytes]] = []

    def mine(self, most_games: int) -> list[bytes]:
        """Give the records, easiest first: fewer than were wanted, if the games run out."""
        for _ in range(most_games):
            kinds = {takes for takes, _ in +self._wanted}
            if False in kinds:
                self._mine_wins()
            if True in kinds:
                self._mine_takes()
        return [record for _, record in sorted(self._found)]

    def _positions(self, careless: bool) -> Iterator[BoardGame]:
        """Play a game. `careless` seats leave what they could take, so that chances pile up."""
        game, dice = board_game(self._rules), self._dice
        seed = dice.getrandbits(24)
        game.deal(Chance(seed))
        while not game.reason():
            yield game
            if careless:
                actions = legal(game)
                tries = dice.sample(actions, min(len(actions), 4))
                game.apply(min(tries, key=lambda action: _scored(game, action)))
            else:
                for _ in self._opponent.think(game, "easy", seed):
                    pass
                game.apply(self._opponent.action)

    def _mine_wins(self) -> None:
        # A crossing is judged after seat 2's turn, so only that seat wins by its own action.
        seat = int(self._table.rules.get("goal") == "cross")
        positions = [bytes(it.cells) for it in self._positions(False) if it.turn() == seat]
        source = board_game(self._rules)
        for position in positions[-_LAST_TURNS:] * _THINNINGS:
            source.cells[:] = position
            kings = {it for it in source.grid.squares if source.cells[it] & FACE_DOWN}
            self._thin(source, kings, self._dice.randint(8, 16), 7)
            if any(self._try_win(turns) for turns in (1, 2, 3) if self._wanted[False, turns] > 0):
                return

    def _try_win(self, turns: int) -> bool:
        search = WinSearch(self._table)
        script = search.script(turns)
        decoys = search.decoys(turns) if script else 0
        if not script or (turns == 3 and not decoys):  # a bare race is no puzzle
            return False
        self._wanted[False, turns] -= 1
        self._keep(0, win_grade(turns, decoys), False, turns, script, decoys)
        return True

    def _mine_takes(self) -> None:
        chances = [
            bytes(game.cells)
            for game in self._positions(True)
            if self._dice.random() < 0.4 and _may_take(game)
        ]
        self._dice.shuffle(chances)
        source = board_game(self._rules)
        for position in chances:
            source.cells[:] = position
            if self._try_take(source):
                return

    def _try_take(self, source: BoardGame) -> bool:
        table, turn_up = self._table, source.cells[PENDING]
        gained = gains(source)
        tempting = sorted(filter(gained.__getitem__, gained), key=gained.__getitem__)[-6:]
        if not tempting or gained[tempting[-1]] < 2:
            return False
        needed = {square for action in tempting for square in _touched(source, action)}
        backs = [it for it in source.grid.squares if source.cells[it] & FACE_DOWN]
        needed |= {turn_up, *backs[:1], *backs[-1:]}  # the kings; or enough for play to go on
        self._thin(source, needed, self._dice.randint(14, 22), 32)
        start = bytes(table.cells)
        if turn_up:
            table.apply(turn_up)
        gained = gains(table)
        count, decoys = max(gained.values()), sum(map(bool, gained.values())) - 1
        grade = take_grade(decoys)
        script = count > 1 and len(gained) > 2 and take_script(table, count)
        if not script or self._wanted[True, grade] <= 0 or _may_end(table):
            return False
        table.cells[:] = start
        self._wanted[True, grade] -= 1
        self._keep(turn_up, grade, True, count, script, decoys)
        return True

    def _thin(self, source: BoardGame, needed: set[int], cards: int, most_each: int) -> None:
        """Set out the `needed` squares of `source` and, by chance, others up to `cards`."""
        table, cells = self._table, source.cells
        table.cells[:] = self._empty
        squares = [square for square in source.grid.squares if cells[square]]
        squares.sort(key=lambda square: square not in needed and self._dice.random())
        kept = Counter[int]()
        for square in squares:
            seat = owner(cells[square])
            if square in needed or (kept.total() < cards and kept[seat] < most_each):
                kept[seat] += 1
                stack = source.stack(square)
                # Buried cards matter only where they are taken with the top one.
                for card in reversed(stack if "line" in source.rules else stack[:1]):
                    table.put(square, card)
        if cells[PENDING]:
            table.cells[cells[PENDING]] ^= FACE
        for pile in range(PILES, PILES + source.piles):
            for card in reversed(source.stack(pile)[:3]):
                table.put(pile, card)
        table.cells[TURN] = cells[TURN]
        table.recount()

    def _keep(
        self, turn_up: int, grade: int, takes: bool, count: int, script: list[int], decoys: int
    ) -> None:
        record = encode(self._table, turn_up, grade, takes, count, script)
        if len(record) <= LONGEST_RECORD:
            self._found.append(((grade, decoys, count), record))


def _scored(game: BoardGame, action: int) -> int:
    with after(game, action):
        return sum(map(game.score, range(game.seats)))


def _may_take(game: BoardGame) -> bool:
    """Say whether the mover knows its card, and is seat 1 unless seats have their own ways."""
    if game.turn() and not game.by_direction:
        return False
    return bool(game.in_hand()) or (game.owned and not game.piles)


def _may_end(game: BoardGame) -> bool:
    ends = False
    for action in legal(game):
        with after(game, action):
            ends = ends or bool(game.reason())
    return ends


def _touched(game: BoardGame, action: int) -> set[int]:
    """Give the squares that `action` has anything to do with."""
    report = game.report = Report()
    with after(game, action):
        game.report = None
    squares = set(report.events[1 : 4 * report.count : 4])
    return squares if action >= PASS else squares | {action & TARGET}
