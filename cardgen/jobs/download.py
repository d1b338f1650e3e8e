"""Download a card list. This is the only code that uses the network.

It connects by itself rather than through urllib or a proxy, so that the address that was checked
is the one connected to: a name that is looked up twice may give two answers.
"""

import http.client
import ipaddress
import re
import socket
import ssl
import threading
import time
from contextlib import closing, suppress
from urllib.parse import SplitResult, quote, urljoin, urlsplit

from cardgen.model import limits
from cardgen.model.diagnostic import InputError, Span, error
from cardgen.model.english import quoted
from cardgen.model.lazy_pattern import lazy_pattern

_PORTS = {"http": 80, "https": 443}
_SHEET = lazy_pattern(r"/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<key>[\w-]+)", re.ASCII)
_WEB_PAGE = lazy_pattern(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype|!--|html|head|meta|script)", re.I)
_REDIRECTS = (301, 302, 303, 307, 308)
# IPv6 ranges whose last four bytes are an IPv4 address.
_WRAPPERS = tuple(map(ipaddress.ip_network, ("::/96", "::ffff:0:0/96", "64:ff9b::/96")))
_SHARE = 'share it with "Anyone with the link", or save the file yourself'
_RETRY = "check the address and your connection, and try again"


def download_address(source: str, span: Span | None = None) -> str:
    """What to fetch: a Google sheet as a workbook, and all else as it is. Raises InputError."""
    parts = _split(source.strip(), span)
    sheet = _SHEET.match(parts.path) if parts.hostname == "docs.google.com" else None
    if not sheet:
        return source.strip()
    if sheet["published"]:  # "Publish to the web" gives a key of another kind.
        return f"https://docs.google.com/spreadsheets/d/e/{sheet['key']}/pub?output=xlsx"
    return f"https://docs.google.com/spreadsheets/d/{sheet['key']}/export?format=xlsx"


def is_public(address: str) -> bool:
    """Whether an IP address is on the internet, rather than this computer or a private network."""
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        if any(ip in wrapper for wrapper in _WRAPPERS):
            return is_public(str(ipaddress.IPv4Address(ip.packed[-4:])))
        if ip.is_site_local or ip.is_reserved or ip.sixtofour or ip.teredo:
            return False
    return ip.is_global and not ip.is_multicast


def download(address: str, span: Span | None, allow_private: bool, typed: bool = False) -> bytes:
    """The file at an address. Raises InputError.

    Where the user `typed` the address, its own server may be private; no other may.
    """
    deadline = time.monotonic() + limits.DOWNLOAD_SECONDS
    first = parts = _split(address, span)
    try:
        for _ in range(limits.DOWNLOAD_REDIRECTS + 1):
            trusted = allow_private or (typed and parts.netloc == first.netloc)
            reply = _get(parts, _look_up(parts, trusted, span), deadline, span)
            if isinstance(reply, bytes):
                return reply
            parts = _split(urljoin(parts.geturl(), reply), span)
            if parts.hostname == "accounts.google.com":
                raise _failure("the server asks you to sign in", span, _SHARE)
    except (OSError, http.client.HTTPException, ValueError) as problem:
        late = isinstance(problem, TimeoutError) or time.monotonic() >= deadline
        raise _failure(_cause(problem, late, parts), span, _RETRY) from None
    raise _failure(f"it redirects more than {limits.DOWNLOAD_REDIRECTS} times", span, _SHARE)


def _split(address: str, span: Span | None) -> SplitResult:
    with suppress(ValueError):
        parts = urlsplit(address)
        if parts.scheme in _PORTS and parts.hostname and parts.port != 0 and address.isprintable():
            return parts
    message = f"{quoted(address, 200)} is no http or https address"
    raise InputError(error("bad-value", message, span, "copy it from your browser's address bar"))


