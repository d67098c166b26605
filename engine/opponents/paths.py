"""Ratings of the paths family."""

from engine.opponents.player import Player


class Paths(Player):
    pass
