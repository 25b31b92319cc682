"""The expression language, as tests use it."""

from betabank.exercise.solving import solve


def value(expression):
    return solve(expression).value


def number(expression):
    return solve(expression).decimal
