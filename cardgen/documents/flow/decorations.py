"""The shapes that a document draws around its text."""

from dataclasses import replace

from cardgen.documents.flow.blocks import plain
from cardgen.documents.flow.fragments import moved
from cardgen.documents.flow.paragraph_layout import layout_paragraph
from cardgen.documents.flow.style import DocumentStyle
from cardgen.model import outline
from cardgen.model.color import WHITE, readable
from cardgen.model.face import Item, Shape
from cardgen.model.length import Rect


def line(x: float, y: float, to_x: float, to_y: float, color: str, weight: float) -> Shape:
    return Shape(outline.line((x, y), (to_x, to_y)), stroke=color, stroke_width=weight)


def rule(width: float, y: float, color: str, weight: float = 0.5) -> Shape:
    return line(0, y, width, y, color, weight)


def box(rect: Rect, fill: str | None, stroke: str | None = None) -> Shape:
    return Shape(outline.rectangle(rect), fill, stroke, 0.7)


def diamond(x: float, y: float, radius: float, color: str) -> Shape:
    return Shape(outline.diamond(Rect(x, y, 0, 0).grown(radius)), color)


def ribbon(width: float, height: float, color: str) -> Shape:
    """A chapter heading's background, with a swallowtail at its right end."""
    notch = (width - height * 0.36, height / 2)
    return Shape(outline.polygon((0, 0), (width, 0), notch, (width, height), (0, height)), color)


def disc(x: float, y: float, radius: float, color: str, style: DocumentStyle) -> tuple[Shape, str]:
    """A disc about a point, or a ring with low ink, and the colour that reads on it."""
    circle = outline.ellipse(Rect(x, y, 0, 0).grown(radius))
    color = readable(color, WHITE, 3.5)
    if style.fills:
        return Shape(circle, color), WHITE
    return Shape(circle, WHITE, color, 0.7), color


def numbered_disc(
    number: int, x: float, y: float, radius: float, style: DocumentStyle
) -> list[Item]:
    background, color = disc(x, y, radius, style.accent, style)
    label = str(number)
    size = radius * min(1.35, 2.4 / len(label))
    text_style = replace(style.text("label", color=color, bold=True), size=size, leading=2 * radius)
    (digits,) = layout_paragraph(plain(label), 6 * radius, text_style, "center")
    return [background, moved(digits.items, x - 3 * radius, y - radius)]
