"""Measure the parts of a stack, and give each its box.

`room` is the size inside the stack that holds a part, which its percentages are of. A side of it
is 0 while that side is itself being measured. `shrink` is the share of its size that text gives up.

Text is never told to shrink. It gets the box that it needs at the smaller size, and so finds that
size by itself, as does a stack inside another.
"""

import math
from bisect import bisect_left
from typing import NamedTuple

from cardgen.layout.elements.text import largest_size
from cardgen.layout.stack.keys import ACROSS, DOWN, SPREAD
from cardgen.layout.stack.parts import StackPart
from cardgen.layout.stack.shares import Claim, shared_out
from cardgen.model.length import Rect, Size

_SHRINKS = [step / 40 for step in range(40)]
_ICON_SIDE = 5  # In units, where it gives no size.
_SLACK = 0.01  # Points, against rounding.
# The keys of each axis.
_EDGES = (("left", "right"), ("top", "bottom"))
_SIDE, _CENTRE, _ALIGN = ("width", "height"), ("x", "y"), ("align", "valign")
_LIMITS = (("min_width", "max_width"), ("min_height", "max_height"))
_PADDING = ("padding_x", "padding_y")


class Arrangement(NamedTuple):
    boxes: list[Rect]  # One for each of the stack's `children`.
    dividers: list[tuple[tuple[float, float], ...]]  # The ends of a line in each gap.
    excess: float  # By how much the parts are too long, even with no room for their text.


class _Need(NamedTuple):
    """What a part needs along its stack."""

    margins: tuple[float, float]
    floor: float  # Less than `least` where it has text, which then reports that it doesn't fit.
    least: float  # Less than `wanted` where it has text that can wrap.
    wanted: float
    limit: float
    grow: float


def arrange(stack: StackPart, box: Rect) -> Arrangement:
    """Give each part its box, shrinking all their text as little as will make them fit."""
    room: Size | None = stack.style.get(box)
    if room is None:
        sides = (max(box[2 + axis] - 2 * _padding(stack, axis), 0) for axis in (ACROSS, DOWN))
        room = stack.style[box] = Size(*sides)
    # A column of parts that are as broad as it is depends only on their heights. Cards whose
    # texts have as many lines then share one arrangement.
    key = None
    if stack.given["stack"] == DOWN and "align" not in stack.given:
        shapes = [(p.style, p.aspect, _need(p, DOWN, room, None, 0.0)) for p in stack.children]
        key = box, *shapes
        known: Arrangement | None = stack.style.get(key)
        if known:
            return known
    if not _fits(stack, room, 0.0):
        step = bisect_left(
            _SHRINKS, True, 1, len(_SHRINKS) - 1, key=lambda s: _fits(stack, room, s)
        )
        return _arranged(stack, box, room, _SHRINKS[step])
    arrangement = _arranged(stack, box, room, 0.0)
    if key:
        stack.style[key] = arrangement
    return arrangement


def _arranged(stack: StackPart, box: Rect, room: Size, shrink: float) -> Arrangement:
    axis, parts = stack.given["stack"], stack.children
    padding = _padding(stack, ACROSS), _padding(stack, DOWN)
    needs = _needs(stack, room, shrink)
    free = room[axis] - _between(stack, needs)
    lengths = _lengths(needs, free)
    spare, gap = free - sum(lengths), _spacing(stack, "gap")
    at, side = box[axis] + padding[axis], box[1 - axis] + padding[1 - axis]
    if (align := stack.given.get(_ALIGN[axis], 0.0)) == SPREAD:
        gap += max(spare, 0) / max(len(parts) - 1, 1)
    else:
        at += max(spare, 0) * align
    align = stack.given.get(_ALIGN[1 - axis])
    boxes: list[Rect] = []
    dividers = []
    for part, need, length in zip(parts, needs, lengths, strict=True):
        if boxes and stack.given.get("divider"):
            ends = (at - gap / 2, side), (at - gap / 2, side + room[1 - axis])
            dividers.append(tuple(end[::-1] if axis else end for end in ends))
        at += need.margins[0]
        start, breadth = _crosswise(part, 1 - axis, room, align, shrink, length if not axis else 0)
        sides = (side + start, at, breadth, length) if axis else (at, side + start, length, breadth)
        # Rounded, so that a part that ends up in the same place by another sum is still shared.
        own = Rect(*[round(number, 4) for number in sides])
        boxes.append(own.squared() if part.given.get("square") else own)
        at += length + need.margins[1] + gap
    return Arrangement(boxes, dividers, -spare if spare < -2 * _SLACK else 0.0)


