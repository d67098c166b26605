"""How much of a variant file is read and kept."""

from engine import const

MOST_BYTES = const(4096)
LONGEST_LINE = const(900)  # eight clauses of `move` with every word, in the longest spellings

# A text ends at whichever comes first. The bytes, of UTF-8, are what a save must have room for.
NAME_LETTERS = const(40)
NAME_BYTES = const(120)
ABOUT_LETTERS = const(120)
ABOUT_BYTES = const(240)
HOWTO_LETTERS = const(180)
