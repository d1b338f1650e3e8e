"""Markdown and Jinja to pages."""
