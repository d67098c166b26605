"""The squares of a libre game that has a track: arrows show the way, for the seat to play."""

from __future__ import annotations

from engine import const
from handheld.families.libre.signs import SignedTiles

# Tiles of the sheet "signs": the arrows left and right, and then up and down.
_ACROSS = const(11)
_ALONG = const(13)


class TrackedTiles(SignedTiles):
    def draw(self, last: int) -> None:
        game = self.game
        self._track = game.tracks[game.turn() & game.sided]  # an animation keeps to the mover's
        super().draw(last)

    def _signs_on_felt(self, square: int) -> int:
        signs, track = self._signs[square], self._track
        at = track.find(bytes((square,)))
        if at < 0 or len(track) < 2 or square not in self.game.squares:
            return signs
        at = min(at, len(track) - 2)  # the last arrow goes on as the one before it
        across = self.x(track[at + 1]) - self.x(track[at])
        down = self.y(track[at + 1]) - self.y(track[at])
        tile = _ACROSS + (across > 0) if abs(across) > abs(down) else _ALONG + (down > 0)
        return signs | 1 << tile
