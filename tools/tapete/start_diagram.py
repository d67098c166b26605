"""A game's fixed start, in lines of text."""

import textwrap
from string import ascii_lowercase

from engine.cards import IDENTITY, named
from engine.libre.rules.facts import marks, pictures
from engine.variant.games import is_described
from handheld.families.libre.scenes import start_scene
from handheld.families.registry import presenter_of
from handheld.texts import Texts
from tapete.piece_signs import piece_legend, piece_sign
from tapete.words import Words

_AS_A_FILE_HAS_THEM = str.maketrans("#%Ff_PpHh", "??!!-XO**") | {ord("Q"): "X+", ord("q"): "O+"}
_LEGENDS = {
    "XO": "legend-pieces",
    "+": "legend-crowned",
    "card": "start-cards",
    "?": "start-shuffled",
    "!": "start-face-down",
    "*": "start-hand",
    "-": "start-missing",
}


def print_start(texts: Texts, rules: dict[str, str], width: int) -> None:
    """Print the board from the top rank down, with its legend; nothing if it is all shuffled."""
    manual = presenter_of(texts, rules).manual()
    is_libre = is_described(rules)
    scene = start_scene(rules) if is_libre else manual.start()
    if not scene:
        return
    ranks = [rank.split() for rank in scene.translate(_AS_A_FILE_HAS_THEM).split(" / ")]
    legend = piece_legend(texts, rules) if is_libre else []
    for file, rank, mark, _ in marks(rules) if legend else ():
        mark = {"X": "1R", "O": "1r"}.get(mark, mark)
        if len(mark) == 2 and pictures(rules)[named(mark) & IDENTITY]:
            ranks[-1 - rank][file] = piece_sign(texts, rules, named(mark))
    rows = [[str(len(ranks) - index), *cells] for index, cells in enumerate(ranks)]
    rows.append(["", *ascii_lowercase[: len(ranks[0])]])
    print("\n" + texts.say("keys.heading-start"))
    for row in rows:
        print("".join(cell.ljust(3) for cell in row).rstrip())
    if is_libre:
        words, cells = Words("terminal", texts.language), {it for rank in ranks for it in rank}
        shown = {"XO": bool(cells & set("XO")), "+": bool(cells & {"X+", "O+"})}
        shown = {sign: it and not legend for sign, it in shown.items()}
        shown |= {"card": any(it[0].isdigit() for it in cells)} | {it: it in cells for it in "?!*-"}
        legend += [words[key] for sign, key in _LEGENDS.items() if shown[sign]]
    else:
        legend = [texts.say(manual.start_legend)]
    if legend:
        print(textwrap.fill(" ".join(legend), width))
