"""Which miniature, if any, plays just as a file's rules do."""

from __future__ import annotations

from engine.libre.opponent.miniatures.deep import Deep
from engine.libre.opponent.miniatures.jumpers import Jumpers, jumps_and_promotes
from engine.libre.opponent.miniatures.stones import Stones, only_fills

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.game import Libre
    from engine.opponents.player import Player


def deep_search(player: Player, game: Libre) -> Deep | None:
    """The game is a plain duel, ended by a line with no moves, or by being stuck after jumps."""
    if game.moves:
        return Deep(player, Jumpers(game)) if jumps_and_promotes(game) else None
    return Deep(player, Stones(game)) if only_fills(game) else None
