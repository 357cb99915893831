"""From typed text, a pasted result or a picture to a game's rows."""
