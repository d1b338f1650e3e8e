"""Sets pictures: rows of cards and tokens, an annotated card, and the designer's own images."""

from dataclasses import replace
from math import ceil

from cardgen.model.color import WHITE, mix
from cardgen.model.face import Face, Group, Item, Picture, Shape
from cardgen.model.length import INCH, Rect, Size
from cardgen.model.outline import ellipse, rectangle
from cardgen.rulebook.blocks import Anatomy, Gallery, Photo, Text
from cardgen.rulebook.lines import set_lines
from cardgen.rulebook.ornaments import line, numbered_disc
from cardgen.rulebook.strips import (
    Strip,
    abreast,
    indented,
    kept,
    moved,
    sliced,
    spaced,
    stacked,
    together,
)
from cardgen.rulebook.style import Style

_NARROWEST = 62.0  # A card any narrower can't be made out.
_WIDEST = 118.0
_BETWEEN = 7.0
_ASIDE = 0.84
_PHOTO_DPI = 150


def set_gallery(gallery: Gallery, room: Size, style: Style) -> list[Strip]:
    width, count = room.width, len(gallery.shown)
    rows = ceil(count / max(1, (width + _BETWEEN) // (_NARROWEST + _BETWEEN)))
    across = ceil(count / rows)
    pitch = min((width + _BETWEEN) / across, _WIDEST + 4 * _BETWEEN)
    cell = Size(min(pitch - _BETWEEN, _WIDEST), room.height * 0.24)
    pen = style.pen("label", 0.8)
    strips: list[Strip] = []
    for start in range(0, count, across):
        row = gallery.shown[start : start + across]
        left = (width - pitch * len(row)) / 2
        scales = [_scale(s.face, cell) * (_ASIDE if s.aside else 1) for s in row]
        sizes = [
            Size(*(k * side for side in s.face.size)) for s, k in zip(row, scales, strict=True)
        ]
        height = max(size.height for size in sizes)
        items = [
            _miniature(s.face, left + pitch * (n + 0.5) - size.width / 2, height - size.height, k)
            for n, (s, k, size) in enumerate(zip(row, scales, sizes, strict=True))
        ]
        labels = [
            (left + pitch * n + 2, set_lines(shown.label, pitch - 4, pen, "center"))
            for n, shown in enumerate(row)
        ]
        pictures = Strip(height + 3, tuple(items), space=style.gap * 1.4)
        strips += together([pictures, *abreast(labels)])
    return _captioned(strips, gallery.caption, width, style, whole=rows <= 2)


def set_photo(photo: Photo, room: Size, style: Style) -> list[Strip]:
    natural = photo_size(photo)
    scale = min(1, room.width / natural.width, room.height * 0.45 / natural.height)
    width, height = natural.width * scale, natural.height * scale
    picture = Picture(photo.file, Rect((room.width - width) / 2, 0, width, height))
    strip = Strip(height, (picture,), space=style.gap * 1.4)
    return _captioned([strip], photo.caption, room.width, style, whole=True)


def photo_size(photo: Photo) -> Size:
    return Size(*(pixels * INCH / _PHOTO_DPI for pixels in photo.file.pixels))


def set_anatomy(anatomy: Anatomy, room: Size, style: Style) -> list[Strip]:
    """The notes stand beside the card where they fit there, and else below it."""
    radius = style.size * 0.72
    reach = 3 * radius  # From the card's edge to the far side of a number.
    face = anatomy.face
    scale = _scale(face, Size(room.width * 0.36, room.height * 0.31))
    card = Rect(reach, radius, face.size.width * scale, face.size.height * scale)
    items: list[Item] = [_miniature(face, card.x, card.y, scale)]
    regions = [
        Rect(card.x + r.x * scale, card.y + r.y * scale, r.width * scale, r.height * scale)
        for r, _ in anatomy.notes
    ]
    lowest = {True: -radius, False: -radius}  # Where the last number stands, on each side.
    for number, region in sorted(enumerate(regions, 1), key=lambda n: n[1].y + n[1].height / 2):
        on_left = region.x + region.width / 2 < card.x + card.width * 0.4
        to_x = min(max(region.x if on_left else region.right, card.x), card.right)
        to_y = min(max(region.y + region.height / 2, card.y), card.bottom)
        x = radius if on_left else card.right + reach - radius
        y = lowest[on_left] = max(to_y, lowest[on_left] + 2.2 * radius)
        items += [line(x, y, to_x, to_y, WHITE, 2.2), line(x, y, to_x, to_y, style.ink, 0.7)]
        items.append(Shape(ellipse(Rect(to_x, to_y, 0, 0).grown(1.8)), style.ink, WHITE, 0.7))
        items += numbered_disc(number, x, y, radius, style)
    figure = Strip(max(card.bottom, *lowest.values()) + radius, tuple(items), style.gap)
    left = card.right + reach + 1.6 * style.size
    notes = stacked(_notes(anatomy, room.width - left, radius, style))
    if room.width - left > 12 * style.size and notes.height <= room.height * 0.42:
        height = max(figure.height, notes.height)
        both = (
            moved(figure.items, 0, (height - figure.height) / 2),
            moved(notes.items, left, (height - notes.height) / 2),
        )
        return [Strip(height, both, style.gap)]
    centred = indented([figure], (room.width - card.right - reach) / 2)
    return [*centred, *_notes(anatomy, room.width, radius, style)]


def _notes(anatomy: Anatomy, width: float, radius: float, style: Style) -> list[Strip]:
    strips: list[Strip] = []
    for number, (_, text) in enumerate(anatomy.notes, 1):
        lines = set_lines(text, width - 3 * radius, style.pen()) or [Strip(style.leading)]
        first, *rest = indented(lines, 3 * radius)
        marker = numbered_disc(number, radius, style.leading / 2, radius, style)
        note = sliced([replace(first, items=(*marker, *first.items)), *rest], 6 * style.leading)
        strips += spaced(note, style.gap)
    return strips


def _scale(face: Face, room: Size) -> float:
    return min(1, room.width / face.size.width, room.height / face.size.height)


def _miniature(face: Face, x: float, y: float, scale: float) -> Group:
    """The face, cut out and edged so that a white card shows on a white page."""
    cut = face.cut or rectangle(Rect(0, 0, *face.size), min(face.size) * 0.035)
    edge = Shape(cut, stroke=mix(WHITE, "#000000", 0.45), stroke_width=0.35 / scale)
    return Group((Group(face.parts, clip=cut), edge), matrix=(scale, 0, 0, scale, x, y))


def _captioned(
    strips: list[Strip], caption: Text, width: float, style: Style, *, whole: bool
) -> list[Strip]:
    lines = set_lines(caption, width, style.pen(scale=0.92, italic=True), "center")
    if lines:
        strips = [*strips[:-1], *kept(strips[-1:]), *together(spaced(lines, style.gap * 0.7))]
    strips[-1] = replace(strips[-1], height=strips[-1].height + style.gap * 0.6)
    return together(strips) if whole else strips
