"""The site's addresses. Each reads its request here, and leaves drawing and marking to a worker."""

import asyncio
import gc
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import cache
from time import monotonic

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from ..exercise.letters import Letters
from ..exercise.offer import Entry
from ..generator.fairness import Terms
from ..solver.scalars import algebra
from . import records
from .explore import explore_page, explore_record
from .pool import Pool, log
from .question import Trail, drawn_code, question_page
from .replies import ASSETS, Fault, Refusal, Reply, asset, json_reply, page
from .requests import answers_of, entry_wanted, form_of, is_long, located, trail_of
from .settings import Settings, offer_of
from .surveys import Surveys

HEADERS = {
    # MathML lines up its tables with style attributes, which can neither run nor fetch anything under this policy.
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; font-src 'self'; "
        "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",
}


class Site:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.pool = settings, Pool(settings, _warm_up)
        self.surveys = Surveys(self.pool)

    async def home(self, request: Request) -> Reply:
        return _listing(self.settings, trail_of(self.settings, request.query_params))

    async def static(self, request: Request) -> Response:
        if (name := request.path_params["name"]) not in ASSETS:
            raise HTTPException(404)
        return _response(asset(name, self.settings.templates), {"cache-control": "public, max-age=604800"})

    async def next_question(self, request: Request) -> Response:
        code = await self._drawn(request, drawn_code)
        return _redirect(f"q/{code}{trail_of(self.settings, request.query_params).query()}")

    async def _drawn[Drawn](
        self, request: Request, job: Callable[[Settings, Entry, Letters, Terms | None], Drawn]
    ) -> Drawn:
        trail = trail_of(self.settings, request.query_params)
        entry = entry_wanted(self.settings, trail, request.query_params)
        terms = await self.surveys.terms(entry)
        return await self.pool.run(job, entry, trail.selection(self.settings).letters, terms)

    async def enter_code(self, request: Request) -> Response:
        # A pasted link will do for a code.
        typed = request.query_params.get("code", "").rpartition("/q/")[2].partition("?")[0].partition("#")[0]
        code = located(self.settings, typed)
        return _redirect(f"q/{code}{trail_of(self.settings, request.query_params).query()}")

    async def question(self, request: Request) -> Reply:
        code = located(self.settings, request.path_params["code"])
        trail = Trail()
        with suppress(Refusal):  # a shared link outlives the set that it came from
            trail = trail_of(self.settings, request.query_params)
        form = await form_of(request)
        typed = (text for name, texts in form.items() if name.startswith("answer-") for text in texts)
        return await self.pool.run(question_page, code, trail, form, is_slow=is_long(typed))

    async def explore(self, request: Request) -> Reply:
        job = explore_record if _is_api(request) else explore_page
        return await self.pool.run(job, dict(request.query_params))

    async def problems(self, _: Request) -> Reply:
        return records.problems(self.settings)

    async def draw(self, request: Request) -> Reply:
        return await self._drawn(request, records.drawn)

    def about_question(self, job: records.Job) -> Callable[[Request], Awaitable[Reply]]:
        """An address under /api/questions/CODE. Its job gets the rest of the path, or the answers that were posted."""

        async def respond(request: Request) -> Reply:
            rest = dict(request.path_params)
            code = located(self.settings, rest.pop("code"))
            letters = trail_of(self.settings, request.query_params).selection(self.settings).letters
            given: Mapping[str, str] = await answers_of(request) if request.method == "POST" else rest
            return await self.pool.run(job, code, letters, given, is_slow=is_long(given.values()))

        return respond

    def route(self, path: str, respond: Callable[[Request], Awaitable[Reply | Response]], *methods: str) -> Route:
        async def endpoint(request: Request) -> Response:
            self.surveys.last_request = monotonic()
            try:
                reply = await respond(request)
            except Fault as fault:
                log.error("%s", fault)
                return self.refuse(request, fault)
            return reply if isinstance(reply, Response) else _response(reply)

        return Route(path, endpoint, methods=methods or ["GET"])

    def refuse(self, request: Request, error: Exception) -> Response:
        headers = error.headers if isinstance(error, HTTPException) else None
        if isinstance(error, HTTPException):
            trouble = "There is no such page." if error.status_code == 404 else f"{error.detail}."
            error = Refusal(error.status_code, trouble, "Check the address.")
        elif not isinstance(error, Refusal):
            trouble = "Something is wrong on our side, and nothing has been marked."
            error = Refusal(500, trouble, "Try another problem, and tell your instructor.")
        if _is_api(request):
            reply = json_reply({"error": error.trouble, "fix": error.fix}, error.status)
        else:
            root, query = "../" * (_path(request).count("/") - 1) or "./", request.query_params
            # A code can be mended where it was typed, and keeps its set's notation.
            known = query.get("set", "") in offer_of(self.settings).sets
            form = {"typed": query.get("code", "")[:60], "problem_set": query["set"] if known else ""}
            reply = page(self.settings, "refusal", root=root, status=error.status, refusal=error, **form)
        return _response(reply, dict(headers or {}))


def _path(request: Request) -> str:
    return str(request.scope["path"]).removeprefix(request.scope.get("root_path", ""))


def _is_api(request: Request) -> bool:
    return _path(request).startswith("/api/")


def _response(reply: Reply, headers: dict[str, str] | None = None) -> Response:
    return Response(reply.body, reply.status, HEADERS | (headers or {}), reply.media_type)


def _redirect(address: str) -> Response:
    return RedirectResponse(address, 303, HEADERS | {"cache-control": "no-store"})


@cache
def _listing(settings: Settings, trail: Trail) -> Reply:
    name = "home" if trail == Trail() else "selection"
    return page(settings, name, root="./", trail=trail, selection=trail.selection(settings), Trail=Trail)


def _warm_up(settings: Settings) -> None:
    """Pay for imports and layouts before the first student does."""
    algebra()
    explore_page(settings, {})
    gc.freeze()  # or a full collection, which takes a tenth of a second, would go through all of this again


def create_app(settings: Settings) -> Starlette:
    """The site as an ASGI application. A fault in the set or the bank raises InputError here."""
    _listing(settings, Trail())
    site = Site(settings)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncGenerator[None]:
        await site.pool.start()
        ahead = asyncio.create_task(site.surveys.ahead())
        yield
        ahead.cancel()
        await site.pool.stop()

    async def refuse(request: Request, error: Exception) -> Response:
        return site.refuse(request, error)

    routes = [
        site.route("/", site.home),
        site.route("/next", site.next_question),
        site.route("/code", site.enter_code),
        site.route("/q/{code}", site.question, "GET", "POST"),
        site.route("/explore", site.explore),
        site.route("/static/{name}", site.static),
        site.route("/api/problems", site.problems),
        site.route("/api/next", site.draw),
        site.route("/api/explore", site.explore),
        site.route("/api/questions/{code}", site.about_question(records.question)),
        site.route("/api/questions/{code}/read", site.about_question(records.readings), "POST"),
        site.route("/api/questions/{code}/check", site.about_question(records.checked), "POST"),
        site.route("/api/questions/{code}/hints/{part}/{number}", site.about_question(records.hint)),
        site.route("/api/questions/{code}/solution", site.about_question(records.solution)),
    ]
    handlers = dict.fromkeys((Refusal, HTTPException, Exception), refuse)
    app = Starlette(routes=routes, lifespan=lifespan, exception_handlers=handlers)
    app.router.redirect_slashes = False  # it would build an address from the Host header
    return app
