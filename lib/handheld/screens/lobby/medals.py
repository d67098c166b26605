"""Shows a game's progress, for the menu and the statistics."""

from __future__ import annotations

from engine import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drawing.layer import Layer
    from handheld.saves.progress import Progress
    from handheld.texts import Texts

MEDAL_PITCH = const(10)
MEDALS = const(4)  # one for each level


def medals_of(progress: Progress) -> list[int]:
    """Give the levels that have been beaten."""
    return [level for level in range(MEDALS) if progress.results(level, True)]


def draw_medals(layer: Layer, medals: list[int], x: int, y: int) -> None:
    """Draw a place for each level, with its medal if that is won."""
    for level in range(MEDALS):
        layer.sprite("medals", x + MEDAL_PITCH * level, y, level + 1 if level in medals else 0)


def feats(texts: Texts, progress: Progress) -> list[str]:
    """Give the puzzles solved and the best score, each if there is any."""
    solved, best = progress.puzzles_solved(), progress.best()
    found = [texts.find("evening.solved").format(solved)] if solved else []
    return found if best is None else found + [texts.find("evening.best").format(best)]
