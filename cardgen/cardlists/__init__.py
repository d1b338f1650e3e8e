"""Card lists as people keep them: spreadsheets, text lists, and bare YAML or JSON."""
