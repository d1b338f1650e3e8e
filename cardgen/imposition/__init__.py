"""Imposition: where faces go on printed sheets. Geometry only."""
