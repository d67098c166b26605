"""What a libre file calls its pieces: by their pictures, or by names of the author's own."""

from __future__ import annotations

from engine.cards import FACE_DOWN, VALUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules
    from handheld.texts import Texts

_ARTICLES = "the a an el un la una"  # that an author may write; the last two are feminine


def name_of(texts: Texts, rules: Rules, card: int, article: str = "") -> str:
    """Give a card's name, after "a" or "the" in this language; or "" if the file gives it none."""
    for key in ("pieces_2", "pieces") if card >> 5 & 1 else ("pieces",):
        for clause in rules.get(key, "").split(", "):
            head, _, own = clause.rstrip(")").partition(" (")
            words = head.split()
            if str((card & VALUE) + 1) in words and not card & FACE_DOWN:
                name, feminine = _own(texts, own) if own else _usual(texts, words[-1])
                if not article:
                    return name
                # Each has three forms: the usual, the feminine, and the usual before a vowel.
                form = 1 if feminine else 2 * (name[:1].lower() in "aeiou")
                return texts.find("pieces." + article).split()[form] + " " + name
    return ""


def _usual(texts: Texts, picture: str) -> tuple[str, bool]:
    return texts.find("pieces." + picture), picture in texts.find("pieces.feminine").split()


def _own(texts: Texts, names: str) -> tuple[str, bool]:
    """A Spanish name has the gender of its article, or else the one that its ending suggests."""
    spanish = texts.language == "es"
    name = names.split(" / ")[-spanish]
    first, _, rest = name.partition(" ")
    if rest and first.lower() in _ARTICLES.split():
        return rest, spanish and first.lower() in _ARTICLES.split()[-2:]
    return name, spanish and (first[-1:] == "a" or first[-2:] == "ad" or first[-4:] == "ción")
