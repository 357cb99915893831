"""The game as one value: its moves, its history, its stored form, and its place on a list."""