def _fits(stack: StackPart, room: Size, shrink: float) -> bool:
    axis, needs = stack.given["stack"], _needs(stack, room, shrink)
    if sum([need.least for need in needs]) + _between(stack, needs) > room[axis] + _SLACK:
        return False
    return axis == DOWN or _row_height(stack, room, shrink, True) <= room.height + _SLACK


def _between(stack: StackPart, needs: list[_Need]) -> float:
    """The length that gaps and margins take."""
    gaps = _spacing(stack, "gap") * max(len(needs) - 1, 0)
    return gaps + sum([sum(need.margins) for need in needs])


def _lengths(needs: list[_Need], free: float) -> list[float]:
    if sum([need.wanted for need in needs]) <= free + _SLACK:
        claims = [Claim(need.grow, need.wanted, need.limit) for need in needs]
    elif sum([need.least for need in needs]) <= free + _SLACK:
        claims = [Claim(1, need.least, need.wanted) for need in needs]
    else:
        claims = [Claim(1, need.floor, need.least) for need in needs]
    return shared_out(free, claims)


def _needs(stack: StackPart, room: Size, shrink: float) -> list[_Need]:
    axis = stack.given["stack"]
    align = stack.given.get(_ALIGN[1 - axis])
    return [_need(part, axis, room, align, shrink) for part in stack.children]


def _need(
    part: StackPart, axis: int, room: Size, align: float | str | None, shrink: float
) -> _Need:
    key = "need", axis, room, align, shrink
    need: _Need | None = part.sizes.get(key)
    if need is not None:
        return need
    if part.text and axis == DOWN and align is None:
        need = part.sizes[key] = _text_need(part, room, shrink)
    else:
        need = part.sizes[key] = _measured_need(part, axis, room, align, shrink)
    return need


def _text_need(part: StackPart, room: Size, shrink: float) -> _Need:
    """What text needs in a column, which is the same for all text of its style and height."""
    assert part.text
    shared: tuple[float, float, dict[float, _Need]] | None = part.style.get(("text", room))
    if shared is None:
        width = _crosswise(part, ACROSS, room, None, shrink)[1] - 2 * _padding(part, ACROSS)
        shared = part.style["text", room] = max(width, 0.1), _text_size(part), {}
    width, size, needs = shared
    height = part.sizes["height", width, shrink] = part.text.height(width, size, shrink)
    if height not in needs:
        needs[height] = _measured_need(part, DOWN, room, None, shrink)
    return needs[height]


def _measured_need(
    part: StackPart, axis: int, room: Size, align: float | str | None, shrink: float
) -> _Need:
    low, high = _limits(part, axis, room)
    is_fixed = _fixed(part, axis, room) is not None
    grow = part.given.get("grow")
    if grow is None:  # With no size and no content, it takes the rest, as it would fill a group.
        grow = not (is_fixed or part.is_measured or (axis == DOWN and part.aspect))
    if grow and not part.is_measured and not part.given.get(_SIDE[axis]):
        least = wanted = low
    elif axis == ACROSS:
        least, wanted = _widths(part, room, shrink)
    else:
        width = _crosswise(part, ACROSS, room, align, shrink)[1]
        least = wanted = _height(part, width, room, shrink)
    floor = low if part.is_measured and part.element.holds_text and not is_fixed else least
    return _Need(_margins(part, axis, room), floor, least, wanted, high, grow)


def _crosswise(
    part: StackPart,
    axis: int,
    room: Size,
    align: float | str | None,
    shrink: float,
    width: float = 0,
) -> tuple[float, float]:
    """A part's start and size across its stack. In a row, that follows from its `width`."""
    key = "crosswise", axis, room, align, shrink, width
    found: tuple[float, float] | None = part.sizes.get(key)
    if found is not None:
        return found
    before, after = _margins(part, axis, room)
    free = max(room[axis] - before - after, 0)
    size = _fixed(part, axis, room)
    if size is None:
        size = free
        if isinstance(align, float) and part.is_measured:
            own = _height(part, width, room, shrink) if axis else _widths(part, room, shrink)[1]
            size = min(own, free)
        size = _limited(size, part, axis, room)
    has_before, has_after = (bool(part.given.get(edge)) for edge in _EDGES[axis])
    share = align if isinstance(align, float) else 0.5
    start = before + (free - size) * (share if has_before == has_after else has_after)
    if (centre := _length(part, _CENTRE[axis], room[axis])) is not None:
        start = centre - size / 2
    part.sizes[key] = start, size
    return start, size


