"""Shares the screen out round a board, so that nothing covers it. It is borrowed for a moment."""

from __future__ import annotations

from engine import const
from handheld.drawing.layer import LINE
from handheld.families.registry import presenter_of
from handheld.families.tiles import cell_size
from handheld.screens.base import TITLE_BAR
from handheld.screens.play.board.framing import surround_class
from handheld.screens.play.board.surround import LABEL_HEIGHT, PITCH
from handheld.table import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.board import BoardGame
    from handheld.screens.base import Screen
    from handheld.screens.play.board.surround import Surround
    from handheld.table import Table

_TALL = const(160)
_NAMED_PANEL = const(75)  # the width that holds a name and a score on one line
_WORD_WIDTH = const(27)  # in the narrowest panel
_SEAT_WIDTH = const(53)  # of a name in full and its score, in a bar
_AIR = const(4)  # above and below the board together, for the cursor
_LABEL_ROOM = const(6)
_FIRST_LETTER = const(8)  # its tile among the labels


def arrange(screen: Screen, table: Table, game: BoardGame) -> Surround:
    """Make the surround and its tiles. `face` must follow."""
    stage, presenter = screen.stage, presenter_of(screen.texts, game.rules)
    around = surround_class(game)(screen, game)
    around.names = [screen.name(table, seat) for seat in range(game.seats)]
    around.short_names = [screen.shorten(name, _WORD_WIDTH) for name in around.names]
    around.named, around.title = bool(table.names), screen.texts.title(table.rules)
    top, height = _share_out(around)
    around.tiles = presenter.tiles()(stage, game, top, around.width, height)
    around.can_turn = game.owned and not presenter.is_upright()
    people = table.players.count(HUMAN)
    around.tiles.viewer = table.holder if people > 1 else int(table.level(1) == HUMAN)
    around.faces_people = around.can_turn and 0 < people <= 1 + screen.profile.settings["turn"]
    return around


def face(around: Surround, turned: bool) -> None:
    """Show the board from seat 2's side or seat 1's. An edge that has a margin gets coordinates."""
    tiles, grid = around.tiles, around.game.grid
    tiles.place_cells(turned)
    across, down = tiles.mosaic.rim
    left = tiles.left - across
    right = tiles.left + tiles.cell_width * grid.files + tiles.lean * (grid.ranks - 1) + across
    bottom = tiles.top + tiles.cell_height * grid.ranks + down
    with around.coordinates as layer:
        x = left - _LABEL_ROOM if left >= _LABEL_ROOM else right + 1
        for rank in range(grid.ranks) if x + 3 <= around.width else ():
            y = tiles.y(grid.square(0, rank)) + (tiles.cell_height - LABEL_HEIGHT) // 2
            layer.sprite("labels", x, y, rank)
        y = min(bottom + 1, around.strip_top - LABEL_HEIGHT)
        for file in range(grid.files) if y >= bottom else ():
            x = tiles.x(grid.square(file, (grid.ranks - 1) * turned)) + tiles.cell_width // 2 - 2
            layer.sprite("labels", x, y, _FIRST_LETTER + file)


def _share_out(around: Surround) -> tuple[int, int]:
    """Give what the board leaves to each part, the most needed first. Give the board's own room."""
    game, stage, tray, margin = around.game, around.stage, around.tray, around.margin
    tall = stage.height >= _TALL
    width = around.width = stage.width if tray else max(128 + 4 * tall, stage.width - _NAMED_PANEL)
    around.strip_width = stage.width if tall else width
    spare = stage.height - game.grid.ranks * cell_size(game.grid.files, width)[1] - tray
    around.numbered = bool(game.file_numbers) and spare > LINE * (2 if tray else 3)
    above = margin + (LINE + 1) * around.numbered
    spare -= above + margin
    if tray or (tall and stage.width - width < _NAMED_PANEL and not game.owned):
        wanted = -(-game.seats * _SEAT_WIDTH // stage.width)
        rows = max(1, min(wanted, (spare - LINE - LABEL_HEIGHT - _AIR) // LINE))
        around.seat_rows = rows if tray or game.seats <= 4 * rows else 0
    spare -= LINE * around.seat_rows
    rows = int(spare > LINE)
    pitch = around.pitch = LINE if tall else PITCH
    spare -= (pitch if tray else LINE) * rows
    letters = LABEL_HEIGHT * (spare >= LABEL_HEIGHT)
    spare -= letters + (0 if margin else _AIR)
    if spare >= pitch:
        rows, spare = rows + 1, spare - pitch
    around.titled = spare >= TITLE_BAR
    top = TITLE_BAR * around.titled
    most = 2 if tall and not tray else 3  # a third would come out of the panel
    rows = around.rows = min(most, rows + max(0, spare - top) // pitch)
    strip = pitch * rows + (tray or min(LINE - pitch, rows))
    strip += tall and around.seat_rows > 0  # enlarged, a tail would reach a tilde below it
    around.strip_top = stage.height - LINE * around.seat_rows - strip
    return top + above, around.strip_top - top - above - margin - letters
