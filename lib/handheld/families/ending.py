"""Why a game has ended: who did what, and the squares that show it."""

from __future__ import annotations

from engine.actions import TARGET
from engine.cards import owner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from engine.game import Game
    from handheld.texts import Texts


class Ending:
    """`last` is the last action that named a square, or 0."""

    def __init__(self, texts: Texts, game: Game, last: int) -> None:
        self._texts, self._game, self._last = texts, game, last
        self._winners = [seat for seat in range(game.seats) if game.winners() >> seat & 1]

    def sentence(self, names: list[str]) -> str:
        """Say who has won, and why."""
        game, winners, say = self._game, self._winners, self._texts.say
        seat, deed = self._deed()
        if seat < 0:
            cause = say("endings." + game.reason()).rstrip(".")
        else:
            cause = deed.replace("@", names[seat])
        if game.seats == 1:
            scored = winners and seat < 0
            outcome = "scored" if scored else "solved" if winners else "unsolved"
            return say("causes." + outcome, cause, game.score(0))
        if len(winners) != 1:
            together = ", ".join(names[each] for each in winners)
            return say("causes.shared" if winners else "causes.drawn", cause, together)
        outcome = "on-score" if seat < 0 else "own" if seat in winners else "rival"
        return say("causes." + outcome, cause, names[winners[0]])

    def squares(self) -> list[int]:
        """List the squares that decided it, if any did."""
        game: BoardGame = self._game  # type: ignore[assignment]
        reason = game.reason()
        if reason in ("exit", "king"):
            return [self._last & TARGET or self._last >> 7] if self._last else []
        return self._cards_of(self._winners[0]) if reason == "cross" and self._winners else []

    def _deed(self) -> tuple[int, str]:
        """Give the seat that ended the game and what it did, with `@` for its name; or -1."""
        game, reason = self._game, self._game.reason()
        if reason == "passes" and game.rules.get("stuck") == "lose":
            reason = "stuck"
        deed = len(self._winners) == 1 and self._texts.find("causes." + reason)
        if not deed:
            return -1, ""
        return self._winners[0] ^ (reason not in ("exit", "king", "cross")), deed

    def _cards_of(self, seat: int) -> list[int]:
        game: BoardGame = self._game  # type: ignore[assignment]
        cards = [(square, game.card_on(square)) for square in game.grid.squares]
        return [square for square, card in cards if card and owner(card) == seat]
