"""A handheld on the desktop: the real `boot.py` and `code.py`, with fakes for the hardware."""
