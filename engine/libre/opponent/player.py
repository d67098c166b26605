"""Any game that a file describes. Its words switch on the terms of `judge`."""

from __future__ import annotations

from engine import const
from engine.board import COUNTS
from engine.libre.opponent.unseen import conceal, disown
from engine.libre.rules.facts import is_stepped
from engine.libre.rules.words import ON_BOARD, WALLS
from engine.opponents import EASY
from engine.opponents.player import PLAYED_ON, SEARCHED, WIN, Player, copy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.libre.opponent.beam import Beam
    from engine.libre.opponent.miniatures.deep import Deep
    from engine.libre.opponent.search import Search
    from engine.libre.rules import game as rules

_CONCEALING = const(6)  # the work for each card of a deck


def _is_plain_duel(game: rules.Libre) -> bool:
    """Say whether two seats with one ending take simple turns, with nothing marked or hidden."""
    marked = game.safe or game.reserved or game.hands[0] or game.hands[1] or game.backs
    fancy = marked or game.returns or is_stepped(game.rules) or game.score_decides
    alike = game.owned and game.endings[0] == game.endings[-1] and len(game.endings[0]) == 1
    return game.seats == 2 and alike and not fancy


def _deep_search(player: Libre) -> Deep | None:
    """A glance rules out most files, which then load none of the miniatures."""
    game = player.game
    condition = game.endings[0][0][0]
    fills = condition == "line" and not (game.moves or game.effects)
    jumps = condition == "stuck" and game.moves and game.effects and game.rules["must"] == "yes"
    if not (fills or jumps):
        return None
    from engine.libre.opponent.miniatures.choice import deep_search

    return deep_search(player, game)


class Libre(Player):
    game: rules.Libre
    _search: Search | Beam | Deep
    applying = 20

    def __init__(self, game: rules.Libre) -> None:
        super().__init__(game, game.most_actions)
        twin = self.game  # these never change, so one of each is enough
        twin.squares, twin.homes, twin.hands = game.squares, game.homes, game.hands
        twin.place, twin.endings, twin.around = game.place, game.endings, game.around
        twin.goals, twin.crossings = game.goals, game.crossings
        if twin.moves and game.moves:
            twin.moves.clauses = game.moves.clauses
        self.weighing = SEARCHED if game.seats > 1 else PLAYED_ON
        plain = _is_plain_duel(twin)
        deep = plain and _deep_search(self)
        if deep:
            self._search = deep
        else:
            from engine.libre.opponent.plan import planned_search

            self._search = planned_search(self, twin, plain)

    def think(self) -> Iterator[int]:
        game, cells = self.game, self.game.cells
        # From here on the unseen cards are in an order of the player's own making.
        if not game.owned:
            disown(game)
        self.hidden = conceal(game, self.chance)
        copy(self.position, cells)
        yield 60 + _CONCEALING * (game.decks[0] * cells[COUNTS] + game.decks[1] * cells[COUNTS + 1])
        count = game.legal(self.actions)
        first = self.chance.below(count)
        yield 120
        for index in range(count if self._may_win() else 0):
            action = self.actions[(first + index) % count]
            if self.outcome(action, self.position) > 0:
                self.action, self.outlook = action, WIN
                return
            yield self.applying
        anything = self.actions[first]
        self.action = anything * (self.level == EASY)  # the others think, however long that took
        # `easy` plays half its actions without a thought, but never the one that wins.
        if count > 1 and (self.level != EASY or self.chance.below(2)):
            yield from self._search.think()
        self.action = self.action or anything

    def _may_win(self) -> bool:
        game, cells = self.game, self.game.cells
        # A solitaire with no goal is won by merely ending, which is no reason to end it.
        if game.seats == 1:
            return any(ending[2] for ending in game.endings[0])
        free = len(game.squares) - cells[ON_BOARD] - cells[ON_BOARD + 1] - cells[WALLS]
        return free <= 1 or game.turns_left() == 1 or any(game.endings)
