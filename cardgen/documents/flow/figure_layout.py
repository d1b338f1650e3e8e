"""Lay out pictures: drawn figures, rows of cards and tokens, annotated cards and images."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from math import ceil

from cardgen.documents.flow import fragments as fr
from cardgen.documents.flow.blocks import Anatomy, Figure, Gallery, GalleryItem, ImageBlock, Text
from cardgen.documents.flow.decorations import line, numbered_disc
from cardgen.documents.flow.figure_canvas import FigureCanvas
from cardgen.documents.flow.fragments import Fragment, moved
from cardgen.documents.flow.inline_layout import asked_scale
from cardgen.documents.flow.paragraph_layout import layout_paragraph
from cardgen.documents.flow.style import DocumentStyle
from cardgen.files.artwork import artwork_item
from cardgen.files.svg.values import PIXELS_AN_INCH
from cardgen.model.color import BLACK, WHITE, mix
from cardgen.model.face import Face, Group, ImageFile, Item, Outline, Shape
from cardgen.model.length import INCH, Rect, Size
from cardgen.model.outline import ellipse, rectangle

_NARROWEST = 62.0  # A card any narrower can't be made out.
_WIDEST = 118.0
_BETWEEN = 7.0
_ASIDE = 0.84
_REACH = 3  # From a card's edge to the far side of a pointer's number, in that disc's radii.
_IMAGE_DPI = 150


def layout_figure(figure: Figure, width: float, style: DocumentStyle, extra: float = 0) -> Fragment:
    """Draw a figure, `extra` taller than its own height."""
    canvas, height = FigureCanvas(style), figure.height + extra
    figure.draw(canvas, Rect(0, 0, width, height))
    items = tuple(canvas.items)
    return Fragment(height, items, style.size, figure.keep, figure=figure, drawn=canvas.texts)


def layout_gallery(gallery: Gallery, room: Size, style: DocumentStyle) -> list[Fragment]:
    most = max(1, int((room.width + _BETWEEN) // (_NARROWEST + _BETWEEN)))
    groups = [tuple(run) for _, run in groupby(gallery.shown, lambda shown: shown.aside)]
    # Cards set aside get rows of their own, unless that would add a row.
    if sum(ceil(len(group) / most) for group in groups) > ceil(len(gallery.shown) / most):
        groups = [gallery.shown]
    across = max(ceil(len(group) / ceil(len(group) / most)) for group in groups)
    rows = [group[n : n + across] for group in groups for n in range(0, len(group), across)]
    pitch = min((room.width + _BETWEEN) / across, _WIDEST + 4 * _BETWEEN)
    cell = Size(min(pitch - _BETWEEN, _WIDEST), room.height * 0.24)
    text_style = style.text(scale=0.85)
    fragments: list[Fragment] = []
    for row in rows:
        middles = [room.width / 2 + pitch * (n - (len(row) - 1) / 2) for n in range(len(row))]
        labels = [
            (x - pitch / 2 + 3, layout_paragraph(shown.label, pitch - 6, text_style, "center"))
            for x, shown in zip(middles, row, strict=True)
        ]
        pictures = fr.shrinkable(partial(_pictures, row, middles, cell))
        below = fr.side_by_side(labels, 6.5 * text_style.leading)
        fragments += fr.space_above(fr.keep_together([pictures, *below]), style.gap * 1.4)
    return _captioned(fragments, gallery.caption, room.width, style, whole=len(rows) <= 2)


def _pictures(
    row: Sequence[GalleryItem], middles: Sequence[float], cell: Size, by: float
) -> Fragment:
    """A row of faces, standing on one line."""
    scales = [by * _scale(shown.face, cell) * (_ASIDE if shown.aside else 1) for shown in row]
    height = max(s.face.size.height * k for s, k in zip(row, scales, strict=True))
    items = [
        miniature(face, x - face.size.width * k / 2, height - face.size.height * k, k)
        for (face, _, _), x, k in zip(row, middles, scales, strict=True)
    ]
    return Fragment(height + 3, tuple(items))


def layout_image(image: ImageBlock, room: Size, style: DocumentStyle) -> list[Fragment]:
    natural = image_size(image, room.width)
    is_sized = bool(image.width or image.height or image.share)
    tallest = room.height * (0.8 if is_sized else 0.45)
    scale = min(1, room.width / natural.width, tallest / natural.height)

    def picture(by: float) -> Fragment:
        width, height = natural.width * scale * by, natural.height * scale * by
        box = Rect((room.width - width) / 2, 0, width, height)
        return Fragment(height, (artwork_item(image.file, box, style.ink),), space=style.gap * 1.4)

    fragment = picture(1) if is_sized else fr.shrinkable(picture)
    return _captioned([fragment], image.caption, room.width, style, whole=True)


def image_size(image: ImageBlock, width: float) -> Size:
    """The size that its author asked for, in text that is `width` wide; or else its own."""
    across, down = image.file.pixels
    if scale := asked_scale(image, image.share * width):
        return Size(across * scale, down * scale)
    dpi = _IMAGE_DPI if isinstance(image.file, ImageFile) else PIXELS_AN_INCH
    return Size(*(pixels * INCH / dpi for pixels in image.file.pixels))


def layout_anatomy(anatomy: Anatomy, room: Size, style: DocumentStyle) -> list[Fragment]:
    """Lay out a card with numbered notes: beside it where they fit, and else below."""
    radius = style.size * 0.72
    if anatomy.wide:
        return _wide_picture(anatomy, room, radius, style)
    scale = _scale(anatomy.face, Size(room.width * 0.36, room.height * 0.31))
    width = anatomy.face.size.width * scale + 2 * _REACH * radius
    left = width + 1.6 * style.size
    if room.width - left > 12 * style.size:
        notes = fr.stacked(_notes(anatomy, room.width - left, radius, style))

        def beside(by: float) -> Fragment:
            card = _card_with_pointers(anatomy, scale * by, width / 2, radius, style)
            height = max(card.height, notes.height)
            both = (
                moved(card.items, 0, (height - card.height) / 2),
                moved(notes.items, left, (height - notes.height) / 2),
            )
            return Fragment(height, both, style.gap)

        if notes.height <= room.height * 0.42:
            return [fr.shrinkable(beside)]
    card = _card_with_pointers(anatomy, scale, room.width / 2, radius, style)
    return [card, *_notes(anatomy, room.width, radius, style)]


def _wide_picture(
    anatomy: Anatomy, room: Size, radius: float, style: DocumentStyle
) -> list[Fragment]:
    """The picture with a number on each region, and its notes below it on the same page."""
    face = anatomy.face
    notes = _notes_below(anatomy, room, radius, style)
    # The picture gives way to its notes, and leaves room for a heading.
    left_over = room.height * 0.8 - fr.height_of(notes)
    on_one_page = left_over >= room.height * 0.25
    tallest = min(room.height * 0.5, left_over if on_one_page else room.height)

    def picture(by: float) -> Fragment:
        scale = by * _scale(face, Size(room.width, tallest))
        left = (room.width - face.size.width * scale) / 2
        items: list[Item] = [miniature(face, left, 0, scale)]
        for number, (region, _) in enumerate(anatomy.notes, 1):
            x, y = left + region.x * scale, region.y * scale + radius / 2
            items.append(Shape(ellipse(Rect(x, y, 0, 0).grown(radius + 1.2)), WHITE))
            items += numbered_disc(number, x, y, radius, style)
        whole = Group(tuple(items))  # A mirrored page must keep the numbers on their parts.
        return Fragment(face.size.height * scale + style.gap, (whole,), style.gap * 1.4)

    if on_one_page:
        return [fr.shrinkable(lambda by: fr.stacked([picture(by), *notes]))]
    return [*fr.keep_with_next([fr.shrinkable(picture)]), *notes]


def _notes_below(
    anatomy: Anatomy, room: Size, radius: float, style: DocumentStyle
) -> list[Fragment]:
    """The notes, in two columns where the page is wide."""
    width = room.width / 2 - style.size
    if width > 19 * style.size and len(narrow := _notes(anatomy, width, radius, style)) > 1:

        def taller(n: int) -> float:
            return max(fr.height_of(narrow[:n]), fr.height_of(narrow[n:]))

        cut = min(range(len(narrow) - 1, 0, -1), key=taller)
        if taller(cut) < room.height * 0.5:
            first, second = fr.stacked(narrow[:cut]), fr.stacked(narrow[cut:])
            both = (*first.items, moved(second.items, room.width - width, 0))
            return [Fragment(taller(cut) + style.gap, both, style.gap)]
    return _notes(anatomy, room.width, radius, style)


def _card_with_pointers(
    anatomy: Anatomy, scale: float, middle: float, radius: float, style: DocumentStyle
) -> Fragment:
    """The card, with a numbered pointer to each part from its nearer side."""
    width, height = (side * scale for side in anatomy.face.size)
    card = Rect(middle - width / 2, radius, width, height)
    items: list[Item] = [miniature(anatomy.face, card.x, card.y, scale)]
    regions = [
        Rect(card.x + r.x * scale, card.y + r.y * scale, r.width * scale, r.height * scale)
        for r, _ in anatomy.notes
    ]
    lowest = {True: -radius, False: -radius}  # Where the last number stands, on each side.
    for number, region in sorted(enumerate(regions, 1), key=lambda pair: pair[1].centre[1]):
        on_left = region.centre[0] < card.x + width * 0.4
        to_x = min(max(region.x - 6 if on_left else region.right + 6, card.x), card.right)
        to_y = min(max(region.centre[1], card.y), card.bottom)
        x = middle + (width / 2 + (_REACH - 1) * radius) * (-1 if on_left else 1)
        y = lowest[on_left] = max(to_y, lowest[on_left] + 2.2 * radius)
        items += [line(x, y, to_x, to_y, WHITE, 2.2), line(x, y, to_x, to_y, style.ink, 0.7)]
        items.append(Shape(ellipse(Rect(to_x, to_y, 0, 0).grown(1.8)), style.ink, WHITE, 0.7))
        items += numbered_disc(number, x, y, radius, style)
    whole = Group(tuple(items))  # A mirrored page must keep the pointers on their parts.
    return Fragment(max(card.bottom, *lowest.values()) + radius, (whole,), style.gap)


def _notes(anatomy: Anatomy, width: float, radius: float, style: DocumentStyle) -> list[Fragment]:
    fragments: list[Fragment] = []
    indent = 3 * radius
    for number, (_, text) in enumerate(anatomy.notes, 1):
        lines = layout_paragraph(text, width - indent, style.text()) or [Fragment(style.leading)]
        marker = numbered_disc(number, radius, style.leading / 2, radius, style)
        note = fr.stacked_up_to(fr.list_item(marker, lines, indent), 6 * style.leading)
        fragments += fr.space_above(note, style.gap)
    return fragments


def _scale(face: Face, room: Size) -> float:
    return min(1, room.width / face.size.width, room.height / face.size.height)


def cut_of(face: Face) -> Outline:
    return face.cut or rectangle(Rect(0, 0, *face.size), min(face.size) * 0.035)


def miniature(face: Face, x: float, y: float, scale: float) -> Group:
    """The face, cut out and edged so that a white card shows on a white page."""
    cut = cut_of(face)
    edge = Shape(cut, stroke=mix(WHITE, BLACK, 0.45), stroke_width=0.35 / scale)
    return Group((Group(face.parts, clip=cut), edge), matrix=(scale, 0, 0, scale, x, y))


def _captioned(
    fragments: list[Fragment], caption: Text, width: float, style: DocumentStyle, *, whole: bool
) -> list[Fragment]:
    lines = layout_paragraph(caption, width, style.text(scale=0.92, italic=True), "center")
    if lines:
        below = fr.keep_together(fr.space_above(lines, style.gap * 0.7))
        fragments = [*fragments[:-1], *fr.keep_with_next(fragments[-1:]), *below]
    fragments = [*fragments[:-1], *fr.keep_together([fragments[-1], Fragment(style.gap * 0.6)])]
    return fr.keep_together(fragments) if whole else fragments
