"""Runs the command line in this process."""

import contextlib
import io
import sys
from typing import NamedTuple
from unittest import mock

from betabank.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def betabank(*arguments):
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8") for _ in range(2))
    status = 0
    with (
        mock.patch.object(sys, "argv", ["betabank", *map(str, arguments)]),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as stop:
            status = stop.code or 0
    for stream in (out, err):
        stream.seek(0)
    return Ran(status, out.read(), err.read())
