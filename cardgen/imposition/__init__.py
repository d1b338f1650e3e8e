"""Faces to places on pages. Geometry only."""
