"""Compare two versions of a game."""