def _look_up(parts: SplitResult, trusted: bool, span: Span | None) -> list[tuple[str, int]]:
    """The server's IP addresses, each with the port."""
    port = parts.port or _PORTS[parts.scheme]
    found = socket.getaddrinfo(parts.hostname, port, type=socket.SOCK_STREAM)
    addresses = [str(entry[4][0]) for entry in found]
    if not trusted and not all(map(is_public, addresses)):
        message = f"{parts.hostname} is a private or local address"
        hint = "if you trust the game and its server, pass --allow-private"
        raise InputError(error("private-address", message, span, hint))
    return [(address, port) for address in addresses]


def _connect(servers: list[tuple[str, int]], deadline: float) -> socket.socket:
    def attempt(index: int) -> socket.socket:
        share = (deadline - time.monotonic()) / min(len(servers) - index, 3)
        return socket.create_connection(servers[index], max(share, 0.01))

    for index in range(len(servers) - 1):
        with suppress(OSError):
            return attempt(index)
    return attempt(len(servers) - 1)


def _get(
    parts: SplitResult, servers: list[tuple[str, int]], deadline: float, span: Span | None
) -> bytes | str:
    """The reply's content, or the address that it redirects to."""
    host = parts.hostname or ""
    with _connect(servers, deadline) as plain, plain.dup() as handle:
        plain.settimeout(limits.DOWNLOAD_SECONDS)
        # A socket's own time-out starts afresh with each byte, so a slow server would outlast it.
        timer = threading.Timer(deadline - time.monotonic(), _hang_up, [handle])
        timer.start()
        try:
            with closing(http.client.HTTPConnection(host, servers[0][1])) as connection:
                connection.default_port, connection.sock = _PORTS[parts.scheme], plain
                if parts.scheme == "https":
                    context = ssl.create_default_context()
                    connection.sock = context.wrap_socket(plain, server_hostname=host)
                target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
                target = quote(target, safe="%/?&=:;,+@!$'()*[]")
                connection.request("GET", target, headers={"User-Agent": "cardgen"})
                with connection.getresponse() as response:
                    reply = _read_reply(response, span)
        finally:
            timer.cancel()
    if time.monotonic() >= deadline:  # Hanging up looks like the end of a reply with no length.
        raise TimeoutError
    return reply


def _hang_up(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


def _read_reply(response: http.client.HTTPResponse, span: Span | None) -> bytes | str:
    if response.status in _REDIRECTS and (location := response.getheader("Location")):
        return location
    if response.status in (401, 403):
        raise _failure(f"the server asks you to sign in (status {response.status})", span, _SHARE)
    if response.status != 200:
        meaning = http.client.responses.get(response.status, "an error").lower()
        raise _failure(f"the server answers {response.status}, {meaning}", span, _RETRY)
    announced = response.length or 0
    content = b"" if announced > limits.FILE_BYTES else response.read(limits.FILE_BYTES + 1)
    if max(announced, len(content)) > limits.FILE_BYTES:
        limit, hint = f"{limits.FILE_BYTES // limits.MB} MB", "give the cards a smaller file"
        raise InputError(limits.past_limit("the download is too large", limit, span, hint))
    if len(content) < announced:
        raise http.client.IncompleteRead(content)
    if _WEB_PAGE.match(content):
        cause = "the reply is a web page, such as a sign-in page, and not a card list"
        raise _failure(cause, span, f"use the address of the file itself, and {_SHARE}")
    if not content.strip():
        raise _failure("the reply is empty", span, _RETRY)
    return content


def _cause(problem: Exception, late: bool, parts: SplitResult) -> str:
    if late:
        return f"{parts.hostname} didn't send it within {limits.DOWNLOAD_SECONDS} seconds"
    if isinstance(problem, socket.gaierror):
        return f"no server called {parts.hostname} was found"
    if isinstance(problem, ssl.SSLCertVerificationError):
        return f"the certificate of {parts.hostname} isn't trusted ({problem.verify_message})"
    if isinstance(problem, OSError) and problem.strerror:
        return problem.strerror.lower()
    return "the reply is damaged, or broke off"


def _failure(cause: str, span: Span | None, hint: str) -> InputError:
    return InputError(error("cannot-download", f"can't download the list: {cause}", span, hint))
