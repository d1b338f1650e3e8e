"""PDFs for a printing press: CMYK alone, within an ink limit, and nothing see-through."""
