"""A game against a word that the site hides."""
