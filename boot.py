"""Runs once, before USB starts. It never remounts, so any reset gives a computer the drive."""

import supervisor

# Otherwise any file that a computer drops on the drive would restart a game in progress.
supervisor.runtime.autoreload = False
