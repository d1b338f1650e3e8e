"""Whole jobs, such as check, build and export, from a loaded game to written files."""
