"""Mines puzzles from the play of any libre game, by its own rules."""

import random
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, cast

from engine import variant
from engine.chance import Chance
from engine.libre.rules.facts import is_stepped
from engine.libre.rules.game import Libre
from engine.opponents import Opponent
from tapete import UserError
from tapete.games import BUILTINS
from tapete.lab.puzzles import book
from tapete.lab.puzzles.miner import take_grade, win_grade
from tapete.lab.puzzles.solver import TooHardError, WinSearch, gains, legal, take_script
from tapete.referee.position import set_out

_WANTED = 15
_WINS = {1: 2, 2: 8, 3: 5}  # by turns, how many of those are best; takes make up any lack
_TAKES = 0  # in place of the turns
_MOST_TRIES = 5_000_000  # of an action, in all; a thought costs as much as `_THOUGHT`
_MOST_TRIES_EACH = 120_000
_THOUGHT = 300
_LONGEST_GAME = 300
_LAST_TURNS = 7  # of a game, in which a win is looked for
_SAMPLES = 8  # of its other turns
_FEWEST_ACTIONS = 3
_PROMISING = 300  # an outlook

_Found = tuple[tuple[int, int, int], bytes]  # a record, after what to sort it by


class LibreMiner:
    """A game gives at most one puzzle of each kind, so that no two are alike."""

    def __init__(self, rules: book.Rules, seed: int) -> None:
        later = book.past_the_opening(rules)
        self._rules = variant.amend(rules, later, BUILTINS) if later else rules
        self._dice, self._tries = random.Random(seed), 0
        self._found: dict[int, list[_Found]] = defaultdict(list)
        game = self._game = cast(Libre, book.board_game(self._rules))
        game.deal(Chance(seed))
        self._opponent = Opponent(game)
        draws = any(game.decks[side] and game.pile_count(side) for side in range(2))
        may_stick = any(it[0] == "stuck" for own in game.endings for it in own)
        if game.dice or game.backs or game.secret or (draws and (may_stick or is_stepped(rules))):
            raise UserError("the result of a turn hangs on a throw or on a card that is hidden")
        can_plan = game.seats == 2 and not draws and "bonus" not in rules
        self._lengths = (1, 2, 3) if can_plan else (1,)

    def mine(self, most_games: int) -> list[bytes]:
        """Give the records, easiest first: fewer than are wanted, if the games run out."""
        for _ in range(most_games):
            if self._tries > _MOST_TRIES or self._has_enough():
                break
            self._mine_game()
        best = [it for turns, count in _WINS.items() for it in self._found[turns][:count]]
        rest = [it for turns in (3, 2, _TAKES, 1) for it in self._found[turns] if it not in best]
        return [record for _, record in sorted((best + rest)[:_WANTED])]

    def _has_enough(self) -> bool:
        if len(self._lengths) > 1 and any(self._game.endings):
            return all(len(self._found[turns]) >= count for turns, count in _WINS.items())
        return len(self._found[_TAKES]) >= _WANTED

    def _mine_game(self) -> None:
        kinds = [it for it in (*self._lengths, _TAKES) if len(self._found[it]) < _WANTED]
        for position in self._positions():
            try:
                game = cast(Libre, set_out(self._rules, position))
                for kind in kinds if len(legal(game)) >= _FEWEST_ACTIONS else ():
                    found = self._take(game) if kind == _TAKES else self._win(game, kind)
                    if found and found not in self._found[kind]:
                        self._found[kind].append(found)
                        kinds.remove(kind)
                        break
            except TooHardError:
                continue

    def _positions(self) -> Iterator[dict[str, Any]]:
        """Play a game. Give its last turns, and some others; thinned out too, if cards move."""
        game, dice = cast(Libre, book.board_game(self._rules)), self._dice
        seed = dice.getrandbits(24)
        level = "normal" if seed % 3 else "easy"  # which blunders into other kinds of ending
        turns: list[bytes] = []
        game.deal(Chance(seed))
        while not game.reason() and len(turns) < _LONGEST_GAME:
            if not game.mid_turn():
                turns.append(bytes(game.cells))
            game.apply(self._thought(game, level, seed).action)
        for cells in turns[-_LAST_TURNS:] + dice.sample(turns, min(len(turns), _SAMPLES)):
            game.cells[:] = cells
            position = book.position_of(game)
            yield position
            if game.moves and not game.placings and (thin := self._thinned(position)):
                yield thin

    def _thought(self, game: Libre, level: str, seed: int) -> Opponent:
        self._tries += _THOUGHT
        for _ in self._opponent.think(game, level, seed):
            pass
        return self._opponent

    def _thinned(self, position: dict[str, Any]) -> dict[str, Any] | None:
        """Keep a few of the cards, unless that alone would decide the game."""
        board, count = position["board"], self._dice.randint(4, 9)
        if len(board) <= count:
            return None
        thin = position | {"board": dict(sorted(self._dice.sample(list(board.items()), count)))}
        game = cast(Libre, set_out(self._rules, thin))
        for seat in range(game.seats):
            for condition, number, _, values in game.endings[seat & game.sided]:
                stuck = condition == "stuck"
                if (
                    not game.actions_of(seat, None)
                    if stuck
                    else game.holds(condition, number, seat, 0, values)
                ):
                    return None
        return thin

    def _win(self, game: Libre, turns: int) -> _Found | None:
        if not any(game.endings) or (turns > 1 and len(self._found[turns]) >= 2 * _WINS[turns]):
            return None
        if turns == 3 and self._thought(game, "hard", 0).outlook < _PROMISING:
            return None  # a full search would be long, and seldom find a win
        search = WinSearch(game, _MOST_TRIES_EACH)
        try:
            script = search.script(turns)
            decoys = search.decoys(turns) if script else 0
        finally:
            self._tries += search.tries
        return _found(game, win_grade(turns, decoys), False, turns, script, decoys)

    def _take(self, game: Libre) -> _Found | None:
        if game.lower_wins or is_stepped(self._rules):
            return None
        gained = list(gains(game).values())
        count, decoys = max(gained), sum(it > min(gained) for it in gained) - 1
        script = take_script(game, count) if count > max(min(gained), 1) else None
        return _found(game, take_grade(decoys), True, count, script, decoys)


def _found(
    game: Libre, grade: int, takes: bool, count: int, script: list[int] | None, decoys: int
) -> _Found | None:
    if not script or count > 255:
        return None
    record = book.encode(game, 0, grade, takes, count, script)
    return ((grade, count, decoys), record) if len(record) <= book.LONGEST_RECORD else None
