"""Changing a word list: reading a change, storing it, and its past answers."""
