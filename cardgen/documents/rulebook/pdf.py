"""Binds a book: its cover, contents, footers and bookmarks, on whole sheets or as a booklet."""

from collections.abc import Sequence
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from cardgen.documents.flow import blocks as b
from cardgen.documents.flow.block_layout import layout_blocks
from cardgen.documents.flow.columns import make_pages
from cardgen.documents.flow.decorations import numbered_disc, rule
from cardgen.documents.flow.fragments import Fragment, moved, stacked
from cardgen.documents.flow.pagination import Page, PlacedFragment
from cardgen.documents.flow.paragraph_layout import layout_paragraph
from cardgen.documents.flow.style import DocumentStyle, style_of
from cardgen.documents.rulebook.helpers.credits import THANKS, credits, thanks
from cardgen.documents.rulebook.page_size import (
    COVER_MARGIN,
    SMALLEST_PAGE,
    cover_size,
    is_too_small,
    page_size,
)
from cardgen.imposition.booklet import booklet_order, padding
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.diagnostic import InputError, error, has_errors
from cardgen.model.face import Face, Group, Item
from cardgen.model.game import Game
from cardgen.model.length import MM, Size
from cardgen.model.print_settings import PrintSettings
from cardgen.render.canvas import new_canvas
from cardgen.render.painter import Painter


def write_pdf(
    game: Game,
    face_builder: FaceBuilder,
    blocks: Sequence[b.Block],
    printing: PrintSettings,
    target: Path,
) -> int:
    size = page_size(printing)
    if is_too_small(size):
        message = f"the rulebook's pages would be {size}, and need at least {SMALLEST_PAGE}"
        hint = "build the rulebook by itself, with --only rulebook and a larger --paper"
        raise InputError(error("too-large", message, None, hint))
    margin = min(max(size.width * 0.075, 10 * MM), 18 * MM)
    style = style_of(game, face_builder, 10.5 if size.width > 170 * MM else 10.0, printing.ink)
    room = Size(size.width - 2 * margin, size.height - 2 * margin - 1.6 * style.size)
    cover = _cover(face_builder, size)
    blocks = _completed(game, face_builder, cover, blocks)
    pages, ends_in_summary = make_pages(blocks, room, style, booklet=printing.booklet)
    if printing.booklet:
        at = len(pages) - ends_in_summary
        pages[at:at] = [_notes(room, style)] * padding(len(pages) + 1)
    numbers = {
        placed.fragment.heading: number
        for number, page in enumerate(pages, 2)
        for placed in page
        if placed.fragment.heading
    }
    sheet = Size(2 * size.width, size.height) if printing.booklet else size
    sides: Sequence[tuple[int, ...]] = (
        booklet_order(len(pages) + 1) if printing.booklet else [(n,) for n in range(len(pages) + 1)]
    )
    canvas = new_canvas(
        target, f"{game.title}: rulebook", sheet, "short" if printing.booklet else None
    )
    canvas.setAuthor(game.designer)
    painter = Painter(canvas)
    keys = {heading: f"heading-{index}" for index, heading in enumerate(numbers)}
    for side in sides:
        for index, number in enumerate(side):
            x = index * size.width
            if number == 0:
                painter.paint(cover, x + COVER_MARGIN, COVER_MARGIN)
                continue
            page = pages[number - 1]
            items = [*_body(page, numbers, style), _footer(game.title, number, room, style)]
            painter.paint(Face(size, (moved(items, margin, margin),)), x, 0)
            _link(canvas, page, keys, x + margin, size.height - margin)
        canvas.showPage()
    _outline(canvas, keys)
    canvas.save()
    return len(sides)


def _cover(face_builder: FaceBuilder, page: Size) -> Face:
    """A title that fits the game's own paper may yet not fit this one."""
    valid = not has_errors(face_builder.diagnostics)
    cover = face_builder.cover(cover_size(page))
    if valid and has_errors(face_builder.diagnostics):
        raise InputError(*(d for d in face_builder.diagnostics if d.severity == "error"))
    return cover


def _completed(
    game: Game, face_builder: FaceBuilder, cover: Face, blocks: Sequence[b.Block]
) -> list[b.Block]:
    """With the contents, and with the credits that the icons' licence asks for."""
    credited = THANKS in blocks
    if not credited:
        blocks = [*blocks, b.Mark("rule")]
        blocks += [
            b.Paragraph(x.text, True) if isinstance(x, b.Paragraph) else x
            for x in credits(game).blocks
        ]
    words = thanks(game, face_builder, cover, blocks, small=not credited)
    chapters = tuple(x for x in blocks if isinstance(x, b.Heading) and x.level == 1)
    front: list[b.Block] = (
        [b.Heading(2, b.plain("Contents")), b.Contents(chapters)] if len(chapters) > 1 else []
    )
    return [*front, *(new for block in blocks for new in (words if block == THANKS else [block]))]


def _body(page: Page, numbers: dict[b.Heading, int], style: DocumentStyle) -> list[Item]:
    items: list[Item] = []
    for fragment, x, y, width in page:
        items.append(moved(fragment.items, x, y))
        if fragment.refers:
            number = b.plain(numbers[fragment.refers])
            (line,) = layout_paragraph(
                number, width, style.pen(color=style.accent, bold=True), "right"
            )
            items.append(moved(line.items, x, y))
    return items


def _footer(title: str, page: int, room: Size, style: DocumentStyle) -> Group:
    """The number stands at the outer edge: pages counted from 0 are on the right when even."""
    radius, pen = style.size * 0.8, style.pen("label", 0.74, style.accent)
    on_right = page % 2 == 0
    width = room.width - 3 * radius
    left = 0 if on_right else 3 * radius
    lines = layout_paragraph(b.plain(title), width, pen, "right" if on_right else "left")
    if len(lines) > 1:
        lines = []  # The cover has the title whole; part of it would only mislead.
    below = moved(stacked(lines).items, 0, pen.leading * 0.2)
    items = [
        moved([rule(width, 0, style.gold), below], left, -pen.leading * 0.7),
        *numbered_disc(page + 1, room.width - radius if on_right else radius, 0, radius, style),
    ]
    return moved(items, 0, room.height + 2.1 * style.size)


def _notes(room: Size, style: DocumentStyle) -> Page:
    """A ruled page, to fill a booklet's last sheet."""
    heading = stacked(layout_blocks([b.Heading(2, b.plain("Notes"))], room, style))
    pitch = 1.6 * style.leading
    lines = [
        rule(room.width, n * pitch, style.hairline) for n in range(2, int(room.height / pitch) + 1)
    ]
    return [PlacedFragment(Fragment(room.height, (*heading.items, *lines)), 0, 0, room.width)]


def _link(canvas: Canvas, page: Page, keys: dict[b.Heading, str], left: float, top: float) -> None:
    """Makes the page's headings places to jump to, and its lines of the contents links."""
    for fragment, x, y, width in page:
        if fragment.heading:
            canvas.bookmarkHorizontalAbsolute(
                keys[fragment.heading], top - y + fragment.space, int(left + x)
            )
        if fragment.refers:
            box = (left + x, top - y - fragment.height, left + x + width, top - y)
            canvas.linkAbsolute("", keys[fragment.refers], box, thickness=0)


def _outline(canvas: Canvas, keys: dict[b.Heading, str]) -> None:
    in_chapter = False
    for heading, key in keys.items():
        in_chapter = in_chapter or heading.level == 1
        if heading.level <= 2:
            level = int(in_chapter and heading.level == 2)
            canvas.addOutlineEntry(b.words_of(heading.text) or "…", key, level)
    canvas.showOutline()
