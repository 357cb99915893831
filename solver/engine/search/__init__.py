"""The look-ahead: a branch-and-bound search over sets of remaining words. See docs/solver.md."""
