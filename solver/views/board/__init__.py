"""The solver's page: its presses, its boards and its advice."""
