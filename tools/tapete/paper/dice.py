"""The dice of a libre game: faces to glue on ordinary dice, or lots where six are too few."""

from tapete.paper.pen import CREAM, FOREST, INK, SLATE, Pen, centres
from tapete.paper.wording import Words

_FACE = 14  # it fits the flat of a common 16 mm die
_SIDES = 6
_PITCH = 46  # from one die's row to the next


def dice_of(rules: dict[str, str]) -> list[range]:
    """Give the faces of each die."""
    return [range(int(die[0]), int(die[-1]) + 1) for die in rules.get("dice", "").split()]


def are_ordinary(dice: list[range]) -> bool:
    return all(die == range(1, _SIDES + 1) for die in dice)


def note(words: Words, dice: list[range]) -> str:
    """Say which dice the game needs."""
    if are_ordinary(dice):
        return words["dice-ordinary"].format(len(dice))
    return words["dice-own"].format(", ".join(f"{die[0]}-{die[-1]}" for die in dice))


def labels(die: range) -> list[str]:
    """Give each number equally often. A side that is left over is blank."""
    numbers = [str(number) for number in die] * max(1, _SIDES // len(die))
    return numbers + [""] * (_SIDES - len(numbers))


def draw_sheet(pen: Pen, words: Words, dice: list[range]) -> None:
    with pen.page("dice", words["dice-title"]):
        for number, (die, y) in enumerate(zip(dice, centres(len(dice), -_PITCH)), 1):
            faces = labels(die)
            way = (
                "dice-lots" if len(faces) > _SIDES else "dice-glue" if all(faces) else "dice-blank"
            )
            pen.text(0, y + 20, words["die"].format(number, die[0], die[-1]), 4, FOREST)
            pen.caption(0, y + 14, 170, words[way], 2.8)
            pen.cut_marks(centres(len(faces) + 1, _FACE), centres(2, _FACE, y))
            for label, x in zip(faces, centres(len(faces), _FACE)):
                pen.box(x, y, _FACE, _FACE, CREAM, SLATE, 0.15)
                pen.text(x, y, label + "." * (label in ("6", "9")), 9, INK)
