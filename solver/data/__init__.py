"""The shipped words, and the module that reads them."""
