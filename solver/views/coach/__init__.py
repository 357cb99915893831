"""Why a word, how good an idea is, and the review."""
