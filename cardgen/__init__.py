"""Print-and-play cards, tokens and a rulebook from one source."""
