"""What to play when two or more boards are unsolved."""
