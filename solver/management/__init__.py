"""The front door for a terminal: the commands that solve, import and export."""
