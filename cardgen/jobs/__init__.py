"""Whole jobs, which run the stages in order and write the files."""
