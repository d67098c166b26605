"""The ways in which a run of `code.py` is stopped from outside. No `except Exception` sees them."""


class PowerCut(BaseException):
    pass


class Reset(BaseException):
    """A hard reset: `boot.py` runs again, and the drive is the host's."""


class Reload(BaseException):
    """Only `code.py` runs again."""
