"""The games: no hardware, no files and no words for players, so they run anywhere."""


def const(value: int) -> int:
    """Stand in for `micropython.const`, which the device's compiler folds away by name."""
    return value
