"""The layout of the save file, in sectors. docs/developers/saving.md draws it, with the reasons."""

from engine import const

FOLDER = "/tapete-save"  # which no zip has, so none can replace it
PATH = "/tapete-save/save.bin"
BLANK = "/tapete-save/blank.bin"  # a new save file, until `boot.py` gives it its name
OLDER_PATH = "/tapete/save.bin"  # of formats 1 and 2

# Every sector starts and ends with the mark, so it can always be told from another file's.
MARK = b"TAP\x03"
MARK_SIZE = const(4)
SECTOR = const(512)
PAYLOAD = const(SECTOR - 2 * MARK_SIZE)

# A cut destroys an erase block of eight sectors, which may start anywhere: hence the gaps.
_GAP = const(7)

# Each save goes to the oldest slot.
SLOTS = const(3)
SLOT_SECTORS = const(8)
FIRST_SLOT = const(_GAP)
SLOT_PITCH = const(SLOT_SECTORS + _GAP)

# Each table that waits has a cell. The last three cells are the parity of the others.
CELLS = const(16)
CELL_SECTORS = const(4)
FIRST_CELL = const(FIRST_SLOT + SLOTS * SLOT_PITCH)
FIRST_PARITY = const(FIRST_CELL + CELLS * CELL_SECTORS)
PARITY_SECTORS = const(3 * CELL_SECTORS)

SECTORS = const(FIRST_PARITY + PARITY_SECTORS + _GAP)

# A record has a checksum of the rest of its sectors, this header, a head of JSON, and a match.
HEADER = "<IIHH"  # sequence number, the key of a cell's game, the sizes of the head and the match
HEADER_AT = const(MARK_SIZE + 4)
HEAD_AT = const(16)  # in the payload
