"""Placing shapes, icons and lines of text on a page, in a game's fonts and colours."""

from typing import Literal, NamedTuple

from cardgen.files.icons import find_icon
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model import outline
from cardgen.model.color import WHITE, mix, readable
from cardgen.model.face import Icon, Item, Shape, TextRun
from cardgen.model.length import Rect
from cardgen.model.outline import Point
from cardgen.text.font_files import Font
from cardgen.text.fonts import printable

Align = Literal["left", "centre", "right"]


class Style(NamedTuple):
    size: float
    color: str
    role: str = "body"
    bold: bool = False
    tracking: float = 0.0


class Pen:
    """What it draws gathers in `items`. Any palette is made readable on white paper."""

    def __init__(self, face_builder: FaceBuilder) -> None:
        palette = face_builder.palette
        self._fonts = face_builder.fonts
        self.items: list[Item] = []
        is_pale = readable("#555555", palette["paper"]) == "#555555"
        self.ground = mix(palette["paper"] if is_pale else "#f5f4f1", WHITE, 0.25)
        self.ink = readable(palette["ink"], self.ground, 9)
        self.accent = readable(palette["accent"], self.ground)
        self.gold = palette["gold"]
        self.second = readable(self.gold, self.ground, 2.2)
        self.faint = mix(self.ground, self.ink, 0.14)
        self.small = Style(8, readable(mix(self.ink, WHITE, 0.3), self.ground, 6))
        self.plain = Style(8.5, self.ink)
        self.strong = Style(8.5, self.ink, bold=True)

    def width(self, text: str, style: Style) -> float:
        runs = self._runs(text, style)
        return sum(
            font.width(part) * style.size + len(part) * style.tracking for font, part in runs
        )

    def text(
        self, text: str, x: float, y: float, style: Style, align: Align = "left", room: float = 1e9
    ) -> None:
        """One line on the baseline `y`, ended with "…" if it is wider than `room`."""
        if self.width(text, style) > room:
            text = text[: int(room)]
            while text and self.width(text + "…", style) > room:
                text = text[:-1].rstrip()
            text += "…"
        x -= self.width(text, style) * {"left": 0, "centre": 0.5, "right": 1}[align]
        for font, part in self._runs(text, style):
            self.items.append(
                TextRun(part, x, y, font.name, style.size, style.color, style.tracking)
            )
            x += font.width(part) * style.size + len(part) * style.tracking

    def tag(self, text: str, x: float, y: float, style: Style) -> None:
        """A centred figure on a patch of ground, so that no gridline runs through it."""
        width = self.width(text, style) + 2
        self.box(Rect(x - width / 2, y - style.size * 0.8, width, style.size + 0.6), self.ground)
        self.text(text, x, y, style, "centre")

    def shrunk(self, text: str, style: Style, room: float) -> Style:
        """The style, at no less than half its size, in which the text fits."""
        share = room / (self.width(text, style) + 1)
        return style._replace(size=style.size * max(0.5, min(1, share)))

    def lines(self, text: str, style: Style, room: float) -> list[str]:
        lines: list[str] = []
        for word in text.split():
            if lines and self.width(f"{lines[-1]} {word}", style) <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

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
        if name and (known := find_icon(name)):
            self.items.append(Icon(known, x, y, size, color))

    def _runs(self, text: str, style: Style) -> list[tuple[Font, str]]:
        text = printable(text.replace("\n", " "))
        missing = self._fonts.missing(text, style.role, style.bold)
        text = text.translate(dict.fromkeys(map(ord, missing), "?"))
        return self._fonts.runs(text, style.role, style.bold, False)
