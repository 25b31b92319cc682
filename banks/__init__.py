"""Shipped problems, sets and the catalogue of mistakes."""
