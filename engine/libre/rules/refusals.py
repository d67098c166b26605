"""Why a libre game refuses an action. Play does not need this, so it is loaded when first asked."""

from __future__ import annotations

from engine.actions import TARGET
from engine.board import PENDING
from engine.cards import DECK, FACE_DOWN, FACE_UP, owner
from engine.game import TURN
from engine.libre.rules.words import (
    BLOCKS,
    MOVES,
    ON_BOARD,
    OWNER,
    PLACES,
    REVEALS,
    ROLLS,
    TO_PLACE,
    clauses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.chains import Chains
    from engine.libre.rules.moves import Moves
    from engine.libre.rules.placings import Placings
    from engine.libre.rules.position import Position


def refusal(
    game: Position, placings: Placings | None, moves: Moves | None, source: int, target: int
) -> str:
    """Give the word for an action that is not legal, or for a card that has no action."""
    if source in game.missing or target in game.missing:
        return "no-square"
    seat = game.cells[TURN]
    step, seat = game.step(seat), seat & game.sided
    if step & ROLLS:
        return "needs-roll"
    if step & REVEALS:
        return _revealing(game, target) if source in (0, target) else "needs-reveal"
    if not target and not any("out" in words for words in clauses(game.rules, "move", seat)):
        return "no-exit"
    if step & BLOCKS:
        if source not in (0, target):
            return "needs-wall"
        return "occupied" if game.cells[target] else "not-blockable"
    if step & PLACES and not (step & MOVES and game.cells[source] & FACE_UP):
        if not (placings and game.cells[TO_PLACE + seat]):
            return "none-to-place"
        return _placing(game, placings, source, target)
    return _moving(game, moves, source, target)


def _revealing(game: Position, square: int) -> str:
    if not game.card_on(square):
        return "empty"
    return "enemy-card" if _is_enemy(game, square) else "face-up"


def _placing(game: Position, placings: Placings, source: int, target: int) -> str:
    cells = game.cells
    seat = cells[TURN] & game.sided
    words, hand = game.place[seat], game.hands[seat]
    if source and not hand:
        return "needs-square"
    if hand and source not in hand:
        return "enemy-card" if _is_enemy(game, source) else "from-hand"
    if hand and not game.card_on(source):
        return "empty"
    if target == source:
        return "must-take" if _only_must_forbids(game, source, source) else "stuck"
    if target not in game.squares:
        return "hand-square" if target else "not-now"
    card = game.card_on(source) or game.in_hand()
    unfit = cells[target] and (_landing(game, card, target) if "cover" in words else "occupied")
    if unfit:
        return unfit
    if "track" in words and target != placings.entry(seat):
        return "not-the-throw"
    if target not in game.homes[seat]:
        return "not-home"
    if "drop" in words and not cells[target - game.grid.stride]:
        return "no-support"
    if "beside" in words and cells[ON_BOARD + seat] and not placings.touches(target, seat):
        return "not-beside-own"
    if target in game.barred(card):
        return "reserved"
    if placings.is_smothered(target, card):
        return "smothered"
    return "takes-nothing" if "taking" in words else "must-take"


def _moving(game: Position, moves: Moves | None, source: int, target: int) -> str:
    cells = game.cells
    card, side = game.card_on(source), cells[TURN] & game.sided
    thrown = any("thrown" in it or "track" in it for it in clauses(game.rules, "move", side))
    astray = "not-the-throw" if thrown else "not-its-move"
    if not source:
        return "needs-move" if moves else "none-to-place"
    if not card:
        return "empty"
    if _is_enemy(game, source):
        return "enemy-card"
    if _only_must_forbids(game, source, target):
        return _what_it_must(game, moves, source, target)
    if cells[PENDING]:
        return "must-jump" if game.must else "mid-chain"
    if target == source:
        return "stuck"
    if not target:
        return astray if thrown or source in game.goals[side] else "not-its-exit"
    if target not in game.squares:
        return "hand-square"
    if target in game.barred(card):
        return "reserved"
    return (cells[target] and _landing(game, card, target)) or astray


def _landing(game: Position, card: int, square: int) -> str:
    """Give why `card` may not end on whatever is on `square`, or "" if it may."""
    there = game.cells[square]
    if not there & FACE_UP:
        return "occupied"
    if game.is_prey(card, there):
        return "safe" if square in game.safe else ""
    if game.foe_mask == OWNER and not (there ^ card) & DECK:
        return "own-card"
    if card & FACE_DOWN:
        return "takes-face-down"
    return game.capture_refusal(card & ~DECK, there | DECK)


def _what_it_must(game: Position, moves: Moves | None, source: int, target: int) -> str:
    """Tell a jump that `most` or `best` rules out from a move that takes nothing."""
    must = game.rules["must"]
    if must != "yes":
        chains: Chains = moves  # type: ignore[assignment]
        targets = game.squares if target == source else (target,)
        if any(chains.jumped(source, square) for square in targets):
            return "must-" + must
    return "must-take"


def _is_enemy(game: Position, square: int) -> bool:
    card = game.card_on(square)
    return card > 0 and game.owned and owner(card) != game.cells[TURN]


def _only_must_forbids(game: Position, source: int, target: int) -> bool:
    """Say whether, but for `must`, `source` could go to `target`; or anywhere, if those are one."""
    if not game.must:
        return False
    seeker = _Seeker(source, target)
    game.must = False
    game.legal(seeker)  # type: ignore[arg-type]
    game.must = True
    return seeker.found


class _Seeker:
    """Stands for a buffer of actions, for which the heap may have no piece large enough."""

    def __init__(self, source: int, target: int) -> None:
        self._source, self._target, self.found = source, target, False

    def __setitem__(self, index: int, action: int) -> None:
        if action >> 7 == self._source and self._target in (self._source, action & TARGET):
            self.found = True
