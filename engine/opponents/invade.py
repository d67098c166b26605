"""Ratings of the invade family."""

from engine.opponents.player import Player


class Invade(Player):
    pass
