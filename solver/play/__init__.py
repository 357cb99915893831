"""A player's game: its moves, and how it is posted, stored, shared and pasted."""
