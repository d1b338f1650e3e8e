"""The inside of the Jinja sandbox. Other stages use `sources.sandbox`."""
