"""Every budget of the bench and of tests/budgets/. Loosen one only in a commit that says so."""

# On the emulator. Waits are milliseconds at 160x128, by the kinds of `plan.KINDS`.
MEDIAN_WAIT = {"cursor": 20, "pick": 50}
WORST_WAIT = {
    "cursor": 40,
    "list": 60,
    "pick": 80,
    "action": 150,
    "pause": 150,
    "back": 250,
    "undo": 400,
    "hint": 400,
    "start": 600,
    "help": 700,
    "screen": 400,
}
LARGE_FACTOR = 3  # at 320x240
MENU_GROWTH = 2_000  # bytes of live heap, over the first menu's

# On the stand-in.
THINKING = {"easy": 0.3, "normal": 1, "hard": 3, "master": 10}  # device seconds
SLICE = 50  # device ms
POSITION = 256  # bytes, as are the next three
LISTING = 0
IDLE_FRAME = 0
LAP_GROWTH = 0
PYBADGE_MORE_KIB = 8  # than a PicoPad's heap: about 6,000 B on a board, of the 20,000 that it has

# The board's 4 KiB stack, with a third to spare, at the 90 B that a call takes there.
CALL_DEPTH = 4096 * 2 // 3 // 90

# `tapete bench --set-budgets` writes the rest.
STAND_IN_KIB = 202
# For a press: pixels painted, pixels sent, areas sent, bytes of code loaded, collections.
COUNTS = {
    "160x128": {
        "cursor median": (1788, 1188, 2, 0, 0),
        "cursor": (7965, 3603, 9, 0, 0),
        "caption": (9942, 7576, 12, 0, 0),
        "list": (5514, 4149, 7, 0, 0),
        "pick median": (5035, 4268, 22, 0, 0),
        "pick": (13328, 8597, 73, 0, 0),
        "action": (8970, 8166, 17, 0, 0),
        "pause": (13909, 23091, 27, 3421, 1),
        "back": (38372, 32753, 94, 3641, 2),
        "undo": (33063, 30852, 81, 3149, 1),
        "hint": (30541, 30852, 81, 3149, 1),
        "start": (33702, 30852, 81, 58038, 18),
        "help": (36978, 23091, 27, 37271, 14),
        "screen": (32731, 23091, 75, 37391, 12),
    },
    "240x240": {
        "cursor median": (8724, 2587, 5, 0, 0),
        "cursor": (28866, 7603, 17, 0, 0),
        "caption": (52685, 18453, 36, 0, 0),
        "list": (14023, 12870, 33, 0, 0),
        "pick median": (17452, 8157, 31, 0, 0),
        "pick": (39537, 15958, 83, 0, 0),
        "action": (33689, 17556, 36, 0, 0),
        "pause": (32904, 63360, 88, 3421, 1),
        "back": (153222, 65894, 125, 3951, 2),
        "undo": (152714, 65894, 125, 3149, 1),
        "hint": (149695, 65894, 125, 3149, 1),
        "start": (158017, 65894, 125, 56795, 18),
        "help": (99741, 63360, 88, 37271, 14),
        "screen": (84340, 63360, 118, 37391, 12),
    },
    "320x240": {
        "cursor median": (8928, 2732, 5, 0, 0),
        "cursor": (28811, 7642, 17, 0, 0),
        "caption": (48076, 24591, 46, 0, 0),
        "list": (13764, 15483, 39, 0, 0),
        "pick median": (17609, 8170, 31, 0, 0),
        "pick": (41341, 15958, 83, 0, 0),
        "action": (33457, 20842, 45, 0, 0),
        "pause": (33108, 85536, 123, 3421, 1),
        "back": (156678, 102999, 177, 3641, 2),
        "undo": (156678, 102999, 177, 3149, 1),
        "hint": (150406, 102999, 177, 3149, 1),
        "start": (158746, 102999, 177, 56795, 18),
        "help": (100732, 85536, 123, 37271, 14),
        "screen": (84818, 85536, 162, 37391, 12),
    },
}
