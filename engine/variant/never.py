"""The rules of a file that can never apply. Only the desktop asks, so no board has this code.

It is sound: whatever it names cannot happen in any game. It may miss a rule that cannot.
"""

from __future__ import annotations

from engine import const
from engine.board import BoardGame
from engine.cards import DECK, deck, named
from engine.combinations import can_combine
from engine.game import new_game
from engine.libre.reading.never import Never
from engine.variant import builtin, parent_of
from engine.variant.fault import Fault
from engine.variant.games import is_described
from engine.variant.keys import Keys
from engine.variant.lines import entries
from engine.variant.values import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Rules
    from engine.variant.games import Builtins

    Finding = tuple[str, str, tuple[object, ...]]  # the keys to blame, a code and its values

_NO_LIMIT = const(1000)  # the highest, which is how a file asks for none
_A_CARD_A_TURN = "paths lines winds meddle reveal ranks invade"  # the families that use theirs up


def never(data: bytes, builtins: Builtins, rules: Rules) -> list[Fault]:
    """List them by line, for a file that was read as `rules`."""
    parent = parent_of(data, builtins)
    base = builtin(parent, builtins)
    reader, lines, changed = Reader(base, builtins, parent), {}, {}
    for line, typed, text in entries(data):
        key = reader.key(typed, text)
        lines[key] = line
        if key in reader.keys and reader.value(key, text) not in (base[key], ""):
            changed[key] = reader.value(key, text)
    faults = []
    for keys, code, values in _findings(rules, changed):
        blamed = [lines[key] for key in keys.split() + ["based_on"] if key in lines]
        faults.append(Fault(blamed[0], code, values))
        faults[-1].family = reader.family
    return sorted(faults, key=lambda fault: fault.line)


def _findings(rules: Rules, changed: Rules) -> Iterator[Finding]:
    keys = Keys(rules["family"])
    idle = [key for key in changed if key in rules and keys.is_idle(key, rules)]
    if is_described(rules):
        libre = Never(rules)
        yield from libre.findings()
        idle += filter(libre.is_idle, changed)
        most_turns = libre.most_turns()
    else:
        game = new_game(rules)
        most_turns = _most_turns(rules)
        if isinstance(game, BoardGame):
            yield from _unmade(game, keys.has_trait("inland"))
    if "extra" in changed and _last_extra_turn(rules) >= min(most_turns, int(rules["turn_limit"])):
        yield "extra", "never-so-long", ([_setting("extra", rules)],)
    for key in ("turn_limit", "quiet_limit"):
        longest = min(most_turns or _NO_LIMIT, int(rules.get("turn_limit", _NO_LIMIT)))
        if key in changed and key not in idle and longest < int(rules[key]) < _NO_LIMIT:
            yield key, "never-so-long", ([_setting(key, rules)],)
    for key in changed:
        if key in idle:
            yield key, "idle", ([key],)


def _setting(key: str, rules: Rules) -> str:
    return key + " = " + rules[key]


def _most_turns(rules: Rules) -> int:
    """Give a number of turns that no game of a family with keys outlasts, or 0."""
    if rules["family"].split()[-1] not in _A_CARD_A_TURN.split():
        return 0
    return 8 * int(rules["values"][-1]) + int(rules.get("extra", "0"))


def _last_extra_turn(rules: Rules) -> int:
    """Count the turns before the last of Dark's extra ones."""
    return 17 * int(rules["extra"]) - 13


def _cards(game: BoardGame, seat: int) -> list[int]:
    layout = (seat and game.rules.get("layout_2")) or game.rules.get("layout")
    if not layout:
        return list(deck(seat, game.values))
    return [named(name) | seat << 5 for name in layout.split() if len(name) == 2]


def _unmade(game: BoardGame, inland: bool) -> Iterator[Finding]:
    """Find the goal, hops, lines and combinations that the board or the cards rule out."""
    rules, grid = game.rules, game.grid
    decks = [_cards(game, seat) for seat in range(2)]
    if rules.get("goal") == "king" and len(decks[0] + decks[1]) == 2:
        yield "layout goal", "never-king", ([_setting("goal", rules)],)
    if rules.get("jumps", "no") != "no" and max(grid.files, grid.ranks) < 3:
        yield "jumps board", "never-fits", ([_setting("jumps", rules)], rules["board"])
    key = "line" if "line" in rules else "combination_length"
    length = int(rules.get(key, "0"))
    if length > max(grid.files, grid.ranks // 2 if inland else grid.ranks):
        yield key + " board", "never-fits", ([_setting(key, rules)], rules["board"])
    elif game.combinations and "combinations" in rules:
        one_deck = game.combinations.tests[0][0] & DECK
        for kind in rules["combinations"].split(", "):
            stocks = decks if one_deck else [decks[0] + decks[1]]
            if not any(can_combine(kind, length, cards) for cards in stocks):
                blamed = "combinations combination_length layout values"
                yield blamed, "never-combines", ([kind], length)
