"""Running text as lines, with the words and fonts that cards use."""

from cardgen.layout.breaking import Breaker
from cardgen.layout.fitting import line_items
from cardgen.layout.words import Word
from cardgen.model.face import Icon
from cardgen.rulebook.blocks import Align, Text
from cardgen.rulebook.strips import Strip
from cardgen.rulebook.style import Pen
from cardgen.sources.icons import icon_names

_CAP_HEIGHT = 0.66
_SHARES = {"left": 0.0, "center": 0.5, "right": 1.0}


def set_lines(text: Text, width: float, pen: Pen, align: Align = "left") -> list[Strip]:
    """Centred lines are made even; others are filled. A word wider than a line is cut."""
    room = width / pen.size
    baseline = (pen.leading + pen.size * _CAP_HEIGHT) / 2
    strips = []
    for typed in _typed_lines(text, pen):
        words = [cut for w in typed for cut in (pen.wording.letters(w) if w.width > room else [w])]
        lines = Breaker(words).lines(room, even=True) if align == "center" else _filled(words, room)
        for line, length in lines:
            x = (room - length) * pen.size * _SHARES[align]
            items = tuple(
                item._replace(fill=pen.icon_colors.get(item.name, item.fill))
                if isinstance(item, Icon)
                else item
                for item in line_items(line, x, baseline, pen.size, pen.color)
            )
            strips.append(Strip(pen.leading, items))
    return strips


def measure(text: Text, pen: Pen) -> tuple[float, float]:
    """The width of the longest word, and of the longest line as typed."""
    lines = _typed_lines(text, pen)
    word = max((word.width for line in lines for word in line), default=0)
    whole = max(map(_length, lines), default=0)
    return word * pen.size, whole * pen.size


def _typed_lines(text: Text, pen: Pen) -> list[list[Word]]:
    # A draft prints an unknown icon as it was typed.
    pieces = (p._replace(icon=None) if p.icon and p.icon not in icon_names() else p for p in text)
    lines = pen.wording.lines(pieces, pen.bold, pen.italic)
    trimmed = (line[1:] if line and line[0].width < 1e-6 else line for line in lines)
    return [line for line in trimmed if line]


def _filled(words: list[Word], room: float) -> list[tuple[list[Word], float]]:
    """Each line takes all that fits, but leaves a short last word some company."""
    lines: list[list[Word]] = [[]]
    x = 0.0
    for word in words:
        if lines[-1] and x + word.width > room + 1e-6:
            lines.append([])
            x = 0.0
        lines[-1].append(word)
        x += word.width + word.gap
    if (
        len(lines) > 1
        and len(lines[-1]) == 1
        and len(lines[-2]) > 3
        and _length(words[-2:]) < room / 2
    ):
        lines[-1].insert(0, lines[-2].pop())
    return [(line, _length(line)) for line in lines]


def _length(line: list[Word]) -> float:
    return sum(word.width + word.gap for word in line) - line[-1].gap
