"""Files to a valid game, each value with its source position."""
