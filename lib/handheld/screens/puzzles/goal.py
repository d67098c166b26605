"""What a puzzle asks for, in words."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.puzzle import Puzzle
    from handheld.texts import Texts


def goal(texts: Texts, game: str, puzzle: Puzzle) -> str:
    """A game may have its own word for taking."""
    name = "puzzles.take" if puzzle.takes else "puzzles.win"
    wording = texts.find(name + "-" + ("1" if puzzle.count == 1 else game)) or texts.say(name)
    return wording.format(puzzle.count)
