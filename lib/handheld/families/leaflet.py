"""What is shown of a game before it is played: in the menu, and as its help opens."""

from __future__ import annotations

from handheld.families.templates import GameWords, own_thumbnail, scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from handheld.texts import Texts

    Step = tuple[str, str]  # a scene and its sentence


class Leaflet:
    """A family's may need `DEALER`, and for its words `MANUAL` and `NAMES`."""

    def __init__(self, texts: Texts, rules: Rules) -> None:
        self.texts, self.rules = texts, rules

    def about(self) -> str:
        """Give the author's line, in this language if there is one, or else one that is made."""
        rules = self.rules
        return rules.get("about_" + self.texts.language) or rules.get("about") or self._about()

    def thumbnail(self) -> str:
        """Give a scene of three cells by three."""
        return own_thumbnail(self.texts, self.rules) or self._thumbnail()

    def too_large_for(self) -> str:
        """List the boards whose heap may not hold this game."""
        return ""

    def opening(self) -> tuple[list[str], list[Step], str]:
        """Give what a variant changes, three steps or none, and the start, as a manual has them.

        A step whose scene is "" is to get one from the presenter's `sketch`.
        """
        from handheld.families.manual import KeyedManual

        manual = KeyedManual(self.texts, self.rules)
        return manual.differences(), manual.steps(), manual.start()

    def _about(self) -> str:
        return GameWords(self.texts, self.rules).say("about-any", "about")

    def _thumbnail(self) -> str:
        return scene(self.texts, self.rules, "") or ". . . / . # . / . . ."
