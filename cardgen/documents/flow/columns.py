"""Paginate a book, deciding which blocks run in columns and which span the page."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.documents.flow import blocks as b
from cardgen.documents.flow.block_layout import layout_blocks
from cardgen.documents.flow.figure_layout import image_size
from cardgen.documents.flow.fragments import height_of
from cardgen.documents.flow.pagination import ColumnSet, Page, paginate
from cardgen.documents.flow.paragraph_layout import measure
from cardgen.documents.flow.style import DocumentStyle
from cardgen.documents.flow.table_layout import is_cramped
from cardgen.imposition.booklet import padding
from cardgen.model.length import Size

_COLUMN = 20  # The narrowest column of text, in ems.
_LIST_COLUMN = 13.2
_GUTTER = 1.9
_SHORT = 6.5  # Lines of a column. Less than this reads better across the page.
_TIGHTER_SCALES = (0.97, 0.94)
_LONG_BOOK = 40  # Pages. Beyond this, laying out again costs more than a page is worth.
_SUMMARY_SCALES = (1.35, 1.22, 1.1, 1.0, 0.94, 0.88, 0.82, 0.76)
_GAP = 0.18  # The share of a page that may stay empty before it looks like a fault.


class _PageLayout(NamedTuple):
    pages: list[Page]
    summary: bool  # Whether the last page is one.
    gap: float  # The largest share left empty of a page whose text runs on.


def book_pages(
    blocks: Sequence[b.Block], room: Size, style: DocumentStyle, *, booklet: bool
) -> tuple[list[Page], bool]:
    """The pages after the cover, and whether the last is a summary.

    Where a little runs over onto a page or a sheet of its own, or a figure leaves a gap at the
    foot of a page, slightly smaller type is tried.
    """

    def paper(pages: list[Page]) -> int:
        return len(pages) + (padding(len(pages) + 1) if booklet else 0)

    best = first = _layout_parts(blocks, room, style)
    last = first.pages[max(len(first.pages) - 1 - first.summary, 0)]
    sparse = _empty_share(last, room) > 0.55
    wasteful = sparse or paper(first.pages) > len(first.pages) + 1
    for scale in _TIGHTER_SCALES if 1 < len(first.pages) < _LONG_BOOK else ():
        if not wasteful and best.gap <= _GAP:
            break
        tighter = _layout_parts(blocks, room, style.scaled(scale))
        if paper(tighter.pages) < paper(best.pages) or (
            sparse and wasteful and len(tighter.pages) < len(best.pages)
        ):
            best, wasteful = tighter, False
        elif best.gap > max(_GAP, tighter.gap + 0.05) and len(tighter.pages) <= len(best.pages):
            best = tighter
    return best.pages, best.summary


def _empty_share(page: Page, room: Size) -> float:
    return 1 - max(placed.y + placed.fragment.height for placed in page) / room.height


def _layout_parts(blocks: Sequence[b.Block], room: Size, style: DocumentStyle) -> _PageLayout:
    pages: list[Page] = []
    summary, gap = False, 0.0
    for summary, part in _parts(blocks):
        fitted = (_pages(part, room, style.scaled(k)) for k in _SUMMARY_SCALES if summary)
        one_page = next((tried for tried in fitted if len(tried) == 1), None)
        new = one_page or _pages(part, room, style)
        gap = max([gap, *(_empty_share(page, room) for page in new[:-1])])
        pages += new
    return _PageLayout(pages, summary, gap)


def _parts(blocks: Sequence[b.Block]) -> Iterator[tuple[bool, list[b.Block]]]:
    """The runs of blocks that each start a page, and whether each is a summary."""
    part: list[b.Block] = []
    summary = False
    for block in blocks:
        mark = block.kind if isinstance(block, b.Mark) else None
        breaks = mark in ("page", "summary")
        if part and (breaks or (summary and _is_chapter(block))):
            yield summary, part
            part, summary = [], False
        summary = summary or mark == "summary"
        if not breaks:
            part.append(block)
    if part:
        yield summary, part


def _pages(blocks: Sequence[b.Block], room: Size, style: DocumentStyle) -> list[Page]:
    return paginate(_column_sets(blocks, room, style), room.height, style.leading)


def _column_sets(
    blocks: Sequence[b.Block], room: Size, style: DocumentStyle
) -> Iterator[ColumnSet]:
    def column_set(part: Sequence[b.Block], ems: float | None) -> ColumnSet:
        gutter = _GUTTER * style.size
        columns = int((room.width + gutter) // (ems * style.size + gutter)) if ems else 1
        pitch = (room.width + gutter) / max(columns, 1)
        fragments = layout_blocks(part, room._replace(width=pitch - gutter), style)
        return ColumnSet(fragments, max(columns, 1), pitch - gutter, pitch)

    def is_short(flowing: ColumnSet) -> bool:
        return height_of(flowing.fragments) <= _SHORT * style.leading

    column = column_set([], _COLUMN)
    runs = [(wide, list(run)) for wide, run in groupby(blocks, lambda x: _spans(x, column, style))]
    for index, (wide, run) in enumerate(runs):
        if wide:
            for block in run:
                narrow = isinstance(block, b.Listing) and block.narrow
                flows = isinstance(block, b.Listing | b.Contents)
                yield column_set([block], _LIST_COLUMN if narrow else _COLUMN if flows else None)
            continue
        # A section that has barely begun goes across the page, with the figure that it introduces.
        start = len(run)
        if column.columns > 1 and index + 1 < len(runs) and not _is_chapter(runs[index + 1][1][0]):
            last = max((n for n, x in enumerate(run) if isinstance(x, b.Heading)), default=0)
            while last and isinstance(run[last - 1], b.Heading):
                last -= 1
            if last and is_short(column_set(run[last:], _COLUMN)):
                start = last
        flowing = column_set(run[:start], _COLUMN)
        # What can't be cut would fill one column only.
        uncut = all(fragment.keep for fragment in flowing.fragments[:-1])
        across = column.columns > 1 and (uncut or is_short(flowing))
        yield column_set(run[:start], None) if across else flowing
        yield column_set(run[start:], None)


def _is_chapter(block: b.Block) -> bool:
    return isinstance(block, b.Heading) and block.level == 1


def _spans(block: b.Block, column: ColumnSet, style: DocumentStyle) -> bool:
    match block:
        case b.TableBlock() if column.columns > 1:
            return is_cramped(block, column.width, style)
        case b.Paragraph(align="center"):  # A row of pictures, which a column would stack.
            return measure(block.text, style.text())[1] > 0.9 * column.width
        case b.Gallery():
            return len(block.shown) > 2
        case b.ImageBlock():
            size = image_size(block, column.width)
            if block.width or block.height:
                return size.width > column.width
            # An upright picture gains little from the page's width, and leaves it half empty.
            return size.width > 1.5 * column.width and size.width > 1.2 * size.height
    return _is_chapter(block) or isinstance(block, b.Anatomy | b.Listing | b.Contents)
