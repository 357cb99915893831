"""Finding the words that have some letters and lack others."""
