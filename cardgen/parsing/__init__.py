"""Parse YAML into nodes with positions, and check nodes against schemas."""
