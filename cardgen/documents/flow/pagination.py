"""Break fragments into pages of balanced columns, with no heading left at the foot of one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.documents.flow.fragments import Fragment, height_of, runs_up_to

Unit = list[Fragment]  # Fragments that stay together.


class ColumnSet(NamedTuple):
    """Fragments that run in columns, each `width` wide and `pitch` from the one before."""

    fragments: Sequence[Fragment]
    columns: int
    width: float
    pitch: float


class PlacedFragment(NamedTuple):
    fragment: Fragment
    x: float
    y: float
    width: float


Page = list[PlacedFragment]


def paginate(column_sets: Iterable[ColumnSet], height: float, leading: float) -> list[Page]:
    """Fill pages `height` tall with the column sets, each below the one before."""
    pages: list[Page] = [[]]
    y = 0.0
    column_sets = [column_set for column_set in column_sets if column_set.fragments]
    waiting: list[ColumnSet] = []  # Full-width headings, until there is room for what follows them.
    for column_set in column_sets:
        units = runs_up_to(column_set.fragments, height * 0.6, only_kept=True)
        last = units.pop() if column_set.columns == 1 and units[-1][-1].keep else None
        start = 0
        while start < len(units):
            headings = [fragment for held in waiting for fragment in held.fragments]
            top = y + height_of([*headings, units[start][0]]) - units[start][0].height
            top += (headings or units[start])[0].space if pages[-1] else 0
            end = _fill(units, start, height - top, column_set.columns)[-1]
            if end < len(units) and _shrink(units, start, end, height - top, column_set.columns):
                continue
            cramped = column_set.columns > 1 and end < len(units) and height - top < 7 * leading
            if pages[-1] and (end == start or cramped):
                pages.append([])
                y = 0.0
                continue
            if end == start and waiting:  # They can't share even an empty page.
                y, waiting = _place_headings(pages[-1], waiting, y), []
                continue
            _place_headings(pages[-1], waiting, y)
            waiting = []
            end = max(end, start + 1)
            if column_set.columns > 1 and end == len(units) - 1 and end - start > 8:
                end = _earlier_break(units, end)  # One unit can't fill the next page's columns.
            slack = 3 * leading if end == len(units) else 0
            columns = _balanced(units[start:end], height - top, column_set.columns, slack)
            y = max(_place(pages[-1], unit, column_set, n, top) for n, unit in enumerate(columns))
            start = end
            if start < len(units):
                y = height
        if last:
            waiting.append(column_set._replace(fragments=last))
    if waiting:
        fragments = [fragment for held in waiting for fragment in held.fragments]
        if pages[-1] and y + fragments[0].space + height_of(fragments) > height:
            pages.append([])
            y = 0.0
        _place_headings(pages[-1], waiting, y)
    return [page for page in pages if page]


def _fill(units: Sequence[Unit], start: int, room: float, columns: int) -> list[int]:
    """Where each column ends, when each takes all that it can."""
    ends = []
    for _ in range(columns):
        used = None
        while start < len(units):
            first = units[start][0]
            header = first.header.height if first.header else 0.0
            above = header if used is None else used + first.space
            used = above + height_of(units[start])
            if used > room + 0.01:
                break
            start += 1
        ends.append(start)
    return ends


def _shrink(units: list[Unit], start: int, end: int, room: float, columns: int) -> bool:
    """Make the pictures of the unit at `end` smaller, if it then fits."""
    whole = tried = units[end]
    while any(fragment.smaller for fragment in tried):
        tried = units[end] = [
            replace(s.smaller, space=s.space, keep=s.keep) if s.smaller else s for s in tried
        ]
        if _fill(units, start, room, columns)[-1] > end:
            return True
    units[end] = whole
    return False


def _earlier_break(units: Sequence[Unit], end: int) -> int:
    return next((at for at in range(end - 1, end - 7, -1) if not units[at][0].inner), end - 1)


def _balanced(units: list[Unit], room: float, columns: int, slack: float) -> list[Unit]:
    """Columns of even height. They break between paragraphs, where that costs at most `slack`."""
    if columns == 1 or len(units) == 1:
        return [[fragment for unit in units for fragment in unit]]
    least = _least_room(units, room, columns)
    whole: list[Unit] = []
    for unit in units:
        if whole and unit[0].inner:
            whole[-1] = whole[-1] + unit
        else:
            whole.append(unit)
    roomier = min(room, least + slack)
    if len(whole) >= columns and _fill(whole, 0, roomier, columns)[-1] == len(whole):
        units, least = whole, _least_room(whole, roomier, columns)
    ends = _fill(units, 0, least, columns)
    return [
        [fragment for unit in units[start:end] for fragment in unit]
        for start, end in zip([0, *ends], ends, strict=False)
        if end > start
    ]


def _least_room(units: Sequence[Unit], room: float, columns: int) -> float:
    low = 0.0
    while room - low > 1:
        middle = (low + room) / 2
        if _fill(units, 0, middle, columns)[-1] == len(units):
            room = middle
        else:
            low = middle
    return room


def _place(
    page: Page, fragments: Sequence[Fragment], column_set: ColumnSet, column: int, y: float
) -> float:
    """Add a column to the page, and return where it ends."""
    if header := fragments[0].header:
        fragments = [header, *fragments]
    y -= fragments[0].space
    x = column * column_set.pitch
    for fragment in fragments:
        page.append(PlacedFragment(fragment, x, y + fragment.space, column_set.width))
        y += fragment.space + fragment.height
    return y


def _place_headings(page: Page, column_sets: Sequence[ColumnSet], y: float) -> float:
    for column_set in column_sets:
        space = column_set.fragments[0].space if page else 0
        y = _place(page, column_set.fragments, column_set, 0, y + space)
    return y
