"""Writes a marked class's results."""
