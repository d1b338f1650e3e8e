"""Run a game's Jinja within limits. Other folders use `sandbox.script` alone."""
