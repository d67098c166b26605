"""One game's own board and start, read from the positions that its rules deal."""

from math import atan2, ceil, degrees
from string import ascii_lowercase

from engine.board import PILES, BoardGame
from engine.cards import FACE_DOWN, SUIT, VALUE, owner
from engine.game import new_game
from engine.libre.rules.facts import values_in
from engine.libre.rules.words import clauses
from engine.match import Match
from engine.seats import seat_range
from engine.variant.games import is_described
from engine.variant.keys import Keys
from tapete.marks import marks_of
from tapete.paper import art, decks, dice
from tapete.paper.board import SQUARE_HEIGHT, SQUARE_WIDTH, Inks, draw_crown
from tapete.paper.cloth import Cloth
from tapete.paper.figures import draw_piece
from tapete.paper.fonts import PLAIN
from tapete.paper.pen import GOLD, INK, SLATE, WHITE, Pen, centres
from tapete.paper.wording import Words

_DEALS = 16  # a card that lies on the same square in all of them is not shuffled
_SIDE, _END = 10, 6  # the frame
OVERHANG = 12  # how far below the frame a diagram's letters reach
# Each sign's outline.
_SIGNS = {
    "target": "-3 -2.6, 3 -2.6, 0 2.6",
    "target_2": "-3 2.6, 3 2.6, 0 -2.6",
    "safe": "-3 0, 0 3, 3 0, 0 -3",
    "reserved": "-2.5 -2.5, 2.5 -2.5, 2.5 2.5, -2.5 2.5",
    "bonus": "-1 3, 1 3, 1 1, 3 1, 3 -1, 1 -1, 1 -3, -1 -3, -1 -1, -3 -1, -3 1, -1 1",
}
_SQUARES_A_SHEET = 4  # each way


