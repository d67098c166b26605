"""The families of rules, and a module for each game that adds to its family.

A built-in's `family` key is the family, and then any such game: `march`, `march ambush`.
"""
