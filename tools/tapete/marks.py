"""The marked squares of a game, for whatever draws or tells its board."""

from engine.board import BoardGame
from engine.libre.rules.setup import marked
from engine.variant.games import is_described

KEYS = ("target", "target_2", "safe", "reserved", "bonus")


def marks_of(game: BoardGame) -> dict[str, bytes]:
    """Give the squares of each key that lists some."""
    if not is_described(game.rules):
        return {}
    listed = {key: marked(game, key) for key in KEYS}  # type: ignore[arg-type]
    return {key: squares for key, squares in listed.items() if squares}


def track_numbers(game: BoardGame, square: int) -> list[int]:
    """Give a square's number, from 1, on Light's track and on Dark's; or 0 where it has none."""
    return [track.find(square) + 1 for track in getattr(game, "tracks", (b"", b""))]
