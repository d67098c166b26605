"""The figures. Each is drawn round the origin, for `Pen.at` to place and scale."""

from tapete.paper.pen import BLUE, CREAM, FELT, GOLD, INK, RED, SHADE, SLATE, WHITE, WOOD, Pen

_LINE = 0.6
_BRASS = "#D99A10"
_STEM = "0 1, 0 -2.5 -0.8 -4 -2 -5, 2 -5, 0.8 -4 0 -2.5 0 1"
_PIPS = {
    "R": "0 -5, -1.5 -2.5 -5 -0.6 -5 2.1, -5 5.4 -0.9 5.8 0 2.6, 0.9 5.8 5 5.4 5 2.1,"
    " 5 -0.6 1.5 -2.5 0 -5",
    "Y": "0 5.4, 1.2 3.4 2.6 1.6 4.3 0, 2.6 -1.6 1.2 -3.4 0 -5.4, -1.2 -3.4 -2.6 -1.6 -4.3 0,"
    " -2.6 1.6 -1.2 3.4 0 5.4",
    "B": "0 5.2, -1.5 3 -4.8 1.5 -4.8 -1, -4.8 -3.8 -1.2 -4 0 -1.4, 1.2 -4 4.8 -3.8 4.8 -1,"
    " 4.8 1.5 1.5 3 0 5.2",
}


def pip(pen: Pen, suit: str, colour: str) -> None:
    """Draw a suit's sign, 10 across."""
    if suit == "G":
        for x, y, radius in ((0, 2.7, 2.35), (-2.65, -0.9, 2.35), (2.65, -0.9, 2.35), (0, 0, 1.4)):
            pen.disc(x, y, radius, colour)
    else:
        pen.shape(_PIPS[suit], colour)
    if suit in "GB":
        pen.shape(_STEM, colour)


def crown(pen: Pen, colour: str) -> None:
    """Draw a crown, 10 across."""
    pen.shape("-3.6 -2, -4.6 2.2, -2 0.2, 0 3.4, 2 0.2, 4.6 2.2, 3.6 -2", colour)
    pen.box(0, -3, 7.2, 1.1, colour, radius=0.3)
    for x, y in ((-4.6, 2.4), (0, 3.6), (4.6, 2.4)):
        pen.disc(x, y, 0.7, colour)


# The five pictures of Caballo Blanco are 40 across.


def horse(pen: Pen) -> None:
    mane = (
        "-3 17, 3 22 9 19 11 15.5, 9.5 15.3, 14 14 16 10 16.5 7, 14.8 7.8, 18 5 19 1 18.5 -2.5,"
        " 17 -1.2, 19.5 -5 19.8 -9 18.5 -12.5, 17.3 -11, 18.5 -14 18.5 -17 17.5 -19, 8 -19"
    )
    head = (
        "-9 -19, -9 -12 -3 -8 -1 -0.5, -3 -2 -6 -2 -8 -1.8, -10 -2.5 -11 -5.5 -13.5 -5.5,"
        " -16 -5.5 -19.5 -3.5 -18.8 -0.3, -18 2.5 -13 7 -10.5 11.5, -9.5 13.5 -7.5 15 -5.5 15.8,"
        " -5.8 18 -5 20.5 -3.6 22, -2 20.5 -0.8 18.5 -0.6 16.5, 10 14.5 15 2 13.5 -19"
    )
    pen.shape(mane, GOLD, INK, _LINE)
    pen.shape("-8 14, -9.3 16.5 -9.2 19 -8.4 21, -6.5 19.5 -5 18 -4.5 15", SHADE, INK, _LINE)
    pen.shape(head, WHITE, INK, _LINE)
    pen.shape("-1 -0.5, 1.6 1.3 2.6 4 2 6.5", "", INK, _LINE)
    pen.shape("-17.6 -3.4, -16 -3.4 -14.6 -2.8 -13.5 -1.8", "", INK, _LINE)
    pen.shape("-3.6 16.5, -3.5 19", "", INK, _LINE)
    pen.shape("-5 16, -9 16.5 -11.5 13.5 -12 10.5, -9 11.5 -6 13 -5 16", GOLD, INK, _LINE)
    pen.shape("-8.6 8.6, -8 10.4 -6.2 10.6 -5.2 9.8, -5.8 8.2 -7.4 8 -8.6 8.6", INK)
    pen.disc(-16.2, 0, 0.75, INK)
    collar = "-5.2 -8.8, 1 -11.5 8 -10.5 13.9 -7, 14 -10.2, 8 -13.8 0 -14.5 -7.1 -11.7"
    pen.shape(collar, RED, INK, _LINE)
    pen.disc(1.5, -14.6, 1.8, GOLD, INK, _LINE)
    pen.box(4, -20, 31, 2.8, WOOD, INK, _LINE, 1)


