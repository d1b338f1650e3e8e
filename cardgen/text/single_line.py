"""Measure, shorten and place one line of text. Every `TextRun` is made here."""

from bisect import bisect_left

from cardgen.model.face import Icon, TextRun
from cardgen.text.fonts import FALLBACKS, FontSet
from cardgen.text.shaping import ICON_WIDTH, TextMeasurer, Word

_ICON_SIZE, _ICON_RISE = 1.05, 0.87  # In ems: an icon in text, and its top above the baseline.


def line_items(
    words: list[Word], x: float, y: float, size: float, color: str, tracking: float = 0.0
) -> list[TextRun | Icon]:
    """Place words from (x, y) on their baseline, with a run for each change of font."""
    items: list[TextRun | Icon] = []
    font, text, start = None, "", x
    for word in words:
        for part_font, part_text, width in word.parts:
            if part_font is font and font:
                text += part_text
            else:
                if font:
                    items.append(TextRun(text, start, y, font.name, size, color, tracking * size))
                font, text, start = part_font, part_text, x
                if font is None:
                    left = x + (ICON_WIDTH - _ICON_SIZE) / 2 * size
                    items.append(Icon(text, left, y - _ICON_RISE * size, _ICON_SIZE * size, color))
            x += width * size
    if font and (text := text.rstrip(" ")):
        items.append(TextRun(text, start, y, font.name, size, color, tracking * size))
    return items


def line_width(words: list[Word]) -> float:
    """The width of a line in ems, without the space after its last word."""
    return sum(word.width + word.gap for word in words) - words[-1].gap if words else 0.0


def shortened(text: str, measurer: TextMeasurer, bold: bool, room: float) -> list[Word]:
    """The words of plain text, ended with "…" where they would be wider than `room` ems."""

    def cut(length: int) -> list[Word]:
        return measurer.plain(text[:length].rstrip() + "…", bold)

    if line_width(whole := measurer.plain(text, bold)) <= room:
        return whole
    return cut(bisect_left(range(1, len(text)), True, key=lambda n: line_width(cut(n)) > room))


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
) -> list[TextRun | Icon]:
    """Place plain text in the default font. The share `anchor` of its width lies left of x."""
    words = TextMeasurer(fonts, FALLBACKS[0]).plain(text, bold)
    return line_items(words, x - anchor * size * line_width(words), y, size, color)


def caption_width(text: str, fonts: FontSet, bold: bool = False) -> float:
    """The width of a `caption`, in ems."""
    return line_width(TextMeasurer(fonts, FALLBACKS[0]).plain(text, bold))
