"""The final position with who won and why; then the scores. What follows is for `afterwards`."""

from __future__ import annotations

from engine import const
from engine.libre.endings import ENDINGS
from handheld import routes
from handheld.drawing.card_tiles import PICK, SELECTED
from handheld.drawing.colours import GOLD, PAGE, PANEL, QUIET, WHITE
from handheld.drawing.layer import CENTRE, LINE
from handheld.families.registry import presenter_of
from handheld.hardware import sound
from handheld.hardware.buttons import RIGHT, START, A, B
from handheld.memory import Borrowed
from handheld.overlays import LAYOUT
from handheld.saves.progress import Progress
from handheld.screens.after.counting import count_result, person_won, rival_level
from handheld.screens.base import MARGIN, Screen
from handheld.series import must_crown
from handheld.table import HUMAN, PLAYERS, game_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from handheld.drawing.layer import Layer
    from handheld.screens.base import Kit, Task
    from handheld.screens.play.board.surround import Surround
    from handheld.table import Table


_DEAF_MS = const(700)  # an A this soon was meant for the game
_MOST_FRAMES = const(12)  # a frame is slow to paint, so more cards than this get a mark
_FRAME = const(44)  # the band's height, without its lines


class Result(Screen):
    """A game with a board opens on it. A goes on to the scores, and the pad goes either way."""

    def __init__(self, kit: Kit, table: Table) -> None:
        super().__init__(kit)
        self._table = table
        game = self._game = table.open().game
        self._names = [self.name(table, seat) for seat in range(game.seats)]
        self._winners = [seat for seat in range(game.seats) if game.winners() >> seat & 1]
        kit.lights.show((self._winners * 5 or [-1] * 5)[:5])
        if not table.over:
            count_result(kit.profile, table)
            self.start(self._stay_deaf())
            if self._winners:
                kit.sound.play(sound.WIN)
        self._scored = game.score_decides
        self.has_board = bool(game.grid)
        self._ending = presenter_of(self.texts, table.rules).ending(game, 0)
        self._show(self.has_board)

    def press(self, button: int) -> None:
        table = self._table
        if button == A and self.task:
            return
        if button == A and self._on_board:
            self._show(False)
        elif button in (A, START) and table.series:
            self.go(routes.standings(table, routes.afterwards(table)))
        elif button in (A, START):
            self.go(routes.afterwards(table))
        elif button == B:
            self.go(routes.standings(table, routes.menu()) if must_crown(table) else routes.menu())
        elif self.has_board:
            self._show(not self._on_board)
        elif button <= RIGHT and presenter_of(self.texts, table.rules).screen == "dice":
            # To its last throw and its accounts.
            self.go(routes.play(self._table))

    def _stay_deaf(self) -> Task:
        yield _DEAF_MS

    def _show(self, on_board: bool) -> None:
        self._on_board = on_board
        self.stage.clear()
        if on_board:
            self._draw_board(self._game)  # type: ignore[arg-type]
        else:
            self._draw_scores()

    def _draw_board(self, game: BoardGame) -> None:
        from handheld.families.tiles import last_move

        with Borrowed(LAYOUT):
            from handheld.screens.play.board.arranging import arrange, face

            around = arrange(self, self._table, game)
            face(around, around.faces_people and self._table.level(0) != HUMAN)
        last = last_move(self._table.open())
        around.tiles.draw(last)
        causes = presenter_of(self.texts, game.rules).ending(game, last).squares()
        with around.layer as layer:
            self._draw_sentence(around, layer, last)
        with self.stage.layer() as layer:
            for square in causes:
                if len(causes) > _MOST_FRAMES:
                    around.tiles.mark(square, PICK)
                else:
                    around.tiles.frame(layer, square, SELECTED)

    def _draw_sentence(self, around: Surround, layer: Layer, last: int) -> None:
        """It takes a caption's place; or else that of the scores, under the board or beside it."""
        from handheld.screens.play.board.placard import beside, draw_placard, under
        from handheld.screens.play.board.surround import INSET

        sentence = self._ending.sentence(self._names)
        onward = [(self.say("menu.ok"), QUIET)]
        lines = self.stage.wrap(sentence, around.strip_width - 2 * INSET)
        if len(lines) <= around.rows:
            around.draw(layer, last)
            around.tell(layer, [(line, GOLD) for line in lines], onward, "")
            return
        around.draw_board(layer)
        below = under(around, sentence, GOLD)
        if not below:
            onward = beside(around, self._ending.sentence(around.short_names), GOLD) + onward
        draw_placard(around, layer, below, onward)

    def _headline(self) -> str:
        winners = self._winners
        if self._game.seats == 1:
            if self._scored:
                return self.say("evening.score", self._game.score(0))
            return self.say("evening.done" if winners else "evening.undone")
        if len(winners) != 1:
            return self.say("play.shared" if winners else "play.drawn")
        return self.say("play.winner", self._names[winners[0]])

    def _lines(self) -> list[tuple[str, int]]:
        stage = self.stage
        why = self._ending.sentence(self._names)
        texts = [(why, WHITE)] + self._scores() + [(self._feat(), GOLD), (self._tally(), QUIET)]
        lines: list[tuple[str, int]] = []
        for text, colour in texts:
            wrapped = stage.wrap(text, stage.width - 2 * MARGIN) if text else []
            # With eight seats the tally may not fit. The standings have it too.
            if _FRAME + LINE * (len(lines) + len(wrapped)) <= stage.height:
                lines += [(line, colour) for line in wrapped]
        return lines

    def _scores(self) -> list[tuple[str, int]]:
        game = self._game
        by_feat = game.reason() in ENDINGS and game.reason() != "full-board"  # not by the scores
        if by_feat and self._winners[1:]:
            return [(" ".join(self._names[seat] for seat in self._winners), GOLD)]
        if game.seats == 1 or not self._scored or game.reason() in ("resigned", "agreed"):
            return []
        sign = 1 if game.lower_wins else -1
        order = sorted(range(game.seats), key=lambda seat: (sign * game.score(seat), seat))
        texts = [(" ".join(f"{self._names[seat]}:{game.score(seat)}" for seat in order), GOLD)]
        tied = game.score(order[0]) == game.score(order[1])
        if tied and len(self._winners) == 1 and not by_feat:
            texts.append((self.say("play.tie-break"), WHITE))
        return texts

    def _feat(self) -> str:
        """Give a solitaire's best score, or tell of a medal just won."""
        table, level = self._table, rival_level(self._table)
        progress = Progress(self.profile, game_id(table.rules))
        gained = table.uncounted and table.uncounted[-1] != self.profile.progress
        if self._game.seats == 1 and table.ranked and progress.best() is not None:
            return self.say("evening.new-best" if gained else "evening.best", progress.best())
        if gained and level >= 0 and person_won(table) and progress.results(level, True) == 1:
            return self.say("evening.medal", self.say("menu." + PLAYERS[level + 1]))
        return ""

    def _tally(self) -> str:
        table = self._table
        order = sorted(range(self._game.seats), key=table.player)
        counts = [f"{self._names[seat]}:{table.tally[table.player(seat)]}" for seat in order]
        if table.draws:
            counts.append(self.say("evening.tally-draws", table.draws))
        return self.say("evening.tally", " ".join(counts)) if len(order) > 1 else ""

    def _draw_scores(self) -> None:
        stage = self.stage
        with stage.layer() as layer, stage.layer(2) as big:
            lines = self._lines()
            height, middle = _FRAME + LINE * len(lines), stage.width // 2
            top = max(0, stage.height - height) // 4 * 2
            layer.box(0, 0, stage.width, stage.height, PAGE)
            layer.box(0, top, stage.width, height, GOLD)
            layer.box(0, top + 1, stage.width, height - 2, PANEL)
            headline = self._headline()
            big.text(headline, middle, top + 2, GOLD, CENTRE)
            reach = stage.measure(headline) * 2 // stage.zoom + 4
            if self._winners and self._game.seats > 1 and reach + 12 < middle:
                layer.sprite("king", middle - reach - 11, top + 8)
                layer.sprite("king", middle + reach, top + 8)
            y = top + 25
            for line, colour in lines:
                layer.text(line, middle, y, colour, CENTRE)
                y += LINE
            layer.box(12, y + 2, stage.width - 24, 1, PAGE)
            layer.text(self.say("evening.onward"), middle, y + 5, WHITE, CENTRE)
