"""The command line: a thin shell, whose heavy imports wait until needed."""
