"""Ratings of the winds family."""

from engine.opponents.player import Player


class Winds(Player):
    pass
