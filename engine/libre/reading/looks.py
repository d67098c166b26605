"""The values of `cloth` and `pieces`, which say how a game looks and change no rule."""

from __future__ import annotations

from engine import const
from engine.libre.reading.clauses import leading_values
from engine.variant.fault import refusal
from engine.variant.folding import fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variant.families import Choose

WEAVES = "chequered plain lines holes frame hexagons"
COLOURS = "green blue red wood grey"
# As `facts` has them, which is never in memory together with this.
PICTURES = (
    "piece crown disc stone counter peg pawn knight bishop rook queen king fox hound amazon soldier"
)

_LONGEST_NAME = const(16)  # letters, with the article: a caption has room for no more


def canonical(key: str, text: str, choose: Choose) -> str:
    return _cloth(text, choose) if key == "cloth" else _pieces(text, choose)


def _cloth(text: str, choose: Choose) -> str:
    allowed = (WEAVES + " " + COLOURS).split()
    chosen = [choose("cloth", word, allowed) for word in text.replace(",", " ").split()]
    weaves = [word for word in WEAVES.split() if word in chosen] or ["chequered"]
    colours = [word for word in COLOURS.split() if word in chosen] or ["green"]
    if weaves[1:] or colours[1:]:
        raise refusal("cloth", weaves if weaves[1:] else colours)
    return weaves[0] + " " + colours[0] if chosen else ""


def _pieces(text: str, choose: Choose) -> str:
    clean: list[str] = []
    pictured: list[str] = []
    for clause in text.replace(";", ",").split(","):
        if not clause.strip():
            continue
        head, bracket, name = clause.strip().partition("(")
        values, words = leading_values(fold(head).split())
        picture = choose("pieces", words[0] if words else "", PICTURES.split())
        if words[1:]:
            raise refusal("picture", words[1][:24], [picture])
        values = values or ["1"]
        for value in values:
            if value in pictured:
                raise refusal("two-pictures", value)
        pictured += values
        clean.append(" ".join(values + [picture] + ([_name(name)] if bracket else [])))
    return ", ".join(clean)


def _name(text: str) -> str:
    """Read what follows a bracket: one name, or an English and a Spanish one, in that order."""
    names = [" ".join(name.split()) for name in text[:-1].replace("’", "'").split("/")]
    if not text.endswith(")") or names[2:] or not all(map(_is_name, names)):
        raise refusal("piece-name", "(" + text[:23], _LONGEST_NAME)
    if fold(names[0]).split()[0] in ("el", "la", "un", "una"):
        names.reverse()
    return "(" + " / ".join(names) + ")"


def _is_name(text: str) -> bool:
    signs = bytes(byte for byte in text.lower().encode() if byte < 0x80 and not 0x60 < byte < 0x7B)
    return 0 < len(text) <= _LONGEST_NAME and not signs.strip(b" '-")
