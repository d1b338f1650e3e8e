"""Fonts, shaping, line breaking and fitting. The only maker of text runs."""
