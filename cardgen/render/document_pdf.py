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

Corners = tuple[float, float, float, float]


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
    corners: Corners


class WebLink(NamedTuple):
    address: str
    corners: Corners


PageContent = PlacedFace | LinkTarget | Link | WebLink


def document_pdf(
    title: str,
    size: Size,
    pages: Iterable[Iterable[PageContent]],
    bookmarks: Iterable[tuple[str, str, int]],
    author: str = "",
    duplex: Flip | None = None,
    lossless: bool = False,
    bleed: float = 0.0,
) -> bytes:
    """The PDF's bytes. A bookmark is its words, the key of its target, and its depth from 0.

    With `bleed`, each page is that much larger on every side, and `size` is its trim box.
    """
    output = BytesIO()
    whole = Size(size.width + 2 * bleed, size.height + 2 * bleed)
    canvas = new_canvas(output, title, whole, duplex)
    if bleed:
        canvas.setTrimBox((bleed, bleed, bleed + size.width, bleed + size.height))
        canvas.setBleedBox((0, 0, *whole))
    canvas.setAuthor(author)
    painter = Painter(canvas, PdfResources(canvas, lossless=lossless))

    def shifted(corners: Corners) -> Corners:
        left, bottom, right, top = (at + bleed for at in corners)
        return left, bottom, right, top

    for page in pages:
        for content in page:
            match content:
                case PlacedFace(face, x, y):
                    painter.paint(face, x + bleed, y + bleed, bleed=bleed)
                case LinkTarget(key, x, y):
                    canvas.bookmarkHorizontalAbsolute(key, y + bleed, int(x + bleed))
                case Link(key, corners):
                    canvas.linkAbsolute("", key, shifted(corners), thickness=0)
                case WebLink(address, corners):
                    address = quote(address, safe="%/:?#[]@!$&'()*+,;=")
                    canvas.linkURL(address, shifted(corners), thickness=0)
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
