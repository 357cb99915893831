"""The strategies that look one guess ahead: most bits, and commonest letters."""
