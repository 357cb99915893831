"""The best starting words, ranked, and any other beside them."""
