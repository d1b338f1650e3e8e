"""Measure, shorten and place one line of text. Every `TextRun` is made here."""

from bisect import bisect_left
from itertools import groupby
from operator import attrgetter

from cardgen.model.face import Icon, Item, TextRun
from cardgen.text.bidi import visual_order
from cardgen.text.fonts import FALLBACKS, FontSet
from cardgen.text.glyph_shapes import color_glyphs
from cardgen.text.shaping import ICON_HEIGHT, ICON_WIDTH, TextMeasurer, Word, WordPart

_ICON_RISE = 0.87  # In ems: the top of an icon in text, above the baseline.
_FONT_AND_LEVEL = attrgetter("font", "level")
_TEXT_WIDTH_AND_GLYPHS = attrgetter("text", "width", "shaped")


def line_items(words: list[Word], x: float, y: float, size: float, color: str) -> list[Item]:
    """Place words from (x, y) on their baseline, with a run for each font and direction."""
    parts: list[WordPart] = []
    for word in words:
        parts += word.parts
    while parts and parts[-1].font and not parts[-1].text.strip(" "):
        parts.pop()
    if not parts:
        return []
    last = parts[-1] = parts[-1].trimmed or parts[-1]
    font, texts, shaped = last.font, [], []
    for part in parts:
        if part.font is not font or part.level:
            break
        texts.append(part.text)
        shaped.append(part.shaped)
    if font and len(texts) == len(parts) and not font.has_color:  # One run, as most lines are.
        return [TextRun("".join(texts), x, y, font.name, size, color, tuple(shaped))]
    if any(levels := [part.level for part in parts]):
        parts = [parts[index] for index in visual_order(levels)]
    return _items(parts, x, y, size, color)


def _items(parts: list[WordPart], x: float, y: float, size: float, color: str) -> list[Item]:
    """Place parts that are in order from left to right."""
    items: list[Item] = []
    for (font, level), alike in groupby(parts, _FONT_AND_LEVEL):
        if font is None:
            for part in alike:
                left = x + (ICON_WIDTH - ICON_HEIGHT) / 2 * size
                items.append(
                    Icon(part.text, left, y - _ICON_RISE * size, ICON_HEIGHT * size, color)
                )
                x += part.width * size
            continue
        texts, widths, shaped = zip(*map(_TEXT_WIDTH_AND_GLYPHS, alike), strict=True)
        text = "".join(texts[::-1] if level % 2 else texts)
        items.append(run := TextRun(text, x, y, font.name, size, color, shaped))
        if font.has_color:
            items += color_glyphs(run)
        x += sum(widths) * size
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
) -> list[Item]:
    """Place plain text in the default font. The share `anchor` of its width lies left of x."""
    words = TextMeasurer(fonts, FALLBACKS[0]).plain(text, bold)
    return line_items(words, x - anchor * size * line_width(words), y, size, color)


def caption_width(text: str, fonts: FontSet, bold: bool = False) -> float:
    """The width of a `caption`, in ems."""
    return line_width(TextMeasurer(fonts, FALLBACKS[0]).plain(text, bold))
