"""Ratings of the reveal family."""

from engine.opponents.player import Player


class Reveal(Player):
    pass
