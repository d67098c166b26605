"""The plainest kinds of game, each rewritten to be searched ten times as fast as by its rules."""
