"""The preview's HTTP server, which listens on loopback only."""

import errno
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Thread
from urllib.parse import parse_qsl

from cardgen.model.diagnostic import InputError, error
from cardgen.model.game import ReadOptions
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.preview.file_watcher import Timing
from cardgen.preview.render_lock import Unavailable
from cardgen.preview.routes import ROUTES, BadRequest, Reply
from cardgen.preview.session import Session

HOST = "127.0.0.1"
USUAL_PORT = 8252
# Any other name may be a web site's, pointed at this machine. Any port, since one may be forwarded.
_OWN_HOST = lazy_pattern(r"(127\.0\.0\.1|localhost)(:\d{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "object-src 'none'; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@contextmanager
def serving(
    path: Path, options: ReadOptions, port: int | None, timing: Timing | None = None
) -> Iterator[str]:
    """Follow and serve a game, and give the page's address. Raises InputError.

    With no `port` it takes the usual one, or any that is free; 0 is any that is free.
    """
    with _bind_server(port) as server:
        server.session = session = Session(path, options, timing or Timing())
        session.start()
        Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_address[1]}/"
        finally:
            server.shutdown()
            session.close()


class _Server(ThreadingTCPServer):
    session: Session
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # There it would share a port that is in use.


def _bind_server(port: int | None) -> _Server:
    if port is None:
        with suppress(OSError):
            return _Server((HOST, USUAL_PORT), _Handler)
    try:
        return _Server((HOST, port or 0), _Handler)
    except OSError as problem:
        cause = (problem.strerror or str(problem)).lower()
        if problem.errno == errno.EADDRINUSE:
            cause = "it is in use, perhaps by another preview"
        hint = "choose another with --port, or leave --port out to take a free one"
        message = f"can't listen on port {port or 0}: {cause}"
        raise InputError(error("cannot-listen", message, None, hint)) from None


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 120

    def handle(self) -> None:
        with suppress(ConnectionError):  # A browser drops the pictures that it has scrolled past.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are of no interest to a designer."""

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        if not _OWN_HOST.fullmatch(",".join(self.headers.get_all("Host", []))):
            return self._refuse(HTTPStatus.FORBIDDEN, f"open the preview as {HOST} or localhost")
        if path != "/" and self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
            return self._refuse(HTTPStatus.FORBIDDEN, "only the preview's own page may ask that")
        if path not in ROUTES:
            return self._refuse(HTTPStatus.NOT_FOUND, "the preview has no such page")
        try:
            reply = ROUTES[path](self.server.session, dict(parse_qsl(query)))
        except BadRequest as problem:
            return self._refuse(HTTPStatus.BAD_REQUEST, str(problem))
        except (Unavailable, InputError) as problem:
            return self._refuse(HTTPStatus.CONFLICT, str(problem))
        return self._send(HTTPStatus.OK, reply)

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self._send(status, Reply("text/plain; charset=utf-8", reason.encode(errors="replace")))

    def _send(self, status: HTTPStatus, reply: Reply) -> None:
        self.send_response(status)
        headers = {
            **_HEADERS,
            "Content-Type": reply.content_type,
            "Content-Length": str(len(reply.body)),
            "Cache-Control": "private, max-age=86400, immutable" if reply.immutable else "no-store",
            **({"Content-Disposition": "attachment"} if reply.download else {}),
        }
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)
