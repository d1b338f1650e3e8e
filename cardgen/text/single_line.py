"""One line of plain text at a place, for what no template lays out."""

from cardgen.model.face import TextRun
from cardgen.text.fonts import FALLBACKS, FontSet, printable


def caption(
    text: str,
    fonts: FontSet,
    x: float,
    y: float,
    size: float,
    color: str,
    *,
    bold: bool = False,
    anchor: float = 0,
) -> list[TextRun]:
    """`anchor` is the share of its width that lies left of x: 0.5 centres it."""
    x -= anchor * size * caption_width(text, fonts, bold)
    runs = []
    for font, part in fonts.runs(printable(text), FALLBACKS[0], bold, False):
        runs.append(TextRun(part, x, y, font.name, size, color))
        x += font.width(part) * size
    return runs


def caption_width(text: str, fonts: FontSet, bold: bool = False) -> float:
    """At a size of 1."""
    runs = fonts.runs(printable(text), FALLBACKS[0], bold, False)
    return sum(font.width(part) for font, part in runs)
