"""Markdown with LaTeX maths to HTML and PDF, and pictures."""
