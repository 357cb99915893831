"""Why a word, how good an idea is, the review, and a friend's colours."""
