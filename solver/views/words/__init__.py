"""The best starting words."""
