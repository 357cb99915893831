"""The practice page, and a friend's challenge."""
