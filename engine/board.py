"""What every game on a board has: squares, piles, captures, scores and the turn limit."""

from __future__ import annotations

from engine import const
from engine.actions import PASS, TARGET
from engine.cards import DECK, FACE_DOWN, SUIT, VALUE
from engine.game import REASON, TURN, Game
from engine.grid import BORDER, CELLS, Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.combinations import Combinations
    from engine.game import Rules

# The position. `cells[square]` is a square's top card, or 0; the rest follows the board.
# Each card is unique, so one table says what lies beneath it, in a stack or in a pile.
BENEATH = const(104)  # 64 bytes, by `card & IDENTITY`
PILES = const(168)  # the top card of each of two piles
COUNTS = const(170)  # two counts of cards, which each family defines
PENDING = const(172)  # the square in question in the middle of a two-action turn
PASSES = const(173)  # passes in a row
QUIET = const(174)  # 16 bits: turns in a row without progress
TURNS = const(176)  # 16 bits
MADE = const(178)  # for each of eight seats, the count that breaks a tie, where one does
SCORES = const(186)  # 16 bits for each of eight seats


class BoardGame(Game):
    """A family adds `deal`, `_list`, `_play`, `_judge` and `_why_not`."""

    grid: Grid
    owned = True
    combinations: Combinations | None = None  # what finds runs of cards, where those count
    scores_points = False  # whether an action can score with no card taken
    chains = False  # whether a card on `PENDING` is in mid-chain, and only it can go on
    stacks = False  # whether a card can lie on another
    by_direction = b""  # where directions have owners, the seat for each of `grid.lines`
    file_numbers = b""  # where squares are numbered by file
    neighbours = 8  # of a square: 4, 6 (a hex grid, with the a1-h8 diagonal) or 8
    noun = "piece"  # for all that is shown as one; or "", if the kinds have names
    missing = b""  # squares of the grid that the board lacks
    hands: Sequence[bytes] = (b"", b"")  # each seat's squares that hold its hand, face up

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.grid = Grid(rules["board"])
        self.values = int(rules["values"][-1])
        self.turn_limit = int(rules["turn_limit"])
        self.capture = rules.get("capture", "none")
        self._by_suit = "suit" in self.capture
        self._by_value = "value" in self.capture
        self.cells[:CELLS] = bytes((BORDER,)) * CELLS
        for square in self.grid.squares:
            self.cells[square] = 0

    def beneath(self, card: int) -> int:
        """Give the card under `card` in its stack or pile, or 0."""
        raise NotImplementedError

    def stack(self, place: int) -> list[int]:
        """List the cards on a square, or in the pile at `PILES + n`, from the top down."""
        raise NotImplementedError

    def card_on(self, square: int) -> int:
        """Give the top card of a square or of a hand square, or 0."""
        raise NotImplementedError

    def card_seen(self, square: int, seat: int) -> int:
        """Do as `card_on`, but give any card that `seat` may not see as a face-down 1 of hearts."""
        raise NotImplementedError

    def piece(self, card: int) -> int:
        """Give 0 for a card that is shown as one, or else its picture: 1 if plain, 2 if crowned."""
        return 0

    def pile_count(self, pile: int) -> int:
        """Count the cards in one of the game's `piles`."""
        return self.cells[COUNTS + pile]

    def pile(self) -> int:
        """Give the pile that the mover draws from."""
        return self.cells[TURN] % self.piles

    def in_hand(self) -> int:
        """Give the card that the mover must now place or settle, or 0."""
        return 0

    def mid_turn(self) -> bool:
        """Say whether the mover has begun a turn, and has more to do in it."""
        return self.cells[PENDING] > 0

    def at_issue(self) -> int:
        """Give the square of the card that an action such as `STAY` is about, or 0."""
        return self.cells[PENDING]

    def asks(self) -> str:
        """Give a word for what the mover must choose, where the cards do not show it."""
        return ""

    def number(self, square: int) -> int:
        """Give the number that a square bears, or 0."""
        return 0

    def score(self, seat: int) -> int:
        return self.word(SCORES + 2 * seat)

    def progress(self, seat: int) -> int:
        """Give the number to show beside a seat's name."""
        return self.score(seat)

    def turns_left(self) -> int:
        """Count the turns to the nearest limit."""
        return self.turn_limit - self.word(TURNS)

    def word(self, at: int) -> int:
        return self.cells[at] | self.cells[at + 1] << 8

    def put(self, place: int, card: int) -> None:
        """Lay `card` on a square or a pile. A libre position is set out in another way."""
        raise NotImplementedError

    def recount(self) -> None:
        """Work out the counts and scores that follow from where the cards have been put."""

    def most_face_down(self) -> int:
        """Give how many cards of one deck can be face down on the board."""
        return 0

    def stack_refusal(self, square: int, stack: list[int]) -> str:
        """Give what a stack on `square` must be, if play cannot make this one, listed upward."""
        return ""

    def capture_refusal(self, card: int, target: int) -> str:
        """Give why `card` cannot capture the card `target`, or "" if it can."""
        if not (card ^ target) & DECK:
            return "own-card"
        if card & FACE_DOWN:
            return "king-captures"
        if target & FACE_DOWN:
            return ""
        if self.capture == "none":
            return "occupied"
        if self._by_suit and (card ^ target) & SUIT:
            return "other-suit"
        if self._by_value and card & VALUE < target & VALUE:
            return "higher-card"
        return ""

    def why_not(self, action: int) -> str:
        """Explain a refusal. A move from a square to itself asks why that card cannot move."""
        if self.cells[REASON]:
            return "over"
        if action == PASS:
            return "no-passing"
        return "not-now" if action > PASS else self._why_not(action >> 7, action & TARGET)

    def _why_not(self, source: int, target: int) -> str:
        raise NotImplementedError

    def _play(self, action: int) -> None:
        """Move the cards. Leave `PENDING` set if the turn has another action."""
        raise NotImplementedError

    def _judge(self) -> None:
        """End the game if the turn just played ends it."""
        raise NotImplementedError

    def _act(self, action: int) -> None:
        cells = self.cells
        self._play(action)
        if cells[PENDING]:
            return
        self._add(TURNS, 1)
        if not cells[REASON]:
            self._judge()
        if not cells[REASON] and self.word(TURNS) >= self.turn_limit:
            self._end_undecided("turn-limit")
        if not cells[REASON]:
            cells[TURN] = (cells[TURN] + 1) % self.seats

    def _end_undecided(self, reason: str) -> None:
        if self.score_decides:
            self._end_on_score(reason)
        else:
            self.end(reason, 0)

    def _add(self, at: int, amount: int) -> None:
        cells = self.cells
        amount += cells[at] | cells[at + 1] << 8
        cells[at] = amount & 0xFF
        cells[at + 1] = amount >> 8

    def _note(self, kind: int, square: int, seat: int, card: int) -> None:
        if self.report:
            self.report.add(kind, square, seat, card)
