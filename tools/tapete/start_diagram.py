"""A game's fixed start, in lines of text."""

import textwrap
from string import ascii_lowercase

from handheld.families.registry import presenter_of
from handheld.texts import Texts

_AS_A_FILE_HAS_THEM = str.maketrans("#%Ff_PpHh", "??!!-XO**") | {ord("Q"): "X+", ord("q"): "O+"}


def print_start(texts: Texts, rules: dict[str, str], width: int) -> None:
    """Print the board from the top rank down, with its legend; nothing if it is all shuffled."""
    manual = presenter_of(texts, rules).manual()
    scene = manual.start().translate(_AS_A_FILE_HAS_THEM)
    if not scene:
        return
    ranks = [rank.split() for rank in scene.split(" / ")]
    rows = [[str(len(ranks) - index), *cells] for index, cells in enumerate(ranks)]
    rows.append(["", *ascii_lowercase[: len(ranks[0])]])
    print("\n" + texts.say("keys.heading-start"))
    for row in rows:
        print("".join(cell.ljust(3) for cell in row).rstrip())
    print(textwrap.fill(texts.say(manual.start_legend), width))
