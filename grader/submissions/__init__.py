"""Reads rosters and the files that hold a class's answers."""
