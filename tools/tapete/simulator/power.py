"""The ways in which a run of `code.py` is stopped from outside. No `except Exception` sees them."""


class PowerCut(BaseException):
    pass


class Reload(BaseException):
    """Only `code.py` runs again."""
