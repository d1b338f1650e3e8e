"""Lay out each kind of block as fragments of a given width."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.documents.flow import blocks as b
from cardgen.documents.flow import figure_layout
from cardgen.documents.flow import fragments as fr
from cardgen.documents.flow.decorations import box, diamond, line, numbered_disc, ribbon, rule
from cardgen.documents.flow.fragments import Fragment, moved
from cardgen.documents.flow.inline_layout import picture_size
from cardgen.documents.flow.paragraph_layout import layout_paragraph, measure, starts_at_right
from cardgen.documents.flow.style import DocumentStyle
from cardgen.documents.flow.table_layout import layout_table
from cardgen.files.artwork import artwork_item
from cardgen.model.color import WHITE
from cardgen.model.face import Item
from cardgen.model.length import Rect, Size
from cardgen.text.markup import StyledText

_NARROWEST = 9  # In ems. Nesting indents no further than this.


def layout_blocks(blocks: Sequence[b.Block], room: Size, style: DocumentStyle) -> list[Fragment]:
    """Lay blocks out as one column. `room` is its width, and the height of a page's text."""
    fragments: list[Fragment] = []
    before = None
    for block in blocks:
        new = _layout_block(block, room, style)
        if new and isinstance(before, b.Heading):
            new = fr.space_above(new, min(new[0].space, style.gap * 0.6))
        fragments += new
        before = block
    return fragments


def _layout_block(block: b.Block, room: Size, style: DocumentStyle) -> list[Fragment]:
    match block:
        case b.Heading(level=1):
            return _chapter(block, room, style)
        case b.Heading():
            return _heading(block, room.width, style)
        case b.Paragraph():
            return _paragraph(block, room.width, style)
        case b.Bullets():
            return _bullets(block, room, style)
        case b.Callout():
            return _callout(block, room, style)
        case b.Definition():
            return _definition(block, room, style)
        case b.Beside():
            return _beside(block, room, style)
        case b.TableBlock():
            return layout_table(block, room.width, style)
        case b.Listing():
            return layout_blocks(block.blocks, room, style)
        case b.Gallery():
            return figure_layout.layout_gallery(block, room, style)
        case b.Anatomy():
            return figure_layout.layout_anatomy(block, room, style)
        case b.ImageBlock():
            return figure_layout.layout_image(block, room, style)
        case b.Figure():
            return [figure_layout.layout_figure(block, room.width, style)]
        case b.Contents():
            return [part for entry in block.chapters for part in _entry(entry, room.width, style)]
        case b.Mark():
            middle = style.gap / 2
            divider = rule(room.width, middle, style.gold)
            ornament = diamond(room.width / 2, middle, 3, style.gold)
            return [Fragment(style.gap, (divider, ornament), style.gap)]


def _chapter(heading: b.Heading, room: Size, style: DocumentStyle) -> list[Fragment]:
    text_style = style.text("title", 1.65, WHITE if style.fills else style.accent, bold=True)
    text_style = replace(text_style, icon_colors={})
    inset, edge = style.size * 1.1, style.size * 0.36
    small = replace(style.text(scale=0.88, color=text_style.color), leading=text_style.leading)
    aside_width = min(measure(heading.aside, small)[1] * 1.01, room.width / 2)
    width = room.width - 3 * inset - (aside_width + 2 * inset if heading.aside else 0)
    lines = layout_paragraph(heading.text, width, text_style) or [Fragment(text_style.leading)]
    if aside := layout_paragraph(heading.aside, aside_width, small, "right"):
        lines = fr.side_by_side([(0, lines), (width + inset, aside)], 0)
    fragments = []
    for words in fr.stacked_up_to(lines, room.height / 4):
        height = words.height + 2 * edge
        if style.fills:
            background = [
                ribbon(room.width, height, style.accent),
                box(Rect(inset * 0.25, 0, inset * 0.14, height), style.gold),
            ]
        else:
            background = [
                rule(room.width, height - 2, style.accent, 0.9),
                rule(room.width, height, style.gold),
            ]
        title = moved(words.items, inset if style.fills else 0, edge)
        height += style.gap * 0.5
        fragments.append(Fragment(height, (*background, title), style.leading * 1.3, keep=True))
    return [replace(fragments[0], heading=heading), *fragments[1:]]


