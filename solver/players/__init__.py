"""Who is playing: their cookie, their session, and the games that are kept for them."""
