"""The rulebook as a static web page, from the same blocks as its PDF."""
