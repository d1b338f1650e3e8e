"""Break running text into lines, with the same measuring and fonts as cards."""

from dataclasses import replace

from cardgen.documents.flow.blocks import ALIGN_SHARES, Align, Text
from cardgen.documents.flow.fragments import Fragment
from cardgen.documents.flow.inline_layout import InlineLayout, prepared
from cardgen.documents.flow.style import TextStyle
from cardgen.model.face import Group, Icon
from cardgen.text.bidi import has_right_to_left
from cardgen.text.line_break import LineBreaker
from cardgen.text.markup import StyledText
from cardgen.text.shaping import Word, is_right_to_left
from cardgen.text.single_line import line_items, line_width

_CAP_HEIGHT = 0.66
_USUAL_WIDTH = 22  # In ems: what a picture's share is of, while the text has no width yet.


def layout_paragraph(
    text: Text, width: float, text_style: TextStyle, align: Align = "left"
) -> list[Fragment]:
    """Lay text out as a fragment for each line, cutting any word that is wider than `width`.

    Centred lines are made even; others are filled. A right-to-left line starts at the right.
    """
    room = width / text_style.size
    baseline = (text_style.leading + text_style.size * _CAP_HEIGHT) / 2
    fragments = []
    pieces = prepared(text, width, text_style)
    is_plain = not any(piece.link or piece.mark or piece.picture for piece in pieces)
    inline = None if is_plain else InlineLayout(pieces, text_style)
    for typed in _words(pieces, text_style):
        at_right = align == "left" and is_right_to_left(typed) and not text_style.mirrored
        share = 1 if at_right else ALIGN_SHARES[align]
        words = text_style.measurer.cut_to(typed, room)
        if words[-1].width > room / 3 and line_width(words) > room:
            words.append(Word(0, 0, ()))  # So long a word may stand alone on the last line.
        for line, length in LineBreaker(words).lines(room, even=align == "center"):
            x = (room - length) * text_style.size * share
            items = tuple(
                item._replace(fill=text_style.icon_colors.get(item.name, item.fill))
                if isinstance(item, Icon)
                else item
                for item in line_items(line, x, baseline, text_style.size, text_style.color)
            )
            drawn = tuple(text_style.symbols.in_text(items))
            fragments.append(
                inline.line(line, drawn, x, baseline)
                if inline
                else Fragment(text_style.leading, drawn)
            )
    if text_style.mirrored:  # So that each line moves as one piece.
        return [replace(line, items=(Group(line.items),)) for line in fragments]
    return fragments


def measure(text: Text, text_style: TextStyle) -> tuple[float, float]:
    """The width of the longest word, and of the longest line as typed."""
    lines = _typed_lines(text, text_style)
    word = max((word.width for line in lines for word in line), default=0)
    whole = max(map(line_width, lines), default=0)
    return word * text_style.size, whole * text_style.size


def starts_at_right(text: Text, text_style: TextStyle) -> bool:
    """Whether the text's first line runs right to left, on a page that isn't mirrored."""
    if text_style.mirrored or not has_right_to_left("".join([styled.text for styled in text])):
        return False
    return any(map(is_right_to_left, _typed_lines(text, text_style)[:1]))


def _typed_lines(text: Text, text_style: TextStyle) -> list[list[Word]]:
    return _words(prepared(text, _USUAL_WIDTH * text_style.size, text_style), text_style)


def _words(pieces: list[StyledText], text_style: TextStyle) -> list[list[Word]]:
    lines = text_style.measurer.lines(pieces, text_style.bold, text_style.italic)
    trimmed = (line[1:] if line and line[0].width < 1e-6 else line for line in lines)
    return [line for line in trimmed if line]
