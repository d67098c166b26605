"""Ratings of the ranks family."""

from engine.opponents.player import Player


class Ranks(Player):
    pass
