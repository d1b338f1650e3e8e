"""Read SVG drawings: as shapes where that is sure to be right, and else as pixels."""
