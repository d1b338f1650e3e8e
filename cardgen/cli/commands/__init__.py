"""One module for each subcommand. Each imports what is slow to load inside its function."""
