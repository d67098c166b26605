"""A libre game's pictures and words are made from its file."""

from __future__ import annotations

from handheld.families.presenter import BoardPresenter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.board import BoardGame
    from engine.game import Game
    from handheld.families.ending import Ending
    from handheld.families.leaflet import Leaflet
    from handheld.families.libre.manual import LibreManual
    from handheld.families.lookout import Lookout
    from handheld.families.tiles import Tiles


class LibrePresenter(BoardPresenter):
    thinks_apart = True

    def leaflet(self) -> Leaflet:
        from handheld.families.libre.leaflet import LibreLeaflet

        return LibreLeaflet(self.texts, self.rules)

    def manual(self) -> LibreManual:
        from handheld.families.libre.manual import LibreManual

        return LibreManual(self.texts, self.rules)

    def sketch(self, step: int) -> Iterator[str]:
        from handheld.families.libre.sketches import sketch

        return sketch(self.texts, self.rules, step)

    def ending(self, game: Game, last: int) -> Ending:
        from handheld.families.libre.ending import LibreEnding

        return LibreEnding(self.texts, game, last)  # type: ignore[arg-type]

    def tiles(self) -> type[Tiles]:
        if "track" in self.rules or "track_2" in self.rules:
            from handheld.families.libre.tracks import TrackedTiles

            return TrackedTiles
        for key in ("target", "target_2", "safe", "reserved", "bonus", "block"):
            if key in self.rules:
                from handheld.families.libre.signs import SignedTiles

                return SignedTiles
        from handheld.families.libre.tiles import LibreTiles

        return LibreTiles

    def is_upright(self) -> bool:
        return "drop" in self.rules["place"] + self.rules.get("place_2", "")

    def needs_lookout(self) -> bool:
        rules = self.rules
        conditions = rules["win"] + rules["lose"] + rules.get("win_2", "") + rules.get("lose_2", "")
        return rules["players"] != "1" and conditions != "nonenone"

    def lookout(self, game: BoardGame) -> Lookout:
        from handheld.families.libre.lookout import LibreLookout

        return LibreLookout(game)

    def refusal(self, game: BoardGame, source: int, why: str) -> tuple[str, bool]:
        from handheld.families.libre.refusing import refusal

        return refusal(self.texts, game, source, why)  # type: ignore[arg-type]

    def reminder(self, game: BoardGame, source: int) -> list[str]:
        from handheld.families.libre.card_rules import rules_of_card

        return rules_of_card(self.texts, game, source)  # type: ignore[arg-type]