def _heading(heading: b.Heading, width: float, style: DocumentStyle) -> list[Fragment]:
    section = heading.level == 2
    role, scale = ("title", 1.32) if section else ("label", 0.98)
    text_style = style.text(role, scale, style.accent, bold=True)
    lines = layout_paragraph(heading.text, width, text_style) or [Fragment(text_style.leading)]
    first, *rest = fr.keep_with_next(lines)
    items = first.items
    start = measure(heading.text, text_style)[1] + style.gap
    if section and start < width - style.size:
        y = text_style.leading * 0.58
        ends = (0, width - start) if starts_at_right(heading.text, text_style) else (start, width)
        items += (line(ends[0], y, ends[1], y, style.gold, 0.7),)
    space = style.gap * (1.9 if section else 1.4)
    return [replace(first, items=items, space=space, heading=heading), *rest]


def _paragraph(paragraph: b.Paragraph, width: float, style: DocumentStyle) -> list[Fragment]:
    text_style = style.text(scale=0.85 if paragraph.small else 1)
    lines = layout_paragraph(paragraph.text, width, text_style, paragraph.align)
    last = len(lines) - 1
    words = b.words_of(paragraph.text)
    # One line that starts in bold and is no sentence, such as a picture's name, is as a heading.
    is_label = last == 0 and paragraph.text[0].bold and words[-1:].isalnum() and not paragraph.small
    introduces = words.endswith(":") or is_label
    return [
        replace(
            fragment,
            space=0 if n else style.gap,
            keep=introduces if n == last else n in (0, last - 1),  # No line is left alone.
            inner=n > 0,
        )
        for n, fragment in enumerate(lines)
    ]


def _bullets(bullets: b.Bullets, room: Size, style: DocumentStyle) -> list[Fragment]:
    indent = style.size * (1.25 if bullets.start is None else 1.8)
    inside = room._replace(width=room.width - indent)
    if inside.width < _NARROWEST * style.size:
        return layout_blocks([block for item in bullets.items for block in item], room, style)
    fragments: list[Fragment] = []
    middle, radius = style.leading / 2, style.size * 0.6
    opening = next((block for item in bullets.items for block in item), None)
    mirrored = isinstance(opening, b.Paragraph) and starts_at_right(opening.text, style.text())
    inset = style.size * 0.4 if bullets.start is None else radius
    x = room.width - inset if mirrored else inset
    bullet = diamond(x, middle + 0.4, style.size * 0.22, style.accent)
    for n, item in enumerate(bullets.items):
        lines = layout_blocks(item, inside, style) or [Fragment(style.leading)]
        marker: list[Item] = [bullet]
        if bullets.start is not None:
            marker = numbered_disc(bullets.start + n, x, middle, radius, style)
        elif item and isinstance(item[0], b.Beside) and item[0].side == "left":
            fragments += layout_blocks(item, room, style)  # Its picture is its bullet.
            continue
        space = style.gap * (0.45 if n else 0.9)
        fragments += fr.space_above(fr.list_item(marker, lines, 0 if mirrored else indent), space)
    return fragments


def _definition(definition: b.Definition, room: Size, style: DocumentStyle) -> list[Fragment]:
    term = layout_paragraph(definition.term, room.width, style.text(bold=True))
    indent = style.size * 1.25 if room.width > (_NARROWEST + 2) * style.size else 0
    lines = layout_blocks(definition.blocks, room._replace(width=room.width - indent), style)
    below = fr.space_above([fr.indented(line, indent) for line in lines], 0)
    return fr.space_above([*fr.keep_with_next(term), *below], style.gap)


