"""The page engine: lay blocks out in columns and break them into pages."""
