"""A board action in words, from the report of the game that has just applied it."""

from __future__ import annotations

from engine.actions import DISCARD, PASS, SWAP, TARGET
from engine.cards import FACE_DOWN, SUIT, VALUE
from engine.grid import BORDER
from engine.report import (
    CAPTURED,
    COVERED,
    EARNED,
    FLIPPED,
    JOINED,
    PROMOTED,
    ROLLED,
    TAKEN,
    TURNED,
)
from handheld.families.tiles import card_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.board import BoardGame
    from handheld.texts import Texts

    Words = Callable[..., str]
    Event = tuple[int, int, int, int]


def describe(
    texts: Texts, names: list[str], game: BoardGame, action: int, mover: int, gain: int = 0
) -> str:
    """Give a caption, such as "Hard: three 4s, takes 3". `gain` is what the mover scored."""

    def say(name: str, *values: object) -> str:  # `texts.say` would keep every one
        return texts.find(name).format(*values)

    def named(card: int, article: str = "") -> str:
        if game.noun:
            return ""
        from handheld.families.libre.names import name_of

        return name_of(texts, game.rules, card, article)

    happened = events(game)
    kind, square, _, card = happened[0] if happened else (0, 0, 0, 0)
    value, parts = (card & VALUE) + 1, []
    # If a rival's card is shifted, that is the news, whatever it scores.
    meddles = game.owned and kind < TURNED and card >> 5 & 1 != mover
    if game.combinations and len(happened) > 1 and not meddles:
        from handheld.families.runs import runs_in

        for alike, squares in runs_in(game, game.combinations, happened):
            count = say("deeds.counts").split()[len(squares)]
            suit = say("deeds.suits").split()[(card & SUIT) >> 3]
            parts.append(say(alike, count, value, suit))
    if not parts:
        deed = _deed(game, action, mover, kind, card)
        deed += "-named" * (deed == "deeds.moves" and bool(named(card)))
        name, played = game.grid.name, named(card) or card_name(say, game, card)
        parts.append(
            say(deed, played, name(action >> 7 & TARGET), name(action & TARGET), value, card)
        )
    parts += _results(say, named, names, game, action, mover, gain)
    return names[mover] + ": " + ", ".join(parts)


def _deed(game: BoardGame, action: int, mover: int, kind: int, card: int) -> str:
    """Name the text for the action itself. `kind` and `card` are of its first event."""
    source, target = action >> 7, action & TARGET
    if action == PASS:
        return "deeds.unplaced" if card else "deeds.passes"
    if action == DISCARD:
        for at in game.grid.squares:
            if game.number(at) == (card & VALUE) + 1 and not game.cells[at]:
                return "deeds.discards"
        return "deeds.homeless" if game.number(game.grid.squares[0]) else "deeds.unplaced"
    if kind == ROLLED:
        return "deeds.throws" if game.mid_turn() else "deeds.throws-in-vain"
    if action > PASS:
        return "deeds.swaps" if action == SWAP else "deeds.stays"
    if card == BORDER:
        return "deeds.blocks"
    if kind == TURNED or not target:
        return "deeds.turns-up" if target else "deeds.exits"
    if game.owned and card >> 5 & 1 != mover:
        return "deeds.meddles"
    moves = source and source not in game.hands[0] + game.hands[1]
    return "deeds.moves" if moves else "deeds.places"


def _results(
    say: Words, named: Words, names: list[str], game: BoardGame, action: int, mover: int, gain: int
) -> list[str]:
    """Tell what came of the action."""
    happened, parts = events(game), []
    scores = gain > 0 and game.scores_points
    for event in happened:
        kind, square, seat, card = event
        same = [other for other in happened if other[0] == kind and other[2] == seat]
        if kind == JOINED and seat == mover:
            scores = bool(game.piles or game.stacks)
            continue
        if (
            kind not in (CAPTURED, TAKEN, JOINED, FLIPPED, PROMOTED, COVERED)
            or event is not same[0]
        ):
            continue
        what: object = max(len(same), gain * (game.stacks and not game.scores_points))
        if len(same) == 1 and named(card):
            what = named(card, "" if kind == PROMOTED else "the")
        elif kind in (CAPTURED, COVERED) and len(same) == 1 and not game.piece(card):
            is_king = card & FACE_DOWN and game.most_face_down()
            what = say("deeds.the-king") if is_king else card_name(say, game, card)
        if kind == COVERED or (kind == CAPTURED and game.stacks and square == action & TARGET):
            deed = "deeds.covers"
        elif kind > JOINED:
            deed = "deeds.flips" if kind == FLIPPED else "deeds.promotes" + "-named" * (what != 1)
        else:
            deed = "deeds.takes" if seat == mover else "deeds.gives"
        parts.append(say(deed, what, names[seat]))
    if scores:
        parts.append(say("deeds.scores", gain))
    if happened and happened[-1][0] == EARNED:
        parts.append(say("deeds.earns"))
    return parts


def events(game: BoardGame) -> list[Event]:
    """List the events of the game's report."""
    assert game.report
    data, starts = game.report.events, range(0, 4 * game.report.count, 4)
    return [(data[at], data[at + 1], data[at + 2], data[at + 3]) for at in starts]
