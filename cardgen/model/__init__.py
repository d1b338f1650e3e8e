"""Frozen types that every stage shares."""
