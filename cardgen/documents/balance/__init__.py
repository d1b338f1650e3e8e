"""The balance report: a game's composition and odds, as pages of plots."""
