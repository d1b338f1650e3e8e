"""Read YAML into nodes, and explain its mistakes in plain words."""
