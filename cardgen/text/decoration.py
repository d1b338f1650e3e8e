"""The outline and the shadow of text. They are shapes behind it, so that it copies only once."""

from collections.abc import Iterator, Sequence

from cardgen.model.face import Group, Icon, Item, TextRun
from cardgen.text.glyph_shapes import silhouette


def outline(items: Sequence[Item], color: str, width: float) -> list[Item]:
    """What goes behind lines of text to give them an outline that reaches `width` beyond them."""
    return list(_silhouettes(items, color, 2 * width))


def shadow(items: Sequence[Item], color: str, offset: float, outline_width: float) -> Group:
    """What goes behind lines of text and their outline, as a shadow down and to the right."""
    shapes = _silhouettes(items, color, 2 * outline_width)
    return Group(tuple(shapes), matrix=(1, 0, 0, 1, offset, offset))


def _silhouettes(items: Sequence[Item], color: str, stroke_width: float) -> Iterator[Item]:
    for item in items:
        if isinstance(item, TextRun):
            yield from silhouette(item, color, stroke_width)
        elif isinstance(item, Icon):
            stroke = color if stroke_width else None
            yield item._replace(fill=color, stroke=stroke, stroke_width=stroke_width)
        elif isinstance(item, Group):
            inner = tuple(_silhouettes(item.items, color, stroke_width))
            yield from [Group(inner, item.clip, item.matrix)] if inner else []
