"""The Words pages: Find, a word's own page, the starting words and the past answers."""
