"""The blocks that a section of the report is made of: its heading, key figures and plots.

A section is a list of blocks, so it may also hold any table or paragraph that a rulebook may.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import field
from functools import partial

from cardgen.documents.flow import blocks as b
from cardgen.documents.flow.figure_canvas import FigureCanvas
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.length import Rect

_GAP = 10.0
_PADDING = 11.0
_CAPTION = 36.0  # From a panel's top to its plot.


@frozen_dataclass
class Panel:
    """A plot on a tinted box, under its title, caption and legend."""

    title: str
    caption: str
    draw: Callable[[FigureCanvas, Rect], None]
    height: float = 112.0  # Of its plot.
    wide: bool = False
    legend: Mapping[str, str] = field(default_factory=dict)  # Colours by their series' names.
    stretch: float = 0.7  # The share by which its plot may grow, to fill a page.


def section(title: str, summary: str, *body: b.Block, note: str = "") -> list[b.Block]:
    """A section: a heading with the summary beside it, the body, and a note in small type."""
    heading = b.Heading(1, b.plain(title), b.plain(summary))
    return [heading, *body, b.Paragraph(b.plain(note), small=True)]


def key_figures(figures: Sequence[tuple[str, str]]) -> b.Figure:
    """A row of large numbers. Each is given as its label, and its figure with any margin."""

    def draw(canvas: FigureCanvas, box: Rect) -> None:
        each = box.width / max(len(figures), 4)
        for place, (label, figure) in enumerate(figures):
            x, (number, _, margin) = box.x + each * place, figure.partition(" ")
            large = canvas.shrunk(number, canvas.style.text("label", 2.1, bold=True), each - 50)
            canvas.text(number, x, box.y + 17, large)
            canvas.text(margin, x + canvas.width(number, large) + 4, box.y + 17, canvas.small)
            canvas.text(label, x, box.y + 30, canvas.plain, room=each - 6)

    return b.Figure(32, draw, keep=True)


def panel_rows(panels: Sequence[Panel]) -> Iterator[b.Figure]:
    """The panels two to a row, but for those that are wide or left over."""
    while panels:
        count = 1 if any(panel.wide for panel in panels[:2]) else 2
        row, panels = panels[:count], panels[count:]
        plot = max(panel.height for panel in row)
        stretch = plot * max(panel.stretch for panel in row)
        yield b.Figure(_CAPTION + plot + _PADDING, partial(_draw_row, row), stretch)


def _draw_row(panels: Sequence[Panel], canvas: FigureCanvas, row: Rect) -> None:
    each = (row.width + _GAP) / len(panels)
    for place, panel in enumerate(panels):
        box = Rect(row.x + each * place, row.y, each - _GAP, row.height)
        canvas.box(box, canvas.style.panel, 4)
        inner = box.grown(-_PADDING)
        right = inner.right
        for name, color in reversed([*panel.legend.items()]):
            canvas.text(name, right, box.y + 18, canvas.small, "right", inner.width / 4)
            right -= min(canvas.width(name, canvas.small), inner.width / 4) + 10
            canvas.box(Rect(right, box.y + 11.6, 7, 7), color, 1.5)
            right -= 8
        title = canvas.style.text("label", 1.05, bold=True)
        canvas.text(panel.title, inner.x, box.y + 18, title, room=right - inner.x)
        caption = canvas.shrunk(panel.caption, canvas.small, inner.width)
        canvas.text(panel.caption, inner.x, box.y + 29.5, caption, room=inner.width)
        top = box.y + _CAPTION
        panel.draw(canvas, Rect(inner.x, top, inner.width, inner.bottom - top))
