"""Runs the site with uvicorn."""

import os
import socket
from contextlib import suppress

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from ..exercise.errors import InputError
from .app import create_app
from .settings import Settings, offer_of

SECONDS_TO_FINISH = 3
MOST_HEADER_BYTES = 32 * 1024


class _Protocol(HttpToolsProtocol):
    """Its parser is the quick one, but would keep a request's address and headers however long they grew."""

    _is_in_headers, _header_bytes = True, 0

    def data_received(self, data: bytes | memoryview) -> None:
        self._header_bytes += len(data) * self._is_in_headers
        super().data_received(data)
        if self._is_in_headers and self._header_bytes > MOST_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response("The address or the headers of this request are too long.")

    def on_headers_complete(self) -> None:
        self._is_in_headers, self._header_bytes = False, 0
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._is_in_headers = True
        super().on_message_complete()


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or () if self.started else ():
            host, port = listener.getsockname()[:2]
            print(f"Ready at http://{f'[{host}]' if ':' in host else host}:{port}/  (Ctrl-C stops it)", flush=True)


def serve(settings: Settings, host: str = "127.0.0.1", port: int = 8000) -> None:
    """Serve until interrupted."""
    app, offer = create_app(settings), offer_of(settings)
    listener = _listener(host, port)
    count = len(offer.bank.problem_files)
    title = f" of '{offer.everything.title}'" * bool(offer.everything.title)
    print(f"Serving {count} problem{'s' * (count != 1)}{title}, with solutions.", flush=True)
    if offer.kept_back:
        print(f"Kept back, as an exam may use them: {', '.join(offer.kept_back)}.")
        print("  To offer one, name it in a practice set in --bank. To offer all, add --all-problems.", flush=True)
    # No access log: addresses carry a student's mistakes.
    config = uvicorn.Config(
        app,
        http=_Protocol,
        lifespan="on",
        proxy_headers=False,
        ws="none",
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=SECONDS_TO_FINISH,
    )
    with suppress(KeyboardInterrupt):  # uvicorn raises it again once it has shut down
        _Server(config).run([listener])


def _listener(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        trouble = os.strerror(error.errno) if error.errno and error.errno > 0 else "there is no such address"
        raise InputError(f"{host}:{port}", trouble, "choose another --port, or check --host") from None
    # Connections inherit this. Without it a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
