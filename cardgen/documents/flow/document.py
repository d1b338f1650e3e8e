"""Finish a document's pages: margins, footers, page numbers, links and bookmarks."""

from collections.abc import Iterator, Sequence

from cardgen.documents.flow import blocks as b
from cardgen.documents.flow.decorations import numbered_disc, rule
from cardgen.documents.flow.fragments import moved, stacked
from cardgen.documents.flow.inline_layout import link_areas
from cardgen.documents.flow.mirroring import mirrored
from cardgen.documents.flow.pagination import Page
from cardgen.documents.flow.paragraph_layout import layout_paragraph
from cardgen.documents.flow.style import DocumentStyle
from cardgen.model.face import Face, Group, Item
from cardgen.model.length import MM, Size
from cardgen.render.document_pdf import Link, LinkTarget, PageContent, PlacedFace, WebLink


class Document:
    """The frame of a document's pages. `room` is what it leaves on each for the text."""

    def __init__(self, title: str, size: Size, style: DocumentStyle) -> None:
        self._title, self._size, self._style = title, size, style
        self._margin = margin = min(max(size.width * 0.075, 10 * MM), 18 * MM)
        self.room = Size(size.width - 2 * margin, size.height - 2 * margin - 1.6 * style.size)
        self._pages: dict[int, Page] = {}
        self._headings: dict[b.Heading, tuple[str, int]] = {}  # Each one's link key and page.
        self._keys: dict[str, str] = {}  # Those keys, by a link's "#anchor".

    def add_pages(self, pages: Sequence[Page], first: int = 0) -> None:
        """Take the pages, numbered from `first`. The page 0 is printed as 1."""
        for number, page in enumerate(pages, first):
            self._pages[number] = page
            for heading in filter(None, (placed.fragment.heading for placed in page)):
                self._headings[heading] = f"heading-{len(self._headings)}", number
                self._keys |= {f"#{name}": self._headings[heading][0] for name in heading.anchors}

    def content(self, number: int, left: float = 0) -> Iterator[PageContent]:
        """What is printed and linked on a page, which starts `left` from its sheet's edge."""
        style, margin = self._style, self._margin
        items: list[Item] = []
        links: list[PageContent] = []
        for fragment, x, y, width in self._pages[number]:
            if style.words.is_right_to_left:
                x = self.room.width - x - width
            drawn = self._directed(fragment.items, width)
            items.append(moved(drawn, x, y))
            start, top = left + margin + x, self._size.height - margin - y
            if fragment.heading:
                key, _ = self._headings[fragment.heading]
                links.append(LinkTarget(key, start, top + fragment.space))
            for link, box in link_areas(drawn, start, 0):
                corners = box.x, top - box.bottom, box.right, top - box.y
                if link in self._keys:
                    links.append(Link(self._keys[link], corners))
                elif not link.startswith("#"):
                    links.append(WebLink(link, corners))
            if fragment.links_to:
                key, page = self._headings[fragment.links_to]
                bold = style.text(color=style.accent, bold=True)
                (line,) = layout_paragraph(b.plain(page + 1), width, bold, "right")
                items.append(moved(self._directed(line.items, width), x, y))
                links.append(Link(key, (start, top - fragment.height, start + width, top)))
        items += self._directed([_footer(self._title, number, self.room, style)], self.room.width)
        yield PlacedFace(Face(self._size, (moved(items, margin, margin),)), left, 0)
        yield from links

    def _directed(self, items: Sequence[Item], width: float) -> Sequence[Item]:
        return [mirrored(items, width)] if self._style.words.is_right_to_left else items

    def bookmarks(self) -> Iterator[tuple[str, str, int]]:
        """The PDF's bookmarks: the chapters, and their sections under them."""
        in_chapter = False
        for heading, (key, _) in self._headings.items():
            in_chapter = in_chapter or heading.level == 1
            if heading.level <= 2:
                yield b.words_of(heading.text) or "…", key, int(in_chapter and heading.level == 2)


def _footer(title: str, page: int, room: Size, style: DocumentStyle) -> Group:
    """The title, and the page number at the outer edge: on the right for pages 0, 2, 4…"""
    radius, text_style = style.size * 0.8, style.text("label", 0.74, style.accent)
    on_right = page % 2 == 0
    width = room.width - 3 * radius
    left = 0 if on_right else 3 * radius
    lines = layout_paragraph(b.plain(title), width, text_style, "right" if on_right else "left")
    if len(lines) > 1:
        lines = []  # The cover has the title whole; part of it would only mislead.
    below = moved(stacked(lines).items, 0, text_style.leading * 0.2)
    items = [
        moved([rule(width, 0, style.gold), below], left, -text_style.leading * 0.7),
        *numbered_disc(page + 1, room.width - radius if on_right else radius, 0, radius, style),
    ]
    return moved(items, 0, room.height + 2.1 * style.size)
