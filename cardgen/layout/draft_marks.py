"""The marks that show a face's faults in a draft, or in a bare list."""

from collections.abc import Sequence

from cardgen.layout.faults import Fault
from cardgen.model.color import WHITE
from cardgen.model.face import Group, Item, Shape
from cardgen.model.length import Rect
from cardgen.model.outline import rectangle
from cardgen.model.words import Words
from cardgen.text.fonts import FontSet
from cardgen.text.single_line import caption, caption_width

# The errors that a draft prints, marked, rather than stopping for.
DRAFT_CODES = frozenset({"text-overflow", "missing-glyph", "unsupported-script", "unknown-icon"})
_ALARM = "#d4006a"
_ROW = 11


def fault_marks(faults: Sequence[Fault], trim: Rect, fonts: FontSet, words: Words) -> Group:
    boxes = dict.fromkeys(fault.box or trim.grown(-4) for fault in faults)
    items: list[Item] = [Shape(rectangle(box), None, _ALARM, 1.5, dash=3) for box in boxes]
    for row, code in enumerate(dict.fromkeys(fault.code for fault in faults)):
        banner = Rect(0, trim.height * 0.3 + row * _ROW, trim.width, _ROW)
        items.append(Shape(rectangle(banner), _ALARM))
        label = f"{words('draft')}: " + code.replace("-", " ")
        size = min(7.5, 0.9 * trim.width / caption_width(label, fonts, True))
        x, y = trim.width / 2, banner.bottom - 3
        items += caption(label, fonts, x, y, size, WHITE, bold=True, anchor=0.5)
    return Group(tuple(items))


def overflow_mark(trim: Rect, fonts: FontSet, words: Words) -> Group:
    """A banner across the foot of a face, where text that doesn't fit runs off it."""
    banner = Rect(0, trim.height - 2 * _ROW, trim.width, 2 * _ROW)
    label = words("no_fit")
    size = min(7.5, 0.9 * trim.width / caption_width(label, fonts, True))
    x, y = trim.width / 2, banner.y + _ROW - 2
    text = caption(label, fonts, x, y, size, WHITE, bold=True, anchor=0.5)
    return Group((Shape(rectangle(banner), _ALARM), *text))
