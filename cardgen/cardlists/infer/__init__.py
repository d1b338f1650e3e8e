"""Decide what a grid's rows and columns mean."""
