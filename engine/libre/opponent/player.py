"""Any game that a file describes. Its words switch on the terms of `judge`."""

from __future__ import annotations

from engine import const
from engine.board import COUNTS
from engine.game import REASON, WINNERS
from engine.libre.opponent.judge import Judge
from engine.libre.opponent.plan import plan
from engine.libre.opponent.unseen import conceal, disown
from engine.libre.rules.words import ON_BOARD, WALLS
from engine.opponents import EASY, HARD
from engine.opponents.player import Player, copy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.opponent.beam import Beam
    from engine.libre.opponent.search import Search
    from engine.libre.rules import game as rules

_CONCEALING = const(6)  # the work for each card of a deck
_MOST_TRYING = const(1700)  # the work that `easy` may spend on looking for a win in one


class Libre(Player):
    game: rules.Libre
    _search: Search | Beam

    def __init__(self, game: rules.Libre) -> None:
        super().__init__(game, game.most_actions)
        twin = self.game  # these never change, so one of each is enough
        twin.squares, twin.homes, twin.hands = game.squares, game.homes, game.hands
        twin.place, twin.endings, twin.around = game.place, game.endings, game.around
        twin.goals, twin.crossings = game.goals, game.crossings
        if twin.moves and game.moves:
            twin.moves.clauses = game.moves.clauses
        if game.owned or game.seats == 1:
            self.judge = Judge(self, twin)
        else:
            from engine.libre.opponent.commons import Commons

            self.judge = Commons(self, twin)
        plan(self.judge)
        if game.seats > 1 or self.judge.draws or game.dice or game.backs:
            from engine.libre.opponent.search import Search

            self._search = Search(self, self.judge)
        else:
            from engine.libre.opponent.beam import Beam

            self._search = Beam(self, self.judge)

    def think(self) -> Iterator[int]:
        game, judge, cells = self.game, self.judge, self.game.cells
        # From here on the unseen cards are in an order of the player's own making.
        if not game.owned:
            disown(game)
        judge.hidden = conceal(game, self.chance)
        copy(self.position, cells)
        yield 60 + _CONCEALING * (game.decks[0] * cells[COUNTS] + game.decks[1] * cells[COUNTS + 1])
        judge.work = 0  # the last thought may have been abandoned
        count = judge.list_actions()
        first = self.chance.below(count)
        self.action = self.actions[first]
        if count == 1:
            return
        yield judge.spent()
        tries = (_MOST_TRYING << self.level) // judge.applying if self._may_win() else 0
        for index in range(min(count, tries)):
            action = self.actions[(first + index) % count]
            game.apply(action)
            wins = cells[REASON] and cells[WINNERS] >> self.seat & 1
            copy(cells, self.position)
            if wins:
                self.action = action
                return
            yield judge.applying
        # `easy` plays half its actions without a thought, but never the one that wins.
        if self.level != EASY or self.chance.below(2):
            yield from judge.survey(self.level == HARD)
            yield from self._search.think()

    def _may_win(self) -> bool:
        game, cells = self.game, self.game.cells
        # A solitaire with no goal is won by merely ending, which is no reason to end it.
        if game.seats == 1:
            return self.judge.has_goal
        free = len(game.squares) - cells[ON_BOARD] - cells[ON_BOARD + 1] - cells[WALLS]
        return any(game.endings) or free <= 1 or game.turns_left() == 1
