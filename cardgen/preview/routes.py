"""The preview's HTTP routes. They are private, and no request ever names a file."""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from cardgen.files.shipped import FONTS
from cardgen.layout.rotation import upright
from cardgen.layout.search_text import printed_text
from cardgen.preview.cards_json import cards_json
from cardgen.preview.deal_hand import LARGEST_HAND, deal
from cardgen.preview.pdf_cache import PdfCache
from cardgen.preview.render_lock import Unavailable
from cardgen.preview.session import Session, State
from cardgen.preview.snapshot import Snapshot

Query = Mapping[str, str]
_STATIC = Path(__file__).with_name("static")
_MIME_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_LONGEST_WAIT = 20  # Seconds for which a long poll is held.
_MOST_FACES = 400
_MOST_PIXELS = 3_000


class Reply(NamedTuple):
    content_type: str
    body: bytes
    immutable: bool = False  # Its address comes from its content, so a browser may keep it.
    download: bool = False


class BadRequest(Exception):
    """A value is missing or out of range."""


def _state(session: Session, query: Query) -> Reply:
    """Long-poll: answer once the state differs from the version that the page has `seen`."""

    def version(state: State) -> str:
        return f"{session.run}.{state.serial}"

    state = session.wait(lambda s: s.serial and version(s) != query.get("seen"), _LONGEST_WAIT)
    documents = [pdf.document for pdf in state.pdfs.values()]
    return _json(
        {
            "seen": version(state),
            "run": session.run,
            "snapshot": state.snapshot and state.snapshot.number,
            "behind": state.behind,
            "checking": state.checking,
            "counting": state.odds_snapshot is not state.snapshot,
            "printable": state.printable,
            "problems": state.problems,
            "composition": [asdict(panel) for panel in state.composition],
            "odds": [asdict(panel) for panel in state.odds],
            "documents": [{"name": d.name, "contents": d.contents} for d in documents],
            "pdf_snapshot": state.pdf_snapshot,
            "book_behind": state.book_behind,
            "faces_snapshot": state.faces_snapshot,
        }
    )


def _cards(session: Session, query: Query) -> Reply:
    return _json(cards_json(_snapshot(session, query)))


def _printed(session: Session, query: Query) -> Reply:
    """By key, the text that each component prints. The page asks only when someone searches."""
    return _json({key: printed_text(faces) for key, faces in session.state.faces.items()})


def _faces(session: Session, query: Query) -> Reply:
    """The address and upright size of each face asked for, such as "3f,3b" for both of card 3."""
    snapshot = _snapshot(session, query)
    faces = {}
    for asked in query.get("faces", "").split(",")[:_MOST_FACES]:
        index = _integer(asked[:-1], 0, len(snapshot.components) - 1)
        with session.foreground():
            face = snapshot.face(index, back=asked.endswith("b"))
            session.seen.append(snapshot.keys[index])
            faces[asked] = {"address": session.pictures.address(face), "size": upright(face).size}
    return _json(faces)


def _picture(session: Session, query: Query) -> Reply:
    pixels = _integer(query.get("pixels"), 16, _MOST_PIXELS)
    with session.foreground():
        picture = session.pictures.picture(query.get("address", ""), pixels, "bleed" in query)
    return Reply("image/png", picture, immutable=True)


def _deal(session: Session, query: Query) -> Reply:
    size, seed = _integer(query.get("hand"), 1, LARGEST_HAND), _integer(query.get("seed"), 0, 2**32)
    return _json(deal(_snapshot(session, query), query.get("from", ""), size, seed))


def _pages(session: Session, query: Query) -> Reply:
    pdf = _pdf_cache(session.state, query).pdf()
    return _json({"address": pdf.address, "pages": pdf.pages})


def _page(session: Session, query: Query) -> Reply:
    number = _integer(query.get("page"), 0, 10**6)
    pixels = _integer(query.get("pixels"), 16, _MOST_PIXELS)
    page = _pdf_cache(session.state, query).page(query.get("address", ""), number, pixels)
    return Reply("image/png", page, immutable=True)


def _download(session: Session, query: Query) -> Reply:
    state = session.wait(lambda state: not state.checking)
    if not state.printable:
        raise Unavailable("the game has errors, and a PDF of it would be wrong")
    return Reply("application/pdf", _pdf_cache(state, query).pdf().content, download=True)


def _snapshot(session: Session, query: Query) -> Snapshot:
    snapshot = session.state.snapshot
    if snapshot is None or str(snapshot.number) != query.get("snapshot"):
        raise Unavailable("the game has been saved since")
    return snapshot


def _pdf_cache(state: State, query: Query) -> PdfCache:
    if query.get("name") not in state.pdfs:
        raise Unavailable("the game has no such PDF")
    return state.pdfs[query["name"]]


def _integer(text: str | None, least: int, most: int) -> int:
    if text and text.isascii() and text.isdigit() and len(text) < 12 and least <= int(text) <= most:
        return int(text)
    raise BadRequest(f"expected a whole number from {least} to {most}")


def _json(document: object) -> Reply:
    return Reply("application/json", json.dumps(document, separators=(",", ":")).encode())


def _static(path: Path) -> Callable[[Session, Query], Reply]:
    return lambda session, query: Reply(_MIME_TYPES[path.suffix], path.read_bytes())


ROUTES: dict[str, Callable[[Session, Query], Reply]] = {
    "/": _static(_STATIC / "index.html"),
    **{f"/{file.name}": _static(file) for file in _STATIC.iterdir() if file.suffix in _MIME_TYPES},
    "/regular.ttf": _static(FONTS / "source-sans-3" / "regular.ttf"),
    "/bold.ttf": _static(FONTS / "source-sans-3" / "bold.ttf"),
    "/title.ttf": _static(FONTS / "source-serif-4" / "bold.ttf"),
    "/state": _state,
    "/cards": _cards,
    "/printed": _printed,
    "/faces": _faces,
    "/picture": _picture,
    "/deal": _deal,
    "/pages": _pages,
    "/page": _page,
    "/download": _download,
}
