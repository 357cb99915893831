"""A group's pages."""
