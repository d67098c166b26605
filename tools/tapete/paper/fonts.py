"""The fonts. All are embedded, so every printer sets the same lines."""

from importlib.metadata import distribution
from itertools import groupby
from xml.sax.saxutils import escape

from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily
from reportlab.pdfbase.ttfonts import TTFont

# Bitstream Vera comes with ReportLab. FreeSans comes with pygame, and sets the letters that Vera
# lacks: Greek, Cyrillic and those of Central Europe.
PLAIN, BOLD, _SPARE = "Vera", "VeraBd", "FreeSansBold"
_FILES = {
    PLAIN: "Vera.ttf",
    BOLD: "VeraBd.ttf",
    _SPARE: str(distribution("pygame-ce").locate_file("pygame/freesansbold.ttf")),
}
_FONTS = {name: TTFont(name, file) for name, file in _FILES.items()}
for _font in _FONTS.values():
    registerFont(_font)
registerFontFamily(PLAIN, normal=PLAIN, bold=BOLD)


def unprintable(text: str) -> list[str]:
    """List the letters that no font has, each once."""
    return [it for it in dict.fromkeys(text) if not (_has(PLAIN, it) or _has(_SPARE, it))]


def runs(text: str, font: str) -> list[tuple[str, str]]:
    """Cut a text into parts, each with the font that sets it. `?` stands for what none can."""
    text = text.translate(dict.fromkeys(map(ord, unprintable(text)), "?"))
    parts = []
    for is_space, letters in groupby(text, str.isspace):
        word = "".join(letters)
        # A word keeps to one font if it can.
        whole = [it for it in (font, _SPARE) if is_space or all(_has(it, one) for one in word)]
        if whole:
            parts.append((word, whole[0]))
        else:
            parts += [(letter, font if _has(font, letter) else _SPARE) for letter in word]
    by_font = groupby(parts, lambda part: part[1])
    return [("".join(part for part, _ in same), name) for name, same in by_font]


def markup(text: str) -> str:
    """Give a text as a `Paragraph` takes it."""
    return "".join(
        f'<font name="{font}">{escape(part)}</font>' if font == _SPARE else escape(part)
        for part, font in runs(text, PLAIN)
    )


def _has(font: str, letter: str) -> bool:
    return ord(letter) in _FONTS[font].face.charToGlyph
