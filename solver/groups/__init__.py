"""Groups: who is in one, what each member may see of it, and its standings."""