class Start:
    def __init__(self, rules: dict[str, str]) -> None:
        deals = [Match(rules, seed).game for seed in range(_DEALS)]
        self._deals = [game for game in deals if isinstance(game, BoardGame)]
        game = self._game = self._deals[0]
        self._grid = game.grid
        self._cloth = Cloth(game)
        self._hands = b"".join(game.hands)
        self._marks = marks_of(game)
        tracks = getattr(game, "tracks", ())[: 1 + (game.owned and game.seats > 1)]
        self._tracks = list(dict.fromkeys(tracks)) if any(tracks) else []  # one, if they are alike
        self._has_kings = game.most_face_down() == 1
        self._has_halves = Keys(rules["family"]).has_trait("halves") or (
            game.grid.ranks % 2 == 0 and "home" in rules.get("place", "") + rules.get("place_2", "")
        )

    def size(self) -> tuple[float, float]:
        grid, cloth = self._grid, self._cloth
        width = grid.files * SQUARE_WIDTH + (grid.ranks - 1) * cloth.lean
        return width + 2 * _SIDE, grid.ranks * cloth.height + 2 * (_END + cloth.tip)

    def draw(self, pen: Pen, inks: Inks, with_cards: bool = False) -> None:
        """Draw the board at its true size, round the origin."""
        grid, (width, height) = self._grid, self.size()
        pen.box(0, 0, width, height, inks.frame)
        for square in grid.squares:
            if square not in self._game.missing:
                with pen.at(*self._middle(square)):
                    self._draw_square(pen, inks, square)
        for square in grid.squares:
            if square not in self._game.missing:
                with pen.at(*self._middle(square)):
                    self._cloth.draw_goals(pen, square)
        if self._cloth.weave == "links":
            self._draw_diagonals(pen, inks)
        if self._has_halves:
            pen.line(_SIDE - width / 2, 0, width / 2 - _SIDE, 0, inks.trim, 1.2)
        # A diagram is small, so its letters are larger, and it is read from one side.
        size = 12 if with_cards else 4.2
        for side, turn in ((-1, 0),) if with_cards else ((-1, 0), (1, 180)):
            for rank in range(grid.ranks):
                x, y = self._middle(grid.square((grid.files - 1) * (side > 0), rank))
                with pen.at(x + side * (SQUARE_WIDTH + _SIDE + self._cloth.tip / 2) / 2, y, turn):
                    pen.text(0, 0, str(rank + 1), max(size, 7), inks.letters)
            for file in range(grid.files):
                x = self._middle(grid.square(file, (grid.ranks - 1) * (side > 0)))[0]
                with pen.at(x, side * (height / 2 - _END + 0.7 * size), turn):
                    pen.text(0, 0, ascii_lowercase[file], size, inks.letters)
        for square in grid.squares if with_cards else b"":
            if self._game.card_on(square):
                with pen.at(*self._middle(square), scale=1.15):
                    self._draw_card(pen, square)
        for square in grid.squares:
            if self._game.card_on(square) or not with_cards:  # a card may hide the large ones
                with pen.at(*self._middle(square)):
                    self._draw_signs(pen, square, 4 - self._cloth.height / 2, 1.1)
        self._draw_tracks(pen, 1.5 if with_cards else 0.85)

    def notes(self, words: Words) -> list[str]:
        """Say what the diagram's signs mean, and what lies beside the board."""
        game, rules, tracks = self._game, self._game.rules, self._tracks
        cards = [square for square in self._grid.squares if self._game.card_on(square)]
        backs = [it for it in cards if game.card_on(it) & FACE_DOWN and not self._has_kings]
        faces = [it for it in cards if not game.card_on(it) & FACE_DOWN]
        applies = {
            "sign-shuffled" if game.owned else "sign-dealt": any(map(self._is_shuffled, faces)),
            "sign-king": self._has_kings,
            "sign-back" if is_described(rules) else "sign-backs": any(
                map(self._is_shuffled, backs)
            ),
            "sign-known-back": not all(map(self._is_shuffled, backs)),
            "sign-hand": bool(self._hands),
            "secret": "hand" in rules and bool(self._hands),
            "sign-track": len(tracks) == 1,
            "sign-tracks": len(tracks) == 2,
            "sign-diagonal": self._cloth.weave == "links",
        }
        applies |= {"sign-" + key: True for key in self._marks} | {"walls": "block" in game.rules}
        notes = [words[key] for key in applies if applies[key]]
        for pile in range(game.piles):
            if stack := game.stack(PILES + pile):
                whose = ("light", "dark")[pile] if game.owned else "both"
                key = "pieces-" if self._game.piece(stack[0]) else "pile-"
                notes.append(words[key + whose].format(len(stack)))
        if "dice" in rules:
            notes.append(dice.note(words, dice.dice_of(rules)))
        if rules.get("pile") == "shared" and game.seats > 1:
            most = seat_range(rules)[-1]
            notes.append(words["seats-range" if most > 2 else "seats-two"].format(most))
        return notes

    def draw_sheets(self, pen: Pen, words: Words, inks: Inks) -> None:
        """Draw the board on as few sheets as hold it, cut between squares, top left first."""
        grid, cloth = self._grid, self._cloth
        columns = ceil((self.size()[0] - 2 * _SIDE) / SQUARE_WIDTH)  # more, if the ranks lean
        pitch = (self.size()[0] - 2 * _SIDE) / columns
        rows = _strips(grid.ranks, cloth.height, _END + cloth.tip, SQUARE_HEIGHT / cloth.height)
        for row, (ranks, bottom, top) in enumerate(reversed(rows), 1):
            for column, (files, left, right) in enumerate(_strips(columns, pitch, _SIDE), 1):
                ends = (grid.square(files[end], ranks[end]) for end in (0, -1))
                part = f"{row}.{column}" if cloth.lean else "-".join(map(grid.name, ends))
                width, height = right - left, top - bottom
                with pen.page("board", f"{words['board']}: {part}"):
                    pen.cut_marks((-width / 2, width / 2), (-height / 2, height / 2))
                    x, y = (left + right) / 2, (bottom + top) / 2
                    with pen.clipped(width, height), pen.at(-x, -y):
                        self.draw(pen, inks)

    def pieces(self) -> list[tuple[int, int]]:
        """List the picture and seat of each piece to cut out, if the file has pictures of its own.

        Each that may be promoted has a spare for what it becomes.
        """
        game = self._game
        if game.noun == "piece":
            return []
        cards = [game.card_on(square) for square in self._grid.squares]
        cards += [card for pile in range(game.piles) for card in game.stack(PILES + pile)]
        cards = [card for card in cards if card]
        for seat in range(2):
            for words in clauses(game.rules, "effect", seat):
                if "promote" in words:
                    value, values = int(words[-1]) - 1, values_in(words)
                    lower = [it for it in cards if owner(it) == seat and it & VALUE < value]
                    cards += [it & ~VALUE | value for it in lower if values >> (it & VALUE) & 1]
        return sorted((game.piece(card), owner(card)) for card in cards if game.piece(card))

    def _middle(self, square: int) -> tuple[float, float]:
        grid = self._grid
        across = grid.file(square) - (grid.files - 1) / 2
        up = grid.rank(square) - (grid.ranks - 1) / 2
        return across * SQUARE_WIDTH - up * self._cloth.lean, up * self._cloth.height

    def _is_shuffled(self, square: int) -> bool:
        return len({deal.card_on(square) for deal in self._deals}) > 1

    def _draw_square(self, pen: Pen, inks: Inks, square: int) -> None:
        if square in self._hands:
            pen.box(0, 0, SQUARE_WIDTH - 3, self._cloth.height - 3, "", inks.trim, 1.2, 5)
            return
        self._cloth.draw(pen, inks, square)
        if self._has_kings and self._game.card_on(square) & FACE_DOWN:
            draw_crown(pen, inks)
        self._draw_signs(pen, square, 0, 3)
        if self._game.number(square):
            pen.text(-SQUARE_WIDTH / 2 + 4, 26, str(self._game.number(square)), 6, INK, PLAIN)

    def _draw_signs(self, pen: Pen, square: int, y: float, size: float) -> None:
        signs = [key for key in self._marks if square in self._marks[key]]
        size = min(size, SQUARE_WIDTH / (7 * len(signs) + 2))
        for key, x in zip(signs, centres(len(signs), 7 * size)):
            with pen.at(x, y, scale=size):
                pen.shape(_SIGNS[key], INK if key == "target_2" else WHITE, INK, 0.5)

    def _draw_tracks(self, pen: Pen, size: float) -> None:
        """Number each track's squares in a corner of its own, with a point towards the next."""
        for track, deck, corner in zip(self._tracks, (decks.LIGHT, decks.DARK), (-1, 1)):
            ink = WHITE if deck is decks.DARK else INK
            for number, square in enumerate(track, 1):
                if square in self._game.missing:
                    continue
                x, y = self._middle(square)
                across, up = SQUARE_WIDTH / 2 - 5.5 * size, self._cloth.height / 2 - 5.5 * size
                with pen.at(x + corner * across, y - corner * up, scale=size):
                    for to_x, to_y in map(self._middle, track[number : number + 1]):
                        with pen.at(0, 0, degrees(atan2(to_y - y, to_x - x))):
                            pen.shape("3 3.2, 7 0, 3 -3.2", INK)
                    pen.disc(0, 0, 4.4, deck.ground, INK, 0.5)
                    pen.text(0, 0, str(number), 5, ink)

    def _draw_diagonals(self, pen: Pen, inks: Inks) -> None:
        """Join the squares that touch at a corner, where only one diagonal counts."""
        grid = self._grid
        in_play = set(grid.squares) - set(self._game.missing + self._hands)
        for square in sorted(in_play):
            if square + grid.stride + 1 in in_play:
                x, y = self._middle(square)
                with pen.at(x + SQUARE_WIDTH / 2, y + self._cloth.height / 2):
                    pen.line(-3.8, -6, 3.8, 6, inks.outline or inks.frame, 2)

    def _draw_card(self, pen: Pen, square: int) -> None:
        card = self._game.card_on(square)
        shuffled = self._is_shuffled(square)
        deck = decks.DARK if owner(card) and (self._game.owned or not shuffled) else decks.LIGHT
        if self._game.piece(card):
            draw_piece(pen, self._game.piece(card), int(deck is decks.DARK))
        elif card & FACE_DOWN and not self._has_kings:
            decks.draw_cut_card(pen, deck, "#")
            if not shuffled:
                with pen.at(0, 0, scale=0.62):
                    pen.box(0, 0, decks.CARD_WIDTH, decks.CARD_HEIGHT, deck.ground, INK, 1, 2)
                    _draw_value_and_suit(pen, deck, card)
        else:
            pen.box(0, 0, decks.CARD_WIDTH, decks.CARD_HEIGHT, deck.ground, INK, 0.6, 2)
            if shuffled and not card & FACE_DOWN:
                pen.text(0, 0, "?", 18, WHITE if deck is decks.DARK else SLATE)
            elif not card & FACE_DOWN:
                _draw_value_and_suit(pen, deck, card)
        if card & FACE_DOWN and self._has_kings:
            with pen.at(0, 0, scale=2.2):
                art.crown(pen, GOLD)


def _draw_value_and_suit(pen: Pen, deck: decks.Deck, card: int) -> None:
    suit = (card & SUIT) >> 3
    pen.text(0, 9.5, str((card & VALUE) + 1), 20, deck.inks[suit])
    with pen.at(0, -10, scale=1.5):
        art.pip(pen, decks.SUITS[suit], deck.inks[suit])


def start_of(rules: dict[str, str]) -> Start | None:
    """Give a game's start, if it is played on a board."""
    return Start(rules) if isinstance(new_game(rules), BoardGame) else None


def _strips(
    count: int, pitch: float, frame: float, closer: float = 1
) -> list[tuple[range, float, float]]:
    """Share a line of squares evenly among sheets. Give each one's squares and its two cuts."""
    sheets = ceil(count / int(_SQUARES_A_SHEET * closer))
    cuts = [ceil(count * sheet / sheets) for sheet in range(sheets + 1)]
    at = [(cut - count / 2) * pitch + frame * ((cut == count) - (cut == 0)) for cut in cuts]
    return [(range(cuts[n], cuts[n + 1]), at[n], at[n + 1]) for n in range(sheets)]
