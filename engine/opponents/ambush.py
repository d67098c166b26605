"""Ratings of the ambush family."""

from engine.opponents.player import Player


class Ambush(Player):
    pass
