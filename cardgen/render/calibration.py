"""A two-sided test page from which a printer's flip and drift are read against the light.

The front has scales through its centre, and the back a cross at its own. The centre is the one
point that every flip maps to itself.
"""

from collections.abc import Iterator
from pathlib import Path

from cardgen.model.color import BLACK
from cardgen.model.face import Item, Shape
from cardgen.model.game import Folder
from cardgen.model.length import MM, Size
from cardgen.model.outline import joined, line
from cardgen.render.document_pdf import pages_pdf
from cardgen.text.fonts import FontSet
from cardgen.text.single_line import caption

SMALLEST_PAPER = Size(145 * MM, 200 * MM)
_REACH = 8  # Millimetres each way that the scales measure.
_ARM = 22 * MM  # From the centre to each scale.
_STEPS = (
    "1. Print this file on both sides of one sheet of plain paper, at actual size (100%),",
    "    just as you will print cards. By hand, turn the sheet as you will turn them.",
    "2. Hold the sheet up to the light, with this side towards you.",
    "3. The back's black bar shows through at one edge. Read your --flip beside it.",
    "4. The back's long lines cross the two scales. Read X and Y, in millimetres, from the",
    "    numbers marked with your flip. Each small tick is half a millimetre.",
    "5. Build with what you read, such as:  cardgen build --flip long --offset 1.5mm,-1mm",
)


def calibration_pdf(paper: Size) -> bytes:
    fonts = FontSet({}, Folder(Path()), [])
    return pages_pdf("Printer calibration", paper, (_front(paper, fonts), _back(paper)))


def _front(paper: Size, fonts: FontSet) -> Iterator[Item]:
    x, y = paper.width / 2, paper.height / 2
    upright, level = ("long", "short") if paper.height >= paper.width else ("short", "long")

    def label(
        text: str, x: float, y: float, size: float = 7, anchor: float = 0.5, bold: bool = False
    ) -> Iterator[Item]:
        yield from caption(text, fonts, x, y, size, BLACK, anchor=anchor, bold=bold)

    yield from label(f"Bar here: --flip {upright}", x, 19 * MM, 11, bold=True)
    yield from label(f"Bar here: --flip {level}", x, paper.height - 16.5 * MM, 11, bold=True)
    top = max(y - 75 * MM, 26 * MM)
    if y - top > 60 * MM:
        yield from label("Printer calibration", x, top, 18, bold=True)
    step_top = top + 9 * MM if y - top > 60 * MM else y + 14 * MM
    for index, step in enumerate(_STEPS):
        yield from label(step, x - 62 * MM, step_top + index * 13, 9.5, 0)

    # Half the length of a tick: longest every 2 mm, and shortest at the half millimetres.
    sizes = (3 * MM, 1.2 * MM, 2 * MM, 1.2 * MM)
    ticks = [(half / 2 * MM, sizes[half % 4]) for half in range(-2 * _REACH, 2 * _REACH + 1)]
    across = [line((x + at, y - _ARM - size), (x + at, y - _ARM + size)) for at, size in ticks]
    down = [line((x + _ARM - size, y + at), (x + _ARM + size, y + at)) for at, size in ticks]
    yield Shape(joined(across + down), stroke=BLACK, stroke_width=0.3)
    # Seen through the sheet, the back's right is left after a flip about the upright edge, and its
    # up is down after one about the level edge. The offset undoes the drift.
    for flip, sign, side in ((upright, 1, -1), (level, -1, 1)):
        row = y - _ARM + side * 5.2 * MM + 2.3
        column = x + _ARM + side * 5.6 * MM
        yield from label(f"X, {flip} flip", x - (_REACH + 3) * MM, row, 8, 1, bold=True)
        yield from label(f"Y, {flip}", column + side * MM, y + (_REACH + 5) * MM, 8, bold=True)
        for mark in range(-_REACH, _REACH + 1, 4):
            number = f"{sign * mark:+}".replace("+0", "0")
            yield from label(number, x + mark * MM, row)
            yield from label(number, column, y + mark * MM + 2.3)


def _back(paper: Size) -> Iterator[Item]:
    x, y, arm = paper.width / 2, paper.height / 2, _ARM + 14 * MM
    cross = line((x, y - arm), (x, y + arm)) + line((x - arm, y), (x + arm, y))
    bar = line((x - 25 * MM, 11 * MM), (x + 25 * MM, 11 * MM))
    yield Shape(cross, stroke=BLACK, stroke_width=0.5)
    yield Shape(bar, stroke=BLACK, stroke_width=3 * MM)
