"""Write a rulebook's PDF with its cover, contents and credits, as whole sheets or a booklet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.documents.flow import blocks as b
from cardgen.documents.flow.block_layout import layout_blocks
from cardgen.documents.flow.cross_references import pages_with_references
from cardgen.documents.flow.decorations import rule
from cardgen.documents.flow.document import Document
from cardgen.documents.flow.fragments import Fragment, stacked
from cardgen.documents.flow.pagination import Page, PlacedFragment
from cardgen.documents.flow.style import DocumentStyle, style_of
from cardgen.documents.rulebook import page_size
from cardgen.documents.rulebook.helpers.credits import THANKS, credits, thanks
from cardgen.imposition.booklet import booklet_order, padding
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.diagnostic import InputError, error, has_errors
from cardgen.model.face import Face, Group
from cardgen.model.game import Game
from cardgen.model.length import MM, SMALLEST_PAGE, Rect, Size
from cardgen.model.outline import rectangle
from cardgen.model.print_settings import Flip, PrintSettings
from cardgen.render.document_pdf import PageContent, PlacedFace, document_pdf

_MANY_SECTIONS = 8  # A book of one chapter that has this many lists them as its contents.


def write_pdf(
    game: Game, builder: FaceBuilder, blocks: Sequence[b.Block], printing: PrintSettings, path: Path
) -> int:
    """Lay the blocks out and write them to `path`. Returns the number of PDF pages."""
    size = page_size.page_size(game, printing)
    if page_size.is_too_small(size):
        least = SMALLEST_PAGE
        message = f"the rulebook's pages would be {size}, and need at least {least}"
        hint = "build the rulebook by itself, with --only rulebook and a larger --paper"
        raise InputError(error("too-large", message, None, hint))
    style = style_of(game, builder, 10.5 if size.width > 170 * MM else 10.0, printing.ink)
    style = replace(style, words=game.words)
    document = Document(game.title, size, style)
    room = document.room
    cover = _cover(builder, page_size.cover_size(size, printing.bleed))
    blocks = with_contents_and_credits(game, builder, cover, blocks)
    pages, ends_in_summary = pages_with_references(blocks, room, style, booklet=printing.booklet)
    if printing.booklet:
        at = len(pages) - ends_in_summary
        pages[at:at] = [_notes(room, style)] * padding(len(pages) + 1)
    document.add_pages(pages, first=1)
    sides: Sequence[tuple[int, ...]] = [(n,) for n in range(len(pages) + 1)]
    sheet = size
    if printing.booklet:
        sides, sheet = booklet_order(len(pages) + 1), Size(2 * size.width, size.height)
        if game.words.is_right_to_left:
            sides = [side[::-1] for side in sides]
        if printing.bleed:
            cover = _stopped_at_spine(cover, printing.bleed, game.words.is_right_to_left)

    def content(side: tuple[int, ...]) -> Iterator[PageContent]:
        for index, number in enumerate(side):
            if number == 0:
                margin = page_size.cover_margin(printing.bleed)
                yield PlacedFace(cover, index * size.width + margin, margin)
            else:
                yield from document.content(number, index * size.width)

    kind = game.words("rulebook")
    kind = kind.lower() if game.words.language == "en" else kind
    title, bookmarks = f"{game.title}: {kind}", document.bookmarks()
    duplex: Flip | None = "short" if printing.booklet else None
    pdf = document_pdf(
        title,
        sheet,
        map(content, sides),
        bookmarks,
        game.designer,
        duplex,
        printing.lossless,
        printing.bleed,
    )
    path.write_bytes(pdf)
    return len(sides)


def _cover(builder: FaceBuilder, size: Size) -> Face:
    """Lay out the cover. A title that fits the game's own paper may not fit this one."""
    valid = not has_errors(builder.diagnostics)
    cover = builder.cover(size)
    if valid and has_errors(builder.diagnostics):
        raise InputError(*(d for d in builder.diagnostics if d.severity == "error"))
    return cover


def _stopped_at_spine(cover: Face, bleed: float, spine_at_right: bool) -> Face:
    """The cover with no bleed on the side where it meets the booklet's last page."""
    width, height = cover.size
    shown = Rect(-bleed if spine_at_right else 0, -bleed, width + bleed, height + 2 * bleed)
    return Face(cover.size, (Group(cover.parts, clip=rectangle(shown)),))


def with_contents_and_credits(
    game: Game, builder: FaceBuilder, cover: Face, blocks: Sequence[b.Block]
) -> list[b.Block]:
    """Add the contents, and the credits that the icons' licence asks for."""
    credited = THANKS in blocks
    if not credited:
        blocks = [*blocks, b.Mark("rule")]
        blocks += [
            b.Paragraph(x.text, True) if isinstance(x, b.Paragraph) else x
            for x in credits(game).blocks
        ]
    words = thanks(game, builder, cover, blocks, small=not credited)
    chapters = tuple(x for x in blocks if isinstance(x, b.Heading) and x.level == 1)
    sections = tuple(x for x in blocks if isinstance(x, b.Heading) and x.level <= 2)
    if len(chapters) == 1 and len(sections) >= _MANY_SECTIONS:
        chapters = sections
    front: list[b.Block] = []
    if len(chapters) > 1:
        front = [b.Heading(2, b.plain(game.words("contents"))), b.Contents(chapters)]
    return [*front, *(new for block in blocks for new in (words if block == THANKS else [block]))]


def _notes(room: Size, style: DocumentStyle) -> Page:
    """A ruled page, to fill a booklet's last sheet."""
    heading = stacked(layout_blocks([b.Heading(2, b.plain(style.words("notes")))], room, style))
    pitch = 1.6 * style.leading
    count = int(room.height / pitch)
    lines = [rule(room.width, n * pitch, style.hairline) for n in range(2, count + 1)]
    return [PlacedFragment(Fragment(room.height, (*heading.items, *lines)), 0, 0, room.width)]
