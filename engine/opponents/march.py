"""Ratings of the march family."""

from engine.opponents.player import Player


class March(Player):
    pass
