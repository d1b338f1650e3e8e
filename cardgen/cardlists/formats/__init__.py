"""Read the cells of each card list format into a `Grid`."""
