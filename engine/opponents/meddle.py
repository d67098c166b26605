"""Ratings of the meddle family."""

from engine.opponents.player import Player


class Meddle(Player):
    pass
