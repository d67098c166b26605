"""Which miniature, if any, plays just as a file's rules do."""

from __future__ import annotations

from engine.libre.opponent.miniatures.deep import Deep
from engine.libre.opponent.miniatures.jumpers import Jumpers, jumps_and_promotes
from engine.libre.opponent.miniatures.stones import Stones, only_fills
from engine.libre.rules.facts import is_stepped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.libre.rules.game import Libre
    from engine.opponents.player import Player


def deep_search(player: Player, game: Libre) -> Deep | None:
    """The game has one ending: a line with no moves, or being stuck with jumps that are forced."""
    marked = game.safe or game.reserved or game.hands[0] or game.hands[1] or game.backs
    fancy = marked or game.returns or is_stepped(game.rules) or not game.owned
    if fancy or game.seats != 2 or game.endings[0] != game.endings[1]:
        return None
    if game.moves:
        return Deep(player, Jumpers(game)) if jumps_and_promotes(game) else None
    return Deep(player, Stones(game)) if only_fills(game) else None
