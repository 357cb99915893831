"""Wordle itself, in numpy and numba. Nothing here imports Django."""
