"""Tapete's files for a board, and putting them on its drive without losing the owner's."""
