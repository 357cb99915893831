"""What the coach finds, in sentences, for the page and the terminal alike."""
