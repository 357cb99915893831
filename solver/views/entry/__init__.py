"""The ways in besides typing: a pasted result, and a screenshot."""
