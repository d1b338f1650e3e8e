"""Run a game's Jinja within limits. Other folders use `sandbox.script` alone.

Jinja's own sandbox guards what a script may touch, but not the time or memory that it takes.
"""
