"""The one table of what is in memory, and when. The build links by it, and `memory` drops by it.

An overlay is code that comes and goes together. While it is held, each of its files loads when it
is first imported, so a game pays only for the parts that it uses. Dropping it unloads them all.
"""

from __future__ import annotations

from engine import const

CORE = const(1 << 0)
SCREEN = const(1 << 1)  # what only the screen on show needs
READER = const(1 << 2)  # of variant files
MANUAL = const(1 << 3)  # a game's rules in words
GAME = const(1 << 4)  # a match and its family's rules
DEALER = const(1 << 5)  # what checking or making a game needs, and playing it does not
SQUARES = const(1 << 6)  # the picture of a board
TABLE = const(1 << 7)  # the screen that plays a game
CAPTIONS = const(1 << 8)  # puts an action into words
REFUSALS = const(1 << 9)  # why the rules do not allow an action
OPPONENT = const(1 << 10)
KEEPER = const(1 << 11)  # puts tables away
CLAUSES = const(1 << 12)  # reads the values of a libre file's own keys
GUESSES = const(1 << 13)  # of hidden cards and of dice, and the search for a danger that uses them
LAYOUT = const(1 << 14)  # shares the screen out round a board
FITTING = const(1 << 15)  # fits captions and advice to the room that there is
REPLAY = const(1 << 16)
INSPECTOR = const(1 << 17)  # tells of the square under the free cursor
NAMES = const(1 << 18)  # of a libre game's pieces, and of what its clauses do

# The others go at every change of screen. These stay if the next screen holds them too.
LASTING = const(CORE | GAME | SQUARES | TABLE)

# What a screen holds for its life. Its route names one of these mixes.
BROWSING = const(CORE | SCREEN)
SEATING = const(BROWSING | KEEPER)
READING = const(BROWSING | READER | CLAUSES | MANUAL | NAMES | DEALER)
OPENING = const(BROWSING | READER)
SKETCHING = const(BROWSING | GAME | NAMES)
RECOVERING = const(SEATING | GAME)
ASIDE = const(BROWSING | GAME)  # from a game: beside its board's code there would be no room
PLAYING = const(BROWSING | GAME | SQUARES | TABLE)
THINKING = const(BROWSING | GAME | DEALER | OPPONENT | GUESSES)
ENDING = const(BROWSING | GAME | SQUARES | NAMES | FITTING)
REMINDING = const(ENDING | MANUAL | REFUSALS)
REVIEWING = const(ENDING | CAPTIONS)

# What may be borrowed beside each mix, one at a time. Nothing else is ever in memory together.
GUESTS = {
    BROWSING: (READER | CLAUSES, READER | DEALER, MANUAL | NAMES | DEALER, KEEPER),
    SEATING: (),
    ASIDE: (),
    READING: (),
    SKETCHING: (DEALER,),
    OPENING: (CLAUSES, DEALER | NAMES),
    RECOVERING: (READER | CLAUSES, READER | DEALER),
    PLAYING: (
        REPLAY | CAPTIONS | NAMES,
        REPLAY | FITTING,
        INSPECTOR | REFUSALS | NAMES,
        OPPONENT | DEALER,
        GUESSES,
        LAYOUT,
    ),
    THINKING: (),
    ENDING: (DEALER, LAYOUT),
    REMINDING: (),
    REVIEWING: (DEALER, LAYOUT),
}