def customs(pen: Pen) -> None:
    pen.line(0, 14, 0, 22, INK, _LINE)
    pen.shape("0 22, 3 23 5 20.5 8.5 21, 5.5 19 3 19 0 18.3", GOLD, INK, _LINE)
    pen.box(0, -3, 30, 18, CREAM, INK, _LINE)
    pen.shape("-19 6, 0 16, 19 6", RED, INK, _LINE)
    pen.disc(0, 10.3, 2.2, GOLD, INK, _LINE)
    pen.shape("-3.6 -12, -3.6 -2, -3.6 3 3.6 3 3.6 -2, 3.6 -12", WOOD, INK, _LINE)
    pen.disc(1.9, -5.5, 0.55, GOLD)
    for x in (-9.3, 9.3):
        pen.box(x, -2, 5.4, 7, BLUE, INK, _LINE)
        pen.line(x, -5, x, 1, CREAM, 0.4)
        pen.line(x - 2.2, -2, x + 2.2, -2, CREAM, 0.4)
    pen.box(0, -12.8, 35, 2, SHADE, INK, _LINE)
    pen.box(0, -21.2, 40, 1.6, FELT, INK, _LINE, 0.8)
    for stripe in range(8):
        pen.box(4 * stripe - 12, -17, 4, 2.2, WHITE if stripe % 2 else RED, INK, 0.4)
    pen.box(-15.5, -17.6, 3.6, 5.6, GOLD, INK, _LINE)


def bell(pen: Pen) -> None:
    pen.disc(0, 16.5, 3.6, _BRASS, INK, _LINE)
    pen.disc(0, 16.8, 1.4, INK)
    pen.disc(0, -14.5, 3.8, WOOD, INK, _LINE)
    body = (
        "-16 -10, -11 -6 -10.5 -1 -10 4, -9.5 11 -5.5 14.5 0 14.5, 5.5 14.5 9.5 11 10 4,"
        " 10.5 -1 11 -6 16 -10"
    )
    pen.shape(body, GOLD, INK, _LINE)
    pen.shape("-10.7 -3.5, -4 -2.2 4 -2.2 10.7 -3.5", "", _BRASS, 0.9)
    pen.shape("-6.8 2, -6.6 6.5 -5.6 9.5 -2.8 11", "", CREAM, 1.5)
    pen.shape(body, "", INK, _LINE)
    pen.box(0, -11.3, 35, 3.6, _BRASS, INK, _LINE, 1.7)


def hammer(pen: Pen) -> None:
    with pen.at(-1, -1, turn=-25):
        pen.shape("-1.7 17.5, 1.7 17.5, 2.6 -18, 2.6 -21 -2.6 -21 -2.6 -18", WOOD, INK, _LINE)
        pen.shape("-0.7 4, -1.1 -16", "", _BRASS, 0.6)
        pen.shape("-10 7.5, 4 7.5, 14 10.8, 14 12.7, 4 16, -10 16", SLATE, INK, _LINE)
        pen.box(-11, 11.75, 3.6, 10.5, SHADE, INK, _LINE, 0.8)
        pen.shape("-7 14, 3.5 14", "", CREAM, 0.8)


def bell_and_hammer(pen: Pen) -> None:
    with pen.at(8, 5, turn=-4, scale=0.74):
        hammer(pen)
    with pen.at(-6.5, -6, turn=8, scale=0.72):
        bell(pen)
