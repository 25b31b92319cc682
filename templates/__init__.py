"""Jinja templates: paper layouts, worked steps, reports and web pages."""
