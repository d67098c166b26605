"""A throw of the dice that a request chooses."""

from engine.actions import ROLL, THROWN
from engine.game import Game
from engine.libre.rules.game import Libre
from engine.notation import FACES
from tapete import UserError
from tapete.families import lineage


def forced(game: Game, faces: list[object], may_roll: bool) -> int:
    """Give the roll that falls so. With no dice to force, it is a plain one, to be refused."""
    if isinstance(game, Libre):
        return THROWN + _digits(game.dice.ranges, faces) if game.dice else ROLL
    marked = _marked(faces)
    if may_roll and "dice" not in lineage(game):
        raise UserError("this game's throws cannot be forced")
    return THROWN | marked


def _digits(dice: list[range], faces: list[object]) -> int:
    if len(faces) != len(dice):
        raise UserError(f"dice must list one face for each die: {len(dice)}, not {len(faces)}")
    for number, (die, face) in enumerate(zip(dice, faces), 1):
        if not isinstance(face, str | int) or str(face) not in map(str, die):
            raise UserError(f"the face of die {number} is one of: {', '.join(map(str, die))}")
    return int("".join(map(str, faces)))


def _marked(faces: list[object]) -> int:
    """Give a bit for each die of Caballo Blanco that shows its one marked face."""
    marked = 0
    for face in faces:
        if not isinstance(face, str | int) or str(face) not in FACES:
            raise UserError(f"a face that shows is one of: {', '.join(FACES)}")
        bit = 1 << FACES.index(str(face))
        if marked & bit:
            raise UserError(f"only one die has the face {face}")
        marked |= bit
    return marked
