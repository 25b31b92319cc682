"""Draws variants, assembles papers and writes exports."""
