"""One module a subcommand. Each imports the stages that it needs inside its function."""
