"""From a libre file's words to the judge's terms, weights and costs."""

from __future__ import annotations

from engine import const
from engine.libre.opponent.judge import BACK, Judge
from engine.libre.rules.facts import defers_taking, is_stepped, sides, steps_of, to_place
from engine.libre.rules.words import (
    ANY_VALUE,
    BLOCKS,
    EXIT,
    LEAP,
    LONG_JUMP,
    MOVES,
    PLACES,
    SLIDE,
    STEP,
    TAKING,
    TRACK,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.opponent.beam import Beam
    from engine.libre.opponent.search import Search
    from engine.libre.rules.game import Libre
    from engine.opponents.player import Player

_CARD = const(100)
_KING = const(400)
_COUNTING = const(40)  # the work of adding up every line's points


def planned_search(player: Player, game: Libre, plain: bool) -> Search | Beam:
    """A `plain` game is a duel of simple turns, with one ending."""
    if game.owned or game.seats == 1:
        judge = Judge(player, game)
    else:
        from engine.libre.opponent.commons import Commons

        judge = Commons(player, game)
    _plan(judge)
    player.applying = judge.applying + (_COUNTING if game.points else 0)
    player.freedom = (player.freedom >> judge.dwindles) * (1 + 2 * judge.coarse)
    if any(game.decks) or game.dice:  # chance varies the game already
        player.freedom = 0
    if plain and judge.dwindles and not (game.effects or game.placings):
        from engine.libre.opponent.endgame import Endgame, only_takes

        if only_takes(game):
            return Endgame(player, judge)
    if game.seats > 1 or judge.draws or game.dice or game.backs:
        from engine.libre.opponent.search import Search

        return Search(player, judge)
    from engine.libre.opponent.beam import Beam

    return Beam(player, judge)


def _plan(judge: Judge) -> None:
    game = judge.game
    moves = sides(game.rules, "move")
    effect_takes = game.effects is not None and game.effects.patterns is not None
    move_takes = (game.capture != "none" or game.backs is not None) and any(
        "jump" in words or not ("empty" in words or "hop" in words) for words in moves
    )
    # Where every move takes one card, the counts of cards only tell whose turn it is.
    jumps = ["jump" in words for words in moves]
    trades = move_takes and not effect_takes
    trades = trades and all("taking" in words or "jump" in words for words in moves)
    trades = trades and (game.scoring == "none" or not any(jumps))
    takes = (effect_takes or move_takes) and not trades
    judge.sharp = takes and game.moves is not None and judge.sides > 1 and not game.dice
    judge.draws = game.decks[0] and to_place(game.rules, 0) > len(game.hands[0])
    if any(jumps) and defers_taking(game.rules):
        from engine.libre.opponent.terms.prey import Prey

        judge.terms.append(Prey(judge))
    elif any(jumps):
        judge.jumps = tuple(2 * step for step in game.grid.lines)

    ends, blocks = "", False
    for seat in range(judge.sides):
        _weigh(judge, seat)
        blocks = _plan_steps(judge, seat) or blocks
        aimed = "target" + "_2" * seat in game.rules
        if aimed and moves and game.effects:
            for verb, _, number, values in game.effects.clauses[seat]:
                if verb == "promote":
                    _aim(judge, seat, verb, True, values & (1 << number - 1) - 1)
        runs = _plan_track(judge, seat)
        for condition, number, wins, values in game.endings[seat]:
            judge.has_goal = judge.has_goal or wins
            ends += condition + " "
            if condition == "line":
                from engine.libre.opponent.terms.lines import Lines

                judge.terms.append(Lines(judge, seat, wins, number))
            elif condition == "connect":
                from engine.libre.opponent.terms.paths import Paths

                judge.terms.append(Paths(judge, seat, wins))
            elif condition == "lost" and not (number or wins) and judge.sides > 1:
                from engine.libre.opponent.terms.hunt import Hunt

                judge.terms.append(Hunt(judge, 1 - seat))
            elif (
                (condition == "out" and not runs)
                or values != ANY_VALUE
                or (aimed and condition in ("reach", "cross"))
            ):
                _aim(judge, seat, condition, wins, values)
            elif condition == "reach" and moves and not (takes or trades):
                from engine.libre.opponent.terms.routes import Routes

                judge.terms.append(Routes(judge, seat, wins))
    if (moves and not trades) or "reach" in ends or (moves and judge.sides == 1):
        from engine.libre.opponent.terms.goals import Goals

        judge.terms.append(Goals(judge))
    if "bonus" in game.rules and not game.tracks[0]:
        from engine.libre.opponent.terms.encore import Encore

        judge.terms.append(Encore(judge))
    if game.smothers:
        from engine.libre.opponent.terms.breath import Breath

        judge.terms.append(Breath(judge))
    patterns = [it for it in sides(game.rules, "effect") if "promote" not in it]
    if not all("surrounded" in words for words in patterns):
        from engine.libre.opponent.terms.takes import Takes

        judge.terms.append(Takes(judge))
    if "group" in ends or (move_takes and game.seats == 1):
        from engine.libre.opponent.terms.bonds import Bonds

        judge.terms.append(Bonds(judge))
    if "stuck" in ends and judge.sides > 1 and blocks and moves:
        from engine.libre.opponent.terms.room import Room

        judge.terms.append(Room(judge))
    elif "stuck" in ends and judge.sides > 1 and not (takes or "reach" in ends):
        judge.dwindles = trades and not any(jumps)
        if judge.dwindles:
            from engine.libre.opponent.terms.contacts import Contacts

            judge.terms.append(Contacts(judge))
        else:
            from engine.libre.opponent.terms.freedom import Freedom

            judge.terms.append(Freedom(judge))
    if game.points:
        from engine.libre.opponent.terms.points import Points

        judge.terms.append(Points(judge))
    _cost(judge, effect_takes, trades or judge.sides == 1, len(ends.split()))


def _plan_steps(judge: Judge, seat: int) -> bool:
    """Allow for a seat's steps, and say whether any of them blocks."""
    steps = steps_of(judge.game.rules, seat)
    if len(steps) > 2 - seat:  # Light's first turn is among them
        judge.width = 3
    grows = any(step & PLACES and step & MOVES for step in steps)
    if judge.spares and grows and "track" not in judge.game.place[seat]:
        from engine.libre.opponent.terms.growth import Growth

        judge.terms.append(Growth(judge))
    return any(step & BLOCKS for step in steps)


def _plan_track(judge: Judge, seat: int) -> bool:
    """Send a seat's cards along its track, if they move so, and say whether they do."""
    moves, endings = judge.game.moves, judge.game.endings[seat]
    if not (moves and any(clause[1] == TRACK for clause in moves.clauses[seat])):
        return False
    from engine.libre.opponent.terms.tracks import Tracks

    shuns = any(ending[0] in ("out", "reach", "cross") and not ending[2] for ending in endings)
    judge.terms.append(Tracks(judge, seat, not shuns))
    return True


def _aim(judge: Judge, seat: int, goal: str, wins: bool, values: int) -> None:
    from engine.libre.opponent.terms.targets import Targets

    judge.terms.append(Targets(judge, seat, goal, wins, values))


def _weigh(judge: Judge, seat: int) -> None:
    """Say what a seat's cards are worth to it, and those that it takes."""
    game = judge.game
    wanted = -_CARD if game.lower_wins else _CARD
    worth = wanted if game.scoring == "cards" else 0
    prize = wanted if game.scoring == "taken" else 0
    means = _CARD if game.moves else _CARD // 3  # of a card that only serves some other end
    for condition, number, wins, _ in game.endings[seat]:
        sign = 1 if wins else -1
        if condition == "taken":
            prize += sign * _CARD
        elif condition == "left" or (condition == "stuck" and game.moves):
            worth -= sign * _CARD // 2
        elif condition == "lost":
            judge.worths[seat << 5 | (number - 1 if number else BACK)] -= sign * _KING
        elif condition in ("group", "cross") and wins:
            means = _CARD // 10  # the fewer they are, the sooner they are all there
    if game.points and not (worth or prize):  # more cards make more points, where cards come and go
        worth = wanted // 5 if game.effects or game.moves else 0
    elif not (worth or prize):
        worth = means
    elif worth > 0:
        worth = max(worth, means)
    judge.prizes[seat] = prize
    judge.worths[seat << 5 | BACK] += worth
    for value in range(8):
        # A card is worth more for each way in which it can go, and for what it can take.
        power = 12
        if game.moves and worth > 0 and game.scoring != "cards":
            power = 8 + value * ("value" in game.capture)
            for values, way, steps, _ in game.moves.clauses[seat]:
                if values >> value & 1 and way not in (EXIT, TRACK):
                    power += (len(steps) or 16) * (3 if way in (SLIDE, LONG_JUMP) else 1)
        if not value:
            least = max(power, 12)
        judge.worths[seat << 5 | value] += worth * power // least


def _cost(judge: Judge, effect_takes: bool, crowded: bool, conditions: int) -> None:
    """Estimate the work of the rules. The numbers come from timing them on an emulated chip.

    In a `crowded` game most neighbours are prey, so that few steps are ruled out at a glance.
    """
    game = judge.game
    finding = 0
    for effect in (game.rules["effect"], game.rules.get("effect_2", "")):
        each = 8 if "combination" in effect or "surrounded" in effect else 3
        finding = max(finding, effect_takes * each * len(effect.split(",")))
    judge.finding = finding
    judge.applying = (
        13 + 4 * effect_takes + finding + 2 * conditions + 6 * (game.groups is not None)
    )
    judge.placing = 5 + 16 * finding * (game.must or "taking" in game.place[0] + game.place[1])
    judge.placing += 40 * game.smothers + 12 * bool(game.reserved) + 14 * game.stacks
    judge.applying += 12 * is_stepped(game.rules)
    for own in game.moves.clauses if game.moves else ():
        for value in range(8):
            moving = 4 * len(own)
            for values, way, steps, flags in own:
                if values >> value & 1 and way != EXIT:
                    each = 14 if not steps or way == LEAP else 40
                    if steps and way <= STEP:
                        each = 4 + 5 * crowded * (way != STEP)
                    if game.must or flags & TAKING:
                        each += 12 * finding * (3 if way == SLIDE else 1)
                    moving += each * (2 if way == TRACK else len(steps) or len(game.squares))
            judge.moving = max(judge.moving, moving)