def _widths(part: StackPart, room: Size, shrink: float) -> tuple[float, float]:
    """The least width that a part needs, and the most that its content can use."""
    if (fixed := _fixed(part, ACROSS, room)) is not None:
        return fixed, fixed
    key = "widths", room, shrink
    found: tuple[float, float] | None = part.sizes.get(key)
    if found is not None:
        return found
    least = wanted = around = 0.0
    if part.is_measured and part.text:
        least, wanted = part.text.widths(_text_size(part), shrink)
        around = 2 * _padding(part, ACROSS) + _SLACK
    elif part.is_measured:
        height = _fixed(part, DOWN, room) or room.height
        inner = Size(0, max(height - 2 * _padding(part, DOWN), 0))
        needs = [_need(child, ACROSS, inner, None, shrink) for child in part.children]
        around = 2 * _padding(part, ACROSS)
        if part.given.get("stack") == ACROSS:
            least, wanted = sum([n.least for n in needs]), sum([n.wanted for n in needs])
            around += _between(part, needs)
        elif needs:
            least = max([need.least + sum(need.margins) for need in needs])
            wanted = max([need.wanted + sum(need.margins) for need in needs])
    found = part.sizes[key] = (
        _limited(least + around, part, ACROSS, room),
        _limited(wanted + around, part, ACROSS, room),
    )
    return found


def _height(part: StackPart, width: float, room: Size, shrink: float) -> float:
    """The height that a part needs at a width."""
    if (fixed := _fixed(part, DOWN, room)) is not None:
        return fixed
    if part.aspect or not part.is_measured:
        return _limited(width / part.aspect if part.aspect else 0, part, DOWN, room)
    inner = Size(max(width - 2 * _padding(part, ACROSS), 0.1), 0)
    key = "height", inner.width, shrink
    height: float | None = part.sizes.get(key)
    if height is None:
        if part.text:
            height = part.text.height(inner.width, _text_size(part), shrink)
        elif part.given.get("stack") == ACROSS:
            height = _row_height(part, inner, shrink)
        elif part.kind == "stack":
            needs = _needs(part, inner, shrink)
            height = sum([need.least for need in needs]) + _between(part, needs)
        else:
            needs = [_need(child, DOWN, inner, None, shrink) for child in part.children]
            height = max([need.least + sum(need.margins) for need in needs], default=0)
        part.sizes[key] = height
    return _limited(height + 2 * _padding(part, DOWN), part, DOWN, room)


def _row_height(row: StackPart, room: Size, shrink: float, only_text: bool = False) -> float:
    """The height of a row's tallest part, or with `only_text` of those that shrinking helps."""
    needs = _needs(row, room, shrink)
    widths = _lengths(needs, room.width - _between(row, needs))
    heights = [
        _height(part, width, room, shrink) + sum(_margins(part, DOWN, room))
        for part, width in zip(row.children, widths, strict=True)
        if not only_text or (part.element.holds_text and _fixed(part, DOWN, room) is None)
    ]
    return max(heights, default=0)


def _fixed(part: StackPart, axis: int, room: Size) -> float | None:
    """The size that a part's keys give it: its own, or that which keeps its shape."""
    size = _length(part, _SIDE[axis], room[axis])
    if size is None and part.aspect:
        if (other := _length(part, _SIDE[1 - axis], room[1 - axis])) is not None:
            size = other / part.aspect if axis else other * part.aspect
        elif part.kind == "icon" and not part.given.get("grow"):
            size = _ICON_SIDE * part.context.unit
    return None if size is None else _limited(size, part, axis, room)


def _limits(part: StackPart, axis: int, room: Size) -> tuple[float, float]:
    least, most = _LIMITS[axis]
    low, high = max(_length(part, least, room[axis]) or 0, 0), _length(part, most, room[axis])
    is_unknown = high is None or (not room[axis] and part.given[most].share)
    return low, math.inf if is_unknown else max(high or 0, low)


def _limited(size: float, part: StackPart, axis: int, room: Size) -> float:
    low, high = _limits(part, axis, room)
    return min(max(size, low), high)


def _margins(part: StackPart, axis: int, room: Size) -> tuple[float, float]:
    inset = _length(part, "inset", min(room)) or 0.0
    first, second = _EDGES[axis]
    before, after = _length(part, first, room[axis]), _length(part, second, room[axis])
    return inset if before is None else before, inset if after is None else after


def _length(part: StackPart, key: str, whole: float) -> float | None:
    length = part.given.get(key)
    return length.of(whole, part.context.unit) if length else None


def _padding(part: StackPart, axis: int) -> float:
    return _spacing(part, _PADDING[axis] if part.given.get(_PADDING[axis]) else "padding")


def _spacing(part: StackPart, key: str) -> float:
    """A gap or a padding. Its percentages are of the face, since the part's size depends on it."""
    return part.context.points(part.given.get(key), part.context.trim)


def _text_size(part: StackPart) -> float:
    return largest_size(part.given, part.context.trim, part.context)
