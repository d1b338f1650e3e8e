"""Paginate sections in one column, each whole on a page where it can be, as in a report."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardgen.documents.flow.block_layout import layout_blocks
from cardgen.documents.flow.blocks import Block
from cardgen.documents.flow.figure_layout import layout_figure
from cardgen.documents.flow.fragments import Fragment, height_of
from cardgen.documents.flow.pagination import ColumnSet, Page, paginate
from cardgen.documents.flow.style import DocumentStyle
from cardgen.model.length import Size


def section_pages(
    sections: Iterable[Sequence[Block]], room: Size, style: DocumentStyle
) -> list[Page]:
    """Lay the sections out, and stretch each page's figures towards its foot."""

    def pages_of(fragments: list[Fragment]) -> list[Page]:
        column = ColumnSet(fragments, 1, room.width, room.width)
        return paginate([column], room.height, style.leading)

    def stretched(page: Page) -> list[Fragment]:
        fragments = [placed.fragment for placed in page]
        stretch = sum(fragment.figure.stretch for fragment in fragments if fragment.figure)
        share = min((room.height - height_of(fragments)) / (stretch or 1), 1)
        for n, fragment in enumerate(fragments):
            if (figure := fragment.figure) and figure.stretch:
                taller = layout_figure(figure, room.width, style, figure.stretch * share)
                fragments[n] = replace(taller, space=fragment.space)
        return fragments

    pages: list[Page] = []
    for section in sections:
        new = layout_blocks(section, room, style)
        before = [placed.fragment for placed in pages[-1]] if pages else []
        if height_of(new) <= room.height < height_of(before + new):
            pages += pages_of(new)
        else:
            pages[-1:] = pages_of(before + new)
    return [filled for page in pages for filled in pages_of(stretched(page))]
