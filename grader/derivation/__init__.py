"""Marks working line by line."""
