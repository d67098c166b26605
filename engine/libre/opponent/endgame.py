"""The exact end of a game in which every move is a step onto an enemy, and being stuck loses.

No card ever reaches an empty square, so all that matters is the *links* between neighbouring
cards. Once they are few, each is a bit of one number, and a move is a handful of operations.
A link is *hot* if it joins enemies, and the mover *leads* it if its lower card is the mover's.
"""

from __future__ import annotations

from engine import const
from engine.actions import TARGET
from engine.cards import FACE_UP
from engine.libre.opponent.judge import ACTION, NO_KEY
from engine.libre.opponent.search import Search
from engine.libre.rules.words import ANY_VALUE, STEP, TAKING
from engine.opponents.player import WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from engine.libre.opponent.judge import Judge
    from engine.libre.rules.game import Libre
    from engine.opponents.player import Player

_LINKS = const(30)  # the bits of a small integer on a board
_SLOTS = const(37)  # each of those bits leaves its own remainder by this
_BATCH = const(200)  # tries between slices
_BATCH_WORK = const(90)


def only_takes(game: Libre) -> bool:
    """Say whether, in a plain duel, every card can take its neighbours and do nothing else."""
    assert game.moves
    own = game.moves.clauses[0]
    values, way, steps, flags = own[0]
    return (
        (len(own), values, way, flags, game.capture) == (1, ANY_VALUE, STEP, TAKING, "any")
        and "move_2" not in game.rules
        and all(-step in steps for step in steps)
        and game.endings[0] == [("stuck", 0, False, ANY_VALUE)]
    )


class Endgame(Search):
    def __init__(self, player: Player, judge: Judge) -> None:
        super().__init__(player, judge)
        # By the slot of a move: the links that stay, that heat or cool, and that change leader.
        self._moves = [[0] * (2 * _SLOTS) for _ in range(3)]
        self._frames = [[0] * _LINKS for _ in range(4)]  # what is put by at each ply of a line

    def _deepen(self, depths: range) -> Iterator[int]:
        """Try the roots from the best down. If time runs out, play the one not yet refuted."""
        player, game = self._player, self._judge.game
        assert game.moves
        links = [
            square << 7 | square + step
            for step in game.moves.clauses[0][0][2]
            if step > 0
            for square in game.squares
            if player.position[square] & player.position[square + step] & FACE_UP
        ]
        yield 60
        if len(links) > _LINKS or game.turns_left() <= _LINKS:
            yield from super()._deepen(depths)
            return
        self._number(links)
        yield 200
        roots = self._roots(links)
        for root in roots:
            player.action = links[root]
            if (yield from self._survives(1 << root, _LINKS)):
                player.outlook = WIN - _LINKS
                return
        player.action, player.outlook, plies = links[roots[0]], _LINKS - WIN, 2
        for root in roots:  # all lose, so take the longest way
            while (yield from self._survives(1 << root, plies)):
                player.action = links[root]
                plies += 2

    def _roots(self, links: list[int]) -> list[int]:
        """Turn each hot link into the mover's action, and list them, the shortlisted first."""
        roots = []
        for index in range(len(links)):
            if self._hot >> index & 1:
                roots.append(index)
                if not self._led >> index & 1:
                    links[index] = (links[index] & TARGET) << 7 | links[index] >> 7
        for place in range(len(roots)):
            if self._keys[place] == NO_KEY:
                break
            root = links.index(self._keys[place] & ACTION)
            roots.remove(root)
            roots.insert(place, root)
        return roots

    def _number(self, links: list[int]) -> None:
        """Give each link a bit, and work out what a move along it does."""
        cells, seat = self._player.position, self._player.seat
        touching = [0] * (self._judge.game.squares[-1] + 1)
        above = touching.copy()
        hot = led = 0
        for index in range(len(links)):
            low, high = links[index] >> 7, links[index] & TARGET
            bit = 1 << index
            touching[low] |= bit
            touching[high] |= bit
            above[low] |= bit
            led |= bit * (cells[low] >> 5 & 1 == seat)
            hot |= bit * ((cells[low] ^ cells[high]) >> 5 & 1)
        kept, toggled, turned = self._moves
        for index in range(len(links)):
            source, target = links[index] & TARGET, links[index] >> 7
            for slot in range((1 << index) % _SLOTS, 2 * _SLOTS, _SLOTS):
                kept[slot], toggled[slot] = ~touching[source], touching[target]
                turned[slot] = ~above[target]
                source, target = target, source
        self._hot, self._led = hot, led

    def _survives(self, untried: int, plies: int) -> Generator[int, None, bool]:
        """Say whether the move along a link wins, or leaves its seat a move `plies` later."""
        kept, toggled, turned = self._moves
        links_at, hot_at, led_at, untried_at = self._frames
        links, hot, led, ply = -1, self._hot, self._led, 0
        while True:
            for tries in range(_BATCH):
                if untried:
                    bit = untried & -untried
                    untried ^= bit
                    slot = bit % _SLOTS + (_SLOTS if led & bit else 0)
                    replies = (hot ^ toggled[slot]) & links & kept[slot]
                    if replies and ply < plies:
                        links_at[ply], hot_at[ply] = links, hot
                        led_at[ply], untried_at[ply] = led, untried
                        links &= kept[slot]
                        led ^= turned[slot]
                        hot = untried = replies
                        ply += 1
                        continue
                    ply -= 1  # the mover wins, so the last move failed
                else:
                    ply -= 2  # the mover loses, so the move before the last failed
                if ply < 0:
                    yield 2 + tries * _BATCH_WORK // _BATCH
                    return ply == -1
                links, hot = links_at[ply], hot_at[ply]
                led, untried = led_at[ply], untried_at[ply]
            yield _BATCH_WORK
