"""OpenSpiel's own MCTS bot as a player of the games with no card to draw or turn up.

Once dealt, these have no chance, and hide nothing but the faces of kings, which no rule reads.
The bot is given the table with those faces blanked, as a game of perfect information.
"""

import random
from collections.abc import Callable

import numpy  # type: ignore[import-not-found, unused-ignore]
import pyspiel  # type: ignore[import-not-found, unused-ignore]
from open_spiel.python.algorithms import mcts  # type: ignore[import-not-found, import-untyped, unused-ignore]

from engine.actions import SWAP, action_buffer
from engine.board import BoardGame
from engine.cards import DECK, FACE_DOWN
from engine.game import REASON, TURN, WINNERS
from engine.match import Match
from tapete.families import suits_yardstick

SIMULATIONS = 2000

# The bot's other settings are those of OpenSpiel's own example.
_EXPLORATION = 2.0
_ROLLOUTS = 1

_MOST_JUMPS = 192  # actions that are not turns of their own: each takes a card

_TYPE = pyspiel.GameType(
    short_name="tapete",
    long_name="Tapete",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=False,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Starts from the present position of `game`. Its states take turns on one copy of it."""

    def __init__(self, game: BoardGame) -> None:
        info = pyspiel.GameInfo(
            num_distinct_actions=SWAP + 1,
            max_chance_outcomes=0,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=game.turn_limit + _MOST_JUMPS,
        )
        super().__init__(_TYPE, info, {})
        self.table = game.copy()
        self.actions = action_buffer()
        for square in game.grid.squares:
            if game.card_on(square) & FACE_DOWN:
                self.table.cells[square] &= FACE_DOWN | DECK
        self.start = bytes(self.table.cells)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """Holds only bytes, because OpenSpiel clones a state by a deep copy of its attributes."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.position = game.start

    def current_player(self) -> int:
        return int(pyspiel.PlayerId.TERMINAL) if self.position[REASON] else self.position[TURN]

    def is_terminal(self) -> bool:
        return self.position[REASON] != 0

    def returns(self) -> list[float]:
        lead = (self.position[WINNERS] & 1) - (self.position[WINNERS] >> 1)
        return [lead, -lead]

    def _legal_actions(self, player: int) -> list[int]:
        game = self.get_game()
        game.table.cells[:] = self.position
        return sorted(game.actions[: game.table.legal(game.actions)])

    def _apply_action(self, action: int) -> None:
        table = self.get_game().table
        table.cells[:] = self.position
        table.apply(action)
        self.position = bytes(table.cells)

    def _action_to_string(self, player: int, action: int) -> str:
        return str(action)

    def __str__(self) -> str:
        return self.position.hex()


def mcts_chooser(match: Match) -> Callable[[], int]:
    """Give a function that asks the bot for the mover's action in `match`."""
    game = match.game
    if not (isinstance(game, BoardGame) and suits_yardstick(game)):
        raise ValueError(f"{match.rules['based_on']} hides cards from the bot, or has dice")

    # Rollouts only ever call `choice`, and the standard library's is many times faster.
    evaluator = mcts.RandomRolloutEvaluator(_ROLLOUTS, random.Random(match.seed))
    chance = numpy.random.RandomState(match.seed)

    def choose() -> int:
        spiel = SpielGame(game)
        bot = mcts.MCTSBot(spiel, _EXPLORATION, SIMULATIONS, evaluator, random_state=chance)
        return int(bot.step(spiel.new_initial_state()))

    return choose
