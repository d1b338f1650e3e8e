"""Laying sections of figures and plots down the report's pages."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from cardgen.documents.balance.pen import Pen, Style
from cardgen.model.color import WHITE, readable
from cardgen.model.face import Item
from cardgen.model.game import Game
from cardgen.model.length import Rect, Size

_MARGIN = 42.0
_GAP = 10.0
_PADDING = 11.0
_HEADING = 44.0
_FIGURES = 46.0
_CAPTION = 38.0  # From a panel's top to its plot.
_LINE = 11.5
_BANNER = 84.0


@dataclass(frozen=True, slots=True)
class Panel:
    title: str
    caption: str
    draw: Callable[[Pen, Rect], None]
    height: float = 112.0  # Of its plot.
    wide: bool = False
    key: Mapping[str, str] = field(default_factory=dict)  # Colours by the name of their series.
    give: float = 0.7  # The share by which its plot may grow, to fill a page.


@dataclass(frozen=True, slots=True)
class ReportSection:
    kind: str  # Such as "Deck" or "Meld".
    title: str
    summary: str
    figures: Sequence[tuple[str, str]]  # A label and its figure.
    panels: Sequence[Panel]
    note: str = ""


class _Row(NamedTuple):
    """Something that spans the page."""

    height: float
    draw: Callable[[Rect], None]
    give: float = 0.0  # How much taller it may grow, to fill a page.


def lay_out(
    game: Game, pen: Pen, sections: Sequence[ReportSection], size: Size
) -> list[list[Item]]:
    """A section that would fit on a page is never split across two."""
    area = Rect(_MARGIN, _MARGIN - 6, size.width - 2 * _MARGIN, size.height - 2 * _MARGIN)
    pages = [[_Row(_BANNER + 12, partial(_banner, game, pen))]]

    def make_room(strips: Sequence[_Row]) -> None:
        if pages[-1] and _height([*pages[-1], *strips]) > area.height:
            pages.append([])

    for section in sections:
        heading, *rest = strips = list(_strips(pen, section, area.width))
        splits = _height(strips) > area.height or section is sections[0]
        make_room(strips[:2] if splits else strips)
        pages[-1].append(heading)
        for strip in rest:
            make_room([strip])
            pages[-1].append(strip)
    drawn = []
    for number, strips in enumerate(pages, 1):
        pen.items = []
        stretch = min((area.height - _height(strips)) / (sum(s.give for s in strips) or 1), 1)
        y = area.y
        for strip in strips:
            height = strip.height + strip.give * stretch
            strip.draw(Rect(area.x, y, area.width, height))
            y += height
        base = area.bottom + 16
        pen.text(f"{game.title} · Balance report", area.x, base, pen.small, room=area.width - 50)
        pen.text(f"{number} of {len(pages)}", area.right, base, pen.small, "right")
        drawn.append(pen.items)
    return drawn


def _height(strips: Sequence[_Row]) -> float:
    return sum(strip.height for strip in strips)


def _strips(pen: Pen, section: ReportSection, width: float) -> Iterator[_Row]:
    yield _Row(_HEADING + (_FIGURES if section.figures else 0), partial(_heading, pen, section))
    for row in _rows(section.panels):
        plot = max(panel.height for panel in row)
        give = plot * max(panel.give for panel in row)
        yield _Row(_top(row[0]) + plot + _PADDING + _GAP, partial(_row, pen, row), give)
    if note := pen.lines(section.note, pen.small, width):
        yield _Row(_LINE * len(note) + _GAP / 2, partial(_note, pen, note))


def _top(panel: Panel) -> float:
    return _CAPTION if panel.title else _PADDING / 2


def _row(pen: Pen, panels: Sequence[Panel], box: Rect) -> None:
    each = (box.width + _GAP) / len(panels)
    for place, panel in enumerate(panels):
        _panel(pen, panel, Rect(box.x + each * place, box.y, each - _GAP, box.height - _GAP))


def _note(pen: Pen, lines: Sequence[str], box: Rect) -> None:
    for place, line in enumerate(lines):
        pen.text(line, box.x, box.y + 5 + _LINE * place, pen.small, room=box.width)


def _rows(panels: Sequence[Panel]) -> Iterator[list[Panel]]:
    """Two to a row, but for those that are wide or left over."""
    waiting = list(panels)
    while waiting:
        count = 1 if any(panel.wide for panel in waiting[:2]) else 2
        yield waiting[:count]
        del waiting[:count]


def _banner(game: Game, pen: Pen, box: Rect) -> None:
    ground = readable(pen.accent, WHITE, 8)
    gold = readable(pen.gold, ground)
    pen.box(box._replace(height=_BANNER), ground, 5)
    pen.icon(game.theme.icon, box.right - 74, box.y + 14, 56, gold)
    room = box.width - 110
    pen.text("BALANCE REPORT", box.x + 20, box.y + 28, Style(9, gold, "label", True, 1.8))
    title = pen.shrunk(game.title, Style(28, WHITE, "title", bold=True), room)
    pen.text(game.title, box.x + 19, box.y + 61, title, room=room)


def _heading(pen: Pen, section: ReportSection, box: Rect) -> None:
    kind = Style(7.5, pen.small.color, "label", True, 1.4)
    pen.text(section.kind.upper(), box.x, box.y + 11, kind)
    room = box.width - min(pen.width(section.summary, pen.plain), box.width / 2) - 14
    title = pen.shrunk(section.title, Style(19, pen.accent, "title", bold=True), room)
    pen.text(section.title, box.x, box.y + 30, title, room=room)
    pen.text(section.summary, box.right, box.y + 30, pen.plain, "right", box.width / 2)
    pen.line([(box.x, box.y + 37), (box.right, box.y + 37)], pen.second, 1)
    each = box.width / max(len(section.figures), 4)
    for place, (label, figure) in enumerate(section.figures):
        x, y = box.x + each * place, box.y + _HEADING
        number, _, rest = figure.partition(" ")
        style = pen.shrunk(number, Style(21, pen.ink, "label", True), each - 50)
        pen.text(number, x, y + 20, style)
        pen.text(rest, x + pen.width(number, style) + 4, y + 20, pen.small)
        pen.text(label, x, y + 34, pen.plain, room=each - 6)


def _panel(pen: Pen, panel: Panel, box: Rect) -> None:
    pen.box(box, pen.ground, 4)
    inner = box.grown(-_PADDING)
    right = inner.right
    for name, color in reversed([*panel.key.items()]):
        pen.text(name, right, box.y + 18, pen.small, "right", inner.width / 4)
        right -= min(pen.width(name, pen.small), inner.width / 4) + 10
        pen.box(Rect(right, box.y + 11.6, 7, 7), color, 1.5)
        right -= 8
    title = Style(10.5, pen.ink, "label", True)
    pen.text(panel.title, inner.x, box.y + 18, title, room=right - inner.x)
    caption = pen.shrunk(panel.caption, pen.small, inner.width)
    pen.text(panel.caption, inner.x, box.y + 29.5, caption, room=inner.width)
    plot = Rect(inner.x, box.y + _top(panel), inner.width, inner.bottom - box.y - _top(panel))
    panel.draw(pen, plot)
