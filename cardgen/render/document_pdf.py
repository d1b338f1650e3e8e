"""Write a PDF of pages of one size, with any links and bookmarks."""

from collections.abc import Iterable
from io import BytesIO
from typing import NamedTuple
from urllib.parse import quote

from cardgen.model.face import Face, Group, Item
from cardgen.model.length import Size
from cardgen.model.print_settings import Flip
from cardgen.render.canvas import new_canvas
from cardgen.render.painter import Painter
from cardgen.render.pdf_resources import PdfResources


class PlacedFace(NamedTuple):
    face: Face
    x: float  # From the page's bottom left, as are all positions here.
    y: float


class LinkTarget(NamedTuple):
    key: str
    x: float
    y: float


class Link(NamedTuple):
    key: str  # Of its target.
    corners: tuple[float, float, float, float]


class WebLink(NamedTuple):
    address: str
    corners: tuple[float, float, float, float]


PageContent = PlacedFace | LinkTarget | Link | WebLink


def document_pdf(
    title: str,
    size: Size,
    pages: Iterable[Iterable[PageContent]],
    bookmarks: Iterable[tuple[str, str, int]],
    author: str = "",
    duplex: Flip | None = None,
    lossless: bool = False,
) -> bytes:
    """The PDF's bytes. A bookmark is its words, the key of its target, and its depth from 0."""
    output = BytesIO()
    canvas = new_canvas(output, title, size, duplex)
    canvas.setAuthor(author)
    painter = Painter(canvas, PdfResources(canvas, lossless=lossless))
    for page in pages:
        for content in page:
            match content:
                case PlacedFace():
                    painter.paint(*content)
                case LinkTarget(key, x, y):
                    canvas.bookmarkHorizontalAbsolute(key, y, int(x))
                case Link(key, corners):
                    canvas.linkAbsolute("", key, corners, thickness=0)
                case WebLink(address, corners):
                    canvas.linkURL(quote(address, safe="%/:?#[]@!$&'()*+,;="), corners, thickness=0)
        canvas.showPage()
    for bookmark in bookmarks:
        canvas.addOutlineEntry(*bookmark)
        canvas.showOutline()
    canvas.save()
    return output.getvalue()


def pages_pdf(title: str, size: Size, pages: Iterable[Iterable[Item]]) -> bytes:
    """A PDF without links, each page given as what is drawn on it."""
    faces = (Face(size, (Group(tuple(items)),)) for items in pages)
    return document_pdf(title, size, ([PlacedFace(face, 0, 0)] for face in faces), ())
