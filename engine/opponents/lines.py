"""Ratings of the lines family."""

from engine.opponents.player import Player


class Lines(Player):
    pass
