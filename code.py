"""Starts Tapete, or says on the console why it cannot.

Nothing on the drive can be trusted yet, so the messages are here. The console of a 160x128 screen
has eight lines of 25 letters, in ASCII.
"""

try:  # before any `if`, at which the firmware would spend a tenth of a second drawing its console
    import board

    board.DISPLAY.auto_refresh = False  # type: ignore[attr-defined]
except (ImportError, AttributeError):
    pass

_UNFINISHED = """Tapete: half installed.
Plug in USB, and run:
Instalado a medias.
Conecta el USB y ejecuta:

  tapete flash"""
_NO_MODULE = """Tapete needs / necesita:
  {}
This firmware lacks it.
Este firmware no lo trae.
Install / Instala
CircuitPython 10:
circuitpython.org"""
_OTHER_FIRMWARE = """Tapete needs / necesita
CircuitPython 9.2 - 10.x
Install it from:
Instalalo desde:
circuitpython.org"""
_NO_FILE = """Missing from the drive:
Falta en la unidad:
  {}
Plug in USB, and run:
Conecta el USB y ejecuta:
  tapete flash"""
_SMALL_STACK = """Eject, and press reset.
If this stays, run:
Expulsa y pulsa reset.
Si esto sigue, ejecuta:

  tapete flash"""


def play() -> str:
    """Run until it cannot go on, and give the reason."""
    import sys

    try:
        with open("/tapete/stamp.txt") as file:
            stamp = file.read()
    except OSError:
        stamp = ""
    if not stamp.endswith("\n"):  # `tapete flash` writes it last
        return _UNFINISHED
    if sys.implementation.name == "circuitpython":
        version = sys.implementation.version
        if (version[0], version[1]) < (9, 2):
            return _OTHER_FIRMWARE
    try:
        from handheld.app import run

        return run(stamp)
    except ImportError as error:
        name = str(error).split("'")[-2] if str(error).count("'") > 1 else str(error)
        ours = name.startswith(("handheld", "adafruit_t", "neo")) or name[1] in "_0123456789"  # a0
        return (_NO_FILE if ours else _NO_MODULE).format(name[-23:])
    except (RuntimeError, ValueError) as error:
        if "pystack" in str(error):
            return _SMALL_STACK
        if ".mpy" in str(error):
            return _OTHER_FIRMWARE
        raise


if __name__ == "__main__":  # on a desktop this file can be imported in place of Python's `code`
    import time

    import supervisor

    value: str | Exception  # a name that the firmware has, and so no heap
    try:
        value = play()
    except Exception as error:
        value = error
    if hasattr(board, "DISPLAY"):
        board.DISPLAY.auto_refresh = True
    try:  # a backlight that was darkened stays so, even through a reload
        (getattr(board, "DISPLAY", None) or supervisor.runtime.display).brightness = 1  # type: ignore[union-attr]
    except Exception:  # no screen, or no pin for its backlight
        pass
    if isinstance(value, Exception):
        raise value
    print("\x1b[2J" + value, end="")
    supervisor.runtime.autoreload = True  # the next write to the drive tries again
    while True:  # or the firmware's own last words would push the message off the screen
        time.sleep(0.005)
