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
THINKING = {"easy": 0.3, "normal": 1, "hard": 3}  # device seconds
SLICE = 50  # device ms
POSITION = 256  # bytes, as are the next three
LISTING = 0
IDLE_FRAME = 0
LAP_GROWTH = 0

# The board's 4 KiB stack, with a third to spare, at the 90 B that a call takes there.
CALL_DEPTH = 4096 * 2 // 3 // 90

# `tapete bench --set-budgets` writes the rest.
STAND_IN_KIB = 194
# For a press: pixels painted, pixels sent, areas sent, bytes of code loaded, collections.
COUNTS = {
    "160x128": {
        "cursor median": (1697, 1078, 2, 0, 0),
        "cursor": (8026, 3762, 9, 0, 0),
        "caption": (11273, 8676, 13, 0, 0),
        "list": (5514, 4149, 7, 0, 0),
        "pick median": (4396, 3951, 22, 0, 0),
        "pick": (9900, 8505, 73, 0, 0),
        "action": (5534, 8166, 17, 0, 0),
        "pause": (13909, 23091, 27, 3639, 1),
        "back": (26780, 26470, 81, 537, 2),
        "undo": (26780, 26470, 81, 0, 1),
        "hint": (21184, 26470, 81, 0, 1),
        "start": (28524, 26470, 81, 49889, 19),
        "help": (35007, 23091, 27, 22805, 13),
        "screen": (31834, 23091, 75, 25859, 12),
    },
    "240x240": {
        "cursor median": (8267, 2587, 5, 0, 0),
        "cursor": (28744, 7761, 17, 0, 0),
        "caption": (37829, 17806, 37, 0, 0),
        "list": (14023, 12870, 33, 0, 0),
        "pick median": (17164, 7669, 30, 0, 0),
        "pick": (39545, 16077, 81, 0, 0),
        "action": (33836, 17556, 36, 0, 0),
        "pause": (32904, 63360, 88, 3639, 1),
        "back": (151643, 63360, 124, 537, 2),
        "undo": (151363, 63360, 124, 0, 1),
        "hint": (148287, 63360, 124, 0, 1),
        "start": (154651, 63360, 124, 49889, 19),
        "help": (101642, 63360, 88, 22805, 13),
        "screen": (98620, 63360, 107, 25859, 12),
    },
    "320x240": {
        "cursor median": (8334, 2587, 5, 0, 0),
        "cursor": (28744, 8712, 22, 0, 0),
        "caption": (46238, 21964, 44, 0, 0),
        "list": (13764, 15483, 39, 0, 0),
        "pick median": (17238, 7669, 30, 0, 0),
        "pick": (39545, 16077, 81, 0, 0),
        "action": (33074, 20842, 45, 0, 0),
        "pause": (33108, 85536, 123, 3639, 1),
        "back": (152017, 88070, 168, 537, 2),
        "undo": (151737, 88070, 168, 0, 1),
        "hint": (148792, 88070, 168, 0, 1),
        "start": (154838, 88070, 168, 49889, 19),
        "help": (110051, 85536, 123, 22805, 13),
        "screen": (101992, 88070, 147, 25859, 12),
    },
}
