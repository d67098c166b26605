"""The paper set's own words. They live here, so that they take no room on a handheld's drive."""

from pathlib import Path

from handheld.texts import Texts, lookup
from tapete import ASSETS

FOLDER = Path(__file__).parent / "words"
LANGUAGES = sorted(path.stem for path in FOLDER.glob("*.txt"))


class Words:
    def __init__(self, language: str) -> None:
        self._path = str(FOLDER / f"{language}.txt")
        self.handheld = Texts(str(ASSETS), language)

    def __getitem__(self, key: str) -> str:
        text = lookup(self._path, key)
        if not text:
            raise KeyError(key)
        return text