def _beside(beside: b.Beside, room: Size, style: DocumentStyle) -> list[Fragment]:
    picture = beside.picture
    is_sized = bool(picture.width or picture.height or picture.share)
    is_thumbnail = picture.thumbnail and not is_sized
    if not (is_sized or is_thumbnail):
        natural = figure_layout.image_size(b.ImageBlock(picture.file, ()), room.width).width
        picture = picture._replace(width=min(natural, 8 * style.size), height=9 * style.size)
    size = picture_size(picture, room.width, style.size)
    size = Size(*(side * min(1, room.width * 0.6 / size.width) for side in size))
    # Thumbnails take the same room, so that the words of a list line up.
    slot = max(size.width, min(4.6 * style.size, room.width / 2)) if is_thumbnail else size.width
    taken, on_left = slot + style.size * 0.8, beside.side == "left"
    inside = room._replace(width=room.width - taken)
    if inside.width < 5 * style.size:
        alone = b.Paragraph((StyledText("", picture=picture),))
        return layout_blocks([alone, *beside.blocks], room, style)
    lines = layout_blocks(beside.blocks, inside, style) or [Fragment(0)]
    lines = [fr.indented(line, taken if on_left else 0) for line in lines]
    count = next((n for n in range(1, len(lines)) if fr.height_of(lines[:n]) >= size.height), None)
    words, rest = fr.stacked(lines[:count]), lines[count:] if count else []
    height = max(words.height, size.height)
    x = (slot - size.width) / 2 + (0 if on_left else room.width - slot)
    items = (
        artwork_item(picture.file, Rect(x, 0, *size), style.ink),
        moved(words.items, 0, (height - words.height) / 2 if is_thumbnail else 0),
    )
    space = style.gap * (0.7 if is_thumbnail else 1.2)
    return [Fragment(height, items, space, keep=words.keep), *rest]


def _callout(callout: b.Callout, room: Size, style: DocumentStyle) -> list[Fragment]:
    inset, edge = style.size * 0.9, style.size * 0.5
    inside = room._replace(width=room.width - 1.7 * inset)
    if inside.width < _NARROWEST * style.size:
        return layout_blocks(callout.blocks, room, style)
    lines = layout_blocks(callout.blocks, inside, style.scaled(0.96))
    # A long one may break where its text may. Its parts otherwise join into one box.
    most = room.height * 0.3
    runs = fr.runs_up_to(lines, most, only_kept=fr.height_of(lines) > most)
    parts = [fr.stacked(run) for run in runs]
    top_edge = Fragment(edge, _callout_box(Rect(0, 0, room.width, 2 * edge), style, ends=()))
    fragments = []
    for n, part in enumerate(parts):
        is_first, is_last = n == 0, n == len(parts) - 1
        above = edge if is_first else part.space
        height = above + part.height + edge
        # Each part's lower edge lies behind the next, whose ground overlaps it to leave no seam.
        top = 0 if is_first else edge - 1
        ends = [0.0] * is_first + [height] * is_last
        ground = _callout_box(Rect(0, top, room.width, height - top), style, ends)
        items = (*ground, moved(part.items, inset, above))
        fragments.append(
            Fragment(
                height + style.gap * 0.3 if is_last else height - edge,
                items,
                space=style.gap * 1.2 if is_first else 0,
                inner=not is_first,
                header=None if is_first else top_edge,
            )
        )
    return fragments


def _callout_box(rect: Rect, style: DocumentStyle, ends: Sequence[float]) -> tuple[Item, ...]:
    """The ground of a part of a call-out. In low ink it has a border, closed at each of `ends`."""
    bar = line(1, rect.y, 1, rect.bottom, style.gold, 2.4)
    if style.fills:
        return box(rect, style.tint), bar
    across = (rule(rect.width, y, style.hairline, 0.7) for y in ends)
    return *across, line(rect.right, rect.y, rect.right, rect.bottom, style.hairline, 0.7), bar


def _entry(chapter: b.Heading, width: float, style: DocumentStyle) -> list[Fragment]:
    """A line of the contents. Its page number is added once that is known."""
    text_style = style.text()
    room = width - 2.2 * style.size
    length = measure(chapter.text, text_style)[1]
    # In no more than its own width, a right-to-left title too stands clear of the dots.
    lines = layout_paragraph(chapter.text, min(length + 0.01, room), text_style)
    first, *rest = lines or [Fragment(style.leading)]
    start, y = length + style.gap, text_style.leading * 0.72
    dots = line(start, y, room, y, style.hairline, 0.8)._replace(dash=1.2)
    items = (*first.items, dots) if start < room else first.items
    first = replace(first, items=items, space=style.gap * 0.25, links_to=chapter)
    return fr.keep_together([first, *rest])
