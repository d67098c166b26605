"""Ratings of the row family."""

from engine.opponents.player import Player


class Row(Player):
    pass
