"""The handheld's words, and the desktop's own: `assets/text/LANGUAGE/desktop/TOPIC.txt`."""

from functools import cache

from handheld.texts import Texts
from tapete import ASSETS

DEFAULT_LANGUAGE = "en"  # that of the commands' own messages


def texts_in(language: str = DEFAULT_LANGUAGE) -> Texts:
    """Give the handheld's words."""
    return Texts(str(ASSETS), language)


class Words:
    """One topic in one language. What a translation lacks is said in the default language."""

    def __init__(self, topic: str, language: str) -> None:
        self.language = language
        self._words = _entries(topic, DEFAULT_LANGUAGE) | _entries(topic, language)

    def __getitem__(self, key: str) -> str:
        return self._words[key]

    def all(self) -> dict[str, str]:
        return dict(self._words)

    def __contains__(self, key: str) -> bool:
        return key in self._words


@cache
def _entries(topic: str, language: str) -> dict[str, str]:
    path = ASSETS / "text" / language / "desktop" / f"{topic}.txt"
    lines = path.read_text("utf-8-sig", "replace").splitlines() if path.is_file() else []
    parts = (line.partition(" = ") for line in lines if not line.startswith("#"))
    return {key: text for key, _, text in parts if text}
