"""The coach: it repairs a board, explains a guess, gives hints and reviews a game."""
