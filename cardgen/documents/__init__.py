"""Paged documents: the rulebook and the balance report, on one page engine."""
