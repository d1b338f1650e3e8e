"""Decide whether cards form a meld, and find the best one."""
