"""A libre game's leaflet is made from its file; but the shelf's have words and scenes ready."""

from __future__ import annotations

from handheld.builtins import ready_rules
from handheld.families.leaflet import Leaflet
from handheld.families.libre.scenes import corner_of_start, dressed, start_scene
from handheld.texts import lookup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.families.leaflet import Step


class LibreLeaflet(Leaflet):
    def too_large_for(self) -> str:
        from handheld.families.libre.weight import too_large_for

        return too_large_for(self.rules)

    def opening(self) -> tuple[list[str], list[Step], str]:
        steps = self._ready_steps()
        if not steps and self.texts.find("libre.short-move"):  # a small drive may go without
            from handheld.families.libre.summary import Summary

            steps = Summary(self.texts, self.rules).first_page()
        return [], steps, dressed(self.rules, start_scene(self.rules))

    def _ready_steps(self) -> list[Step]:
        """Give a shelf game's own; or none, if a house rule may have made them untrue."""
        rules, assets, game = self.rules, self.texts.assets, self.rules.get("id", "#")
        scenes = lookup(assets + "/scenes.txt", game + "-howto")
        usual = (scenes and ready_rules(game)) or {}
        ruling = [it for it in usual if it.split("_")[0] not in ("name", "about", "players")]
        if not usual or any(rules.get(key) != usual[key] for key in ruling):
            return []
        howto = lookup(assets + "/shelf/" + game + ".txt", "howto_" + self.texts.language)
        return list(zip([dressed(rules, it) for it in scenes.split("|")], howto.split(" / ")))

    def _about(self) -> str:
        from handheld.families.libre.manual import LibreManual

        return LibreManual(self.texts, self.rules).about()

    def _thumbnail(self) -> str:
        return corner_of_start(self.rules)
