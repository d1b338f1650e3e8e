"""Paginate a book so that each cross-reference names the page on which its heading lands."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from cardgen.documents.flow import blocks as b
from cardgen.documents.flow.columns import book_pages
from cardgen.documents.flow.pagination import Page
from cardgen.documents.flow.style import DocumentStyle
from cardgen.imposition.booklet import padding
from cardgen.model.length import Size

_TRIES = 5


def pages_with_references(
    blocks: Sequence[b.Block], room: Size, style: DocumentStyle, *, booklet: bool
) -> tuple[list[Page], bool]:
    """As `book_pages`, laid out again until the numbers that it prints are the true ones.

    A number takes room, so it can move its own heading to and fro. That one is then left out.
    """
    cells = (cell for block in b.every_block(blocks) for cell in b.cells_of(block))
    links = {piece.link for cell in cells if isinstance(cell, tuple) for piece in cell}
    numbers = {link: 2 for link in links if link.startswith("#")}
    for tried in count(1):
        notes = {link: f" ({style.words('page', n)})" for link, n in numbers.items()}
        pages, summary = book_pages(blocks, room, replace(style, page_notes=notes), booklet=booklet)
        found: dict[str, int] = {}
        for number, page in enumerate(pages, 2):  # The cover is page 1.
            if booklet and summary and page is pages[-1]:
                number += padding(len(pages) + 1)
            for heading in filter(None, (placed.fragment.heading for placed in page)):
                found |= {f"#{name}": number for name in heading.anchors if f"#{name}" in numbers}
        if found == numbers:
            break
        numbers = found if tried < _TRIES else dict(found.items() & numbers.items())
    return pages, summary
