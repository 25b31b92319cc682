"""What is taken from a request, within limits. Nothing here works a problem out."""

import asyncio
from collections.abc import Iterable, Mapping
from urllib.parse import parse_qs

import msgspec
from starlette.requests import ClientDisconnect, Request

from ..exercise.offer import Entry
from ..exercise.practice_codes import grouped, problems_for
from ..generator.practice import next_entry
from .question import Trail
from .replies import Refusal, refusing
from .settings import Settings, offer_of

MOST_BYTES = 128 * 1024
MOST_FIELDS = 1_000
MOST_LEANINGS = 20
SECONDS_TO_SEND = 20
LONG_ANSWERS = 400  # characters, over all the parts


class Answers(msgspec.Struct, forbid_unknown_fields=True):
    answers: dict[str, str]


async def body_of(request: Request) -> bytes:
    too_large = Refusal(
        413, f"The request is larger than {MOST_BYTES // 1024} kB.", "Go back, and shorten your answer."
    )
    body = bytearray()
    try:
        async with asyncio.timeout(SECONDS_TO_SEND):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MOST_BYTES:
                    raise too_large
    except TimeoutError, ClientDisconnect:
        raise Refusal(408, "The request did not arrive whole.", "Try again.") from None
    return bytes(body)


async def form_of(request: Request) -> dict[str, list[str]]:
    if request.method != "POST":
        return {}
    if not request.headers.get("content-type", "").startswith("application/x-www-form-urlencoded"):
        raise Refusal(415, "This is not the question's form.", "Send it as application/x-www-form-urlencoded.")
    try:
        return parse_qs((await body_of(request)).decode(errors="replace"), max_num_fields=MOST_FIELDS)
    except ValueError:
        raise Refusal(413, "The form has too many fields.", "Load the question again.") from None


async def answers_of(request: Request) -> dict[str, str]:
    try:
        return msgspec.json.decode(await body_of(request), type=Answers).answers
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        fix = 'Send JSON such as {"answers": {"map": "3/7"}}, with every answer as a string.'
        raise Refusal(400, f"The request cannot be read: {str(error)[:200]}.", fix) from None


def is_long(answers: Iterable[str]) -> bool:
    """Derivations and long formulas can take a hundred times as long to mark as other answers."""
    typed = "".join(answers)
    return len(typed) > LONG_ANSWERS or "\n" in typed


def trail_of(settings: Settings, query: Mapping[str, str]) -> Trail:
    trail = Trail(problem_set=query["set"]) if query.get("set") else Trail(topic=query.get("topic", "").casefold())
    with refusing(404):
        trail.selection(settings)
    return trail


def located(settings: Settings, code: str) -> str:
    """The code as it is printed. A mistyped code is refused here, at no cost to the workers."""
    with refusing(404):
        problems_for(code, offer_of(settings).bank)
    return grouped(code)


def entry_wanted(settings: Settings, trail: Trail, query: Mapping[str, str]) -> Entry:
    """`problem` names one, `like` names one but never its pinned example, and otherwise one is chosen."""
    with refusing(404):
        selection = trail.selection(settings, query.get("like") or query.get("problem", ""))
    if query.get("like"):
        return Entry(query["like"])
    if example := query.get("example"):
        if (entry := Entry(query.get("problem", ""), example)) not in selection.entries:
            raise Refusal(404, "There is no such example to practise.", "Pick a problem from the list.")
        return entry
    lean = query.get("lean", "").split(",")[:MOST_LEANINGS]
    return next_entry(offer_of(settings), selection, lean=set(filter(None, lean)), after=query.get("after", ""))
