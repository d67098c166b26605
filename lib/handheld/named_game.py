"""Goes straight to the game that `TAPETE_GAME` names, by its id or the path of its file."""

from __future__ import annotations

from engine.seats import seat_count, seat_range
from handheld import routes
from handheld.builtins import Builtins, ready_rules
from handheld.library.identity import file_id, identified
from handheld.library.variant_files import glance, read_variant
from handheld.memory import Borrowed
from handheld.overlays import READER
from handheld.saves.keeper import Keeper
from handheld.saves.kept import key_of
from handheld.seating import follow
from handheld.table import HUMAN, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from handheld.routes import Place
    from handheld.screens.base import Kit


def way_to(kit: Kit, game: str, players: list[str], anew: bool) -> Place:
    """Go on with its table if it has one, unless it is to be dealt `anew`."""
    profile, keeper, rules = kit.profile, Keeper(kit.profile, kit.writer), ready_rules(game)
    if not rules:
        game = game if game.startswith("/") else "/" + game
    key = key_of(game if rules else file_id(game))
    goes_on = key in keeper.keys and not anew
    if not rules and (glance(game)[1] >= 0 or not goes_on):
        rules = _read(game)
    if goes_on or not rules:
        return routes.resume(key, True, rules)
    table = _table_for(rules, players)
    table.names = profile.settings["names"]
    last, people = keeper.table(key) or profile.table, profile.settings["people"]
    if last:
        follow(table, last, people, people, 0)
    if keeper.make_room(kit.texts, table, True):
        return routes.deal_anew(table)
    return profile.sit_down(table)


def _table_for(rules: Rules, players: list[str]) -> Table:
    players = players or [HUMAN] * seat_count(rules)
    if len(players) not in seat_range(rules):
        raise ValueError("TAPETE_SEATS: " + rules["seats"])
    if "players" in rules:
        rules["players"] = str(len(players))
    return Table(rules, players, True)


def _read(path: str) -> Rules:
    with Borrowed(READER):
        return identified(read_variant(path, Builtins("/assets")), path)
