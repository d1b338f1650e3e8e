"""Draw shapes, icons and single lines of text at given places, for a `Figure` block."""

from dataclasses import replace
from math import inf

from cardgen.documents.flow.blocks import ALIGN_SHARES, Align
from cardgen.documents.flow.style import DocumentStyle, TextStyle
from cardgen.model import outline
from cardgen.model.face import Item, Shape
from cardgen.model.length import Rect
from cardgen.model.outline import Point
from cardgen.text.markup import StyledText
from cardgen.text.single_line import line_items, line_width, shortened


class FigureCanvas:
    """Gathers what is drawn in `items`, and its words by font role in `texts`, to be checked."""

    def __init__(self, style: DocumentStyle) -> None:
        self.style = style
        self.items: list[Item] = []
        self.texts: list[tuple[str, StyledText]] = []
        self.small = style.text(scale=0.8, color=style.muted)
        self.plain = style.text(scale=0.85)
        self.strong = style.text(scale=0.85, bold=True)

    def width(self, text: str, style: TextStyle) -> float:
        return line_width(style.measurer.plain(text, style.bold)) * style.size

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: TextStyle,
        align: Align = "left",
        room: float = inf,
    ) -> None:
        """Draw one line on the baseline `y`, ended with "…" if it is wider than `room`."""
        self.texts.append((style.measurer.role, StyledText(text, style.bold)))
        words = shortened(text, style.measurer, style.bold, room / style.size)
        x -= line_width(words) * style.size * ALIGN_SHARES[align]
        self.items += line_items(words, x, y, style.size, style.color)

    def shrunk(self, text: str, style: TextStyle, room: float) -> TextStyle:
        """The style, at no less than half its size, in which the text fits."""
        share = room / (self.width(text, style) + 1)
        return replace(style, size=style.size * max(0.5, min(1, share)))

    def box(self, box: Rect, color: str, radius: float = 0.0) -> None:
        self.items.append(Shape(outline.rectangle(box, radius), color))

    def line(self, points: list[Point], color: str, width: float = 0.5, dash: float = 0.0) -> None:
        self.items.append(Shape(outline.line(*points), None, color, width, dash))

    def area(self, points: list[Point], color: str, opacity: float) -> None:
        self.items.append(Shape(outline.polygon(*points), color, opacity=opacity))

    def dot(self, point: Point, radius: float, fill: str, stroke: str) -> None:
        box = Rect(*point, 0, 0).grown(radius)
        self.items.append(Shape(outline.ellipse(box), fill, stroke, 1.2))

    def icon(self, name: str | None, x: float, y: float, size: float, color: str) -> None:
        if known := self.style.symbols.find(name, []):
            self.items.append(self.style.symbols.item(known, Rect(x, y, size, size), color))
