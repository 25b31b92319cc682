"""Replies as plain values, which can cross from a worker to the server."""

import json
from collections.abc import Generator
from contextlib import contextmanager
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from .. import templates as shipped
from ..exercise.errors import InputError
from ..exercise.practice_codes import ChangedProblem, UnknownProblem
from ..typeset.layouts import render
from .settings import Settings, offer_of

# By address: the media type, and the layouts' files that are joined to make it.
ASSETS = {
    "site.css": ("text/css", ("papers/wording.css", "web/site.css")),
    "site.js": ("text/javascript", ("web/site.js",)),
    "icon.svg": ("image/svg+xml", ("web/icon.svg",)),
    "maths.woff2": ("font/woff2", ("fonts/maths.woff2",)),
}


class Reply(NamedTuple):
    body: bytes
    media_type: str
    status: int = 200


class Refusal(Exception):
    """A request that cannot be met, in two sentences for a student."""

    def __init__(self, status: int, trouble: str, fix: str) -> None:
        super().__init__(status, trouble, fix)
        self.status, self.trouble, self.fix = status, trouble, fix


class Fault(Exception):
    """Something wrong with a problem or with us. Its text is for the log."""


@contextmanager
def refusing(status: int, sort: type[InputError] = InputError) -> Generator[None]:
    """For faults in the request. Any other InputError is an author's, and may quote a key: students never see it."""
    try:
        yield
    except sort as error:
        if isinstance(error, UnknownProblem):
            trouble = "This code is for a problem that this site does not offer."
            raise Refusal(404, trouble, "Check the code, or ask your instructor where to enter it.") from None
        if isinstance(error, ChangedProblem):
            trouble = "This problem has changed since the code was printed, so your answers cannot be marked fairly."
            raise Refusal(410, trouble, "Check the code, or start a fresh problem.") from None
        raise Refusal(status, _sentence(error.trouble), _sentence(error.fix)) from None


def _sentence(clause: str) -> str:
    return clause[0].upper() + clause[1:] + "." * (clause[-1] not in ".?")


def json_reply(content: object, status: int = 200) -> Reply:
    return Reply(json.dumps(content).encode(), "application/json", status)


def page(settings: Settings, name: str, *, root: str, status: int = 200, **values: object) -> Reply:
    """`root` leads from the page up to the site's own root, so that the site works under any prefix."""
    offer, version = offer_of(settings), _version(settings.templates)
    html = render(f"web/{name}.html", settings.templates, offer=offer, root=root, version=version, **values)
    return Reply(html.encode(errors="replace"), "text/html", status)


@cache
def asset(name: str, templates: Path | None) -> Reply:
    media_type, parts = ASSETS[name]
    paths = (
        templates / part if templates and (templates / part).is_file() else files(shipped) / part for part in parts
    )
    return Reply(b"".join(path.read_bytes() for path in paths), media_type)


@cache
def _version(templates: Path | None) -> str:
    return blake2b(b"".join(asset(name, templates).body for name in ASSETS), digest_size=4).hexdigest()
