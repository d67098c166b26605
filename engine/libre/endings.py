"""The reasons for ending that only a libre game has. Saves hold an index: add at the end."""

ENDINGS = (
    "line", "reach", "connect", "group", "taken", "left", "lost", "stuck", "full-board", "out",
)  # fmt: skip