# Each string is one file on a board. Fewer files load sooner, and smaller ones waste less heap.
# `*` is every module of its package that is not named here, each in a file of its own.
FILES = {
    CORE: (
        """handheld: app letters memory overlays routes table texts version; handheld.screens: base;
        handheld.screens.play: playing;
        handheld.drawing: art canvas card_tiles colours font layer stage;
        handheld.hardware: buttons lights power sound; handheld.saves: format guard profile writer;
        handheld.families: presenter registry; handheld.families.libre: presenter""",
        "engine: actions cards seats; engine.libre.rules: words",
        "handheld.drawing: shapes",
        "handheld.hardware: display",
        "handheld.hardware: tiled_display",
    ),
    SCREEN: (
        "handheld.hardware: boards",
        "handheld: recovery startup; handheld.saves: bookmark reader",
        "handheld: series; handheld.saves: kept progress records trimming",
        "handheld: named_game stack_size; handheld.saves: arrivals older upkeep",
        "handheld.screens: rows; handheld.screens.play: pause",
        """handheld: builtins; handheld.library: identity titles variant_files;
        handheld.families: leaflet templates; handheld.screens.lobby: load_rules""",
        "handheld.screens.lobby: catalogue menu menu_view",
        "handheld.screens.lobby: own_files; handheld.library: folder",
        "handheld.screens.lobby: check_files; handheld.library: length",
        """handheld.drawing: diagram prose; handheld.library: shelves;
        handheld.screens.lobby: medals""",
        "handheld.families: manual",
        "handheld.library: opening",
        "handheld.library: puzzle_book",
        "handheld.screens.puzzles: goal; engine: puzzle",
        "handheld.screens.lobby: deal_anew resume",
        "handheld.screens.lobby: crash language names notice restart; handheld.screens.play: demo",
        "handheld.screens.play.plain: plain",
        "handheld.screens.lobby: settings; handheld.screens.after: afterwards standings",
        "handheld.screens.lobby: *",
        """handheld.screens.after: counting result; handheld.families: ending;
        handheld.families.libre: ending""",
        "handheld.screens.lobby: sketching; handheld.families.libre: sketches",
        "handheld.screens.after: *",
        "handheld.screens.play: handover reminder",
        "handheld.screens.play: offer thinking",
        "handheld.screens.puzzles: credit puzzle_list",
        "handheld.screens.puzzles: solving",
        "engine: notation",
        "engine: replay",
        "engine: chart",
        "engine: proof",
    ),
    READER: (
        "engine: variant; engine.variant: fault folding games keys limits lines families",
        "engine.variant: naming values",
        "engine.variant: breaks quoting",
        "engine.variant: accents decoding",
        "engine.variant: spelling vocabulary",
        "engine.variant: *",
        "engine.variant.families: libre; engine.libre.reading: keys",
        "engine.variant.families: *",
        "engine.libre.reading: idle",
        "engine.libre.reading: never possible",
    ),
    CLAUSES: ("engine.libre.reading: clauses", "engine.libre.reading: looks"),
    MANUAL: (
        "handheld.families.libre: manual",
        "handheld.families.libre: card_rules",
        "handheld.families.libre: summary",
    ),
    GAME: (
        "engine: board chance game grid match report; engine.libre: endings",
        "engine: combinations",
        "engine.rules: libre; engine.libre.rules: game position",
        "engine: stacks; engine.rules: straight_hops",
        "engine.rules: ambush dice march",
        "engine.rules: invade lines meddle paths place ranks reveal row winds",
        "engine.rules: *",
        "engine.libre.rules: backs",
        "engine.libre.rules: covered",
        "engine.libre.rules: dice returns",
        "engine.libre.rules: chains",
        "engine.libre.rules: effects patterns",
        "engine.libre.rules: balance groups",
        "engine.libre.rules: hops",
        "engine.libre.rules: reaches",
        "engine.libre.rules: liberties",
        "engine.libre.rules: jumps moves",
        "engine.libre.rules: placings",
        "engine.libre.rules: points",
        "engine.libre.rules: steps",
        "engine.libre.rules: walls",
    ),
    DEALER: (
        "engine.libre.rules: facts",
        "engine.libre.rules: setup stepping",
        "engine.libre.reading: checks",
        "engine.libre.reading: conflicts",
        "handheld.families.libre: leaflet scenes",
        "handheld.families.libre: highlights",
        "handheld.families.libre: weight",
    ),
    SQUARES: (
        """handheld.drawing: mosaic; handheld.families: tiles; handheld.families.libre: tiles;
        handheld.screens.play.board: animation framing narrow_sides panel seats side_panel sides
        surround""",
        "handheld.screens.play.board: seat_bar",
        "handheld.screens.play.board: bars dice_bars",
        "handheld.screens.play.board: dice_panel throw",
        "handheld.families.libre: signs tracks",
        "handheld.drawing: cloth",
        "handheld.drawing: honeycomb",
        "handheld.families: danger",
    ),
    LAYOUT: (
        "handheld.screens.play.board: arranging setting_out; handheld.families.libre: dressing",
    ),
    TABLE: (
        """handheld.screens.play: turns;
        handheld.screens.play.board: blinker board cursor hex_cursor view""",
        "handheld.screens.play.board: rolling",
        "handheld.screens.play.board: asking",
        "handheld.screens.play.dice: accounts auction dice purses throws view",
    ),
    CAPTIONS: ("handheld.families: captions runs; handheld.screens.play.board: narration",),
    FITTING: (
        "handheld.screens.play.board: advice fitting note placard wording",
        "handheld.screens.puzzles: note",
    ),
    REPLAY: ("handheld.screens.play.board: replay", "handheld.screens.play.board: retelling"),
    INSPECTOR: ("handheld.screens.play.board: answer inspect stack",),
    NAMES: ("handheld.families.libre: names; engine.libre.rules: topics",),
    KEEPER: ("handheld: seating; handheld.saves: keeper parity",),
    REFUSALS: ("engine.libre.rules: refusals; handheld.families.libre: refusing",),
    GUESSES: (
        "engine.libre.opponent: throws unseen",
        "handheld.families: lookout; handheld.families.libre: lookout",
    ),
    OPPONENT: (
        "engine: opponents; engine.opponents: player",
        "engine.opponents: libre; engine.libre.opponent: player",
        "engine.libre.opponent.miniatures: choice deep jumpers miniature stones",
        "engine.opponents: ambush dice march runners",
        "engine.opponents: invade lines meddle paths ranks rater reveal row wants winds",
        "engine.opponents: *",
        "engine.libre.opponent: beam commons",
        "engine.libre.opponent: judge plan",
        "engine.libre.opponent: search",
        "engine.libre.opponent: endgame",
        "engine.libre.opponent.terms: bonds hunt prey",
        "engine.libre.opponent.terms: freedom growth",
        "engine.libre.opponent.terms: breath points",
        "engine.libre.opponent.terms: contacts lines",
        "engine.libre.opponent.terms: encore tracks",
        "engine.libre.opponent.terms: paths routes",
        "engine.libre.opponent.terms: goals targets",
        "engine.libre.opponent.terms: *",
    ),
}

# The core has one of each, so the build frees its constructor's code once that has run.
MADE_ONCE = "App Art Buttons Canvas Direct Font Guard Lights Power Profile Sound Stage Writer"


def modules_of(file: str) -> list[str]:
    """Spell out a string of `FILES`: `engine: game match` is `engine.game` and `engine.match`."""
    modules = []
    for part in file.split(";"):
        package, _, names = part.strip().partition(":")
        modules += [package + "." + name for name in names.split()]
    return modules


# For a board, the build writes in here the names that it has given to the files.
MODULES = {overlay: modules_of(";".join(FILES[overlay])) for overlay in FILES}
