"""Whole games, played by bots from a game's own script."""
