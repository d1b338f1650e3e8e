"""The functions that a rules file may call."""
