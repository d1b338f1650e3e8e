"""Compute the odds of melds and contests, exactly or by sampling."""
