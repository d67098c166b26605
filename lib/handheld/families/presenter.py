"""What is asked of a family, to show and to tell its games.

A presenter is always in memory, so it has no work of its own: each method imports what does it,
from an overlay that its caller holds. A family changes only the methods that it needs to.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Protocol

    from engine.board import BoardGame
    from engine.game import Game, Rules
    from handheld.families.ending import Ending
    from handheld.families.leaflet import Leaflet
    from handheld.families.lookout import Lookout
    from handheld.families.tiles import Tiles
    from handheld.texts import Texts

    # Gives the square of a card that could win at once against a seat, or 0.
    Threat = Callable[[BoardGame, int], int]

    class Manual(Protocol):
        """A game's rules as they are taught. Scenes are in the notation of `scenes.txt`."""

        start_legend: str  # the name of the text that explains `start`, where that is typed

        def differences(self) -> list[str]:
            """Say what a variant changes in the game that it is based on."""

        def steps(self) -> list[tuple[str, str]]:
            """Give "how to play": three scenes, each with its sentence; or none."""

        def start(self) -> str:
            """Give the whole board at the start as a scene, or "" if all of it is shuffled."""

        def details(self, on_screen: bool = False) -> list[str]:
            """Give all the rules, as paragraphs that each fit a page; and what a screen shows."""


class Presenter:
    """This one serves any game. The methods from `tiles` on are asked only of one with a board."""

    screen = "plain"  # that plays it; this one only lists the actions
    thinks_apart = False  # whether its opponent is too large to share a heap with that screen

    def __init__(self, texts: Texts, rules: Rules) -> None:
        self.texts, self.rules = texts, rules

    def leaflet(self) -> Leaflet:
        from handheld.families.leaflet import Leaflet

        return Leaflet(self.texts, self.rules)

    def manual(self) -> Manual:
        from handheld.families.manual import KeyedManual

        return KeyedManual(self.texts, self.rules)

    def sketch(self, step: int) -> Iterator[str]:
        """Give "" after each slice of work, and at last a scene that the leaflet lacks."""
        raise NotImplementedError

    def ending(self, game: Game, last: int) -> Ending:
        from handheld.families.ending import Ending

        return Ending(self.texts, game, last)

    def tiles(self) -> type[Tiles]:
        from handheld.families.tiles import Tiles

        return Tiles

    def is_upright(self) -> bool:
        """Say whether down means something on its board, which is then never turned round."""
        return False

    def caption(self, names: list[str], game: BoardGame, action: int, mover: int, gain: int) -> str:
        """Tell of the action that `game` has just applied. `gain` is the rise in the score."""
        from handheld.families.captions import describe

        return describe(self.texts, names, game, action, mover, gain)

    def threat(self, game: BoardGame) -> Threat | None:
        """Give what finds a danger, if this game has any that a player is warned of."""
        if game.most_face_down() != 1 and self.rules.get("goal") != "exit":
            return None
        from handheld.families.danger import threat

        return threat

    def needs_lookout(self) -> bool:
        """Say whether there are dangers that only a search finds, as `threat` is too quick to."""
        return self.rules.get("goal") == "cross"

    def lookout(self, game: BoardGame) -> Lookout:
        from handheld.families.lookout import Lookout

        return Lookout(game)

    def refusal(self, game: BoardGame, source: int, why: str) -> tuple[str, bool]:
        """Give the text `why` as it suits a play from `source`, and whether a `reminder` helps."""
        find = self.texts.find
        return (not game.owned and find(why + "-shared")) or find(why), False

    def reminder(self, game: BoardGame, source: int) -> list[str]:
        """Say how the card on `source`, or 0 for the pile, may be played."""
        raise NotImplementedError


class BoardPresenter(Presenter):
    screen = "board"


class DicePresenter(Presenter):
    screen = "dice"
