"""Lay out a template's elements on a face, reusing those whose inputs haven't changed."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from cardgen.layout.compile_elements import Element
from cardgen.layout.element_values import (
    BULK,
    bulk,
    evaluated,
    repetitions,
    with_paragraphs,
    within_limit,
)
from cardgen.layout.elements.kind import DrawContext, Values
from cardgen.layout.elements.shapes import outline_of
from cardgen.layout.faults import THIS_ELEMENT, Fault
from cardgen.layout.position import matrix_of, transformed
from cardgen.layout.scope import FACE_CONTEXT, Read, Scope
from cardgen.layout.stack.decoration import decorated
from cardgen.layout.stack.parts import StackPart
from cardgen.layout.stack.sizing import arrange
from cardgen.layout.theme import FaceContext
from cardgen.model.english import quoted
from cardgen.model.face import Group
from cardgen.model.game_budget import DRAWING, OUTLINES
from cardgen.model.length import MM, Rect


class PlacedElement(NamedTuple):
    group: Group | None = None
    regions: tuple[tuple[str, Rect], ...] = ()
    faults: tuple[Fault, ...] = ()
    shrink: float = 0.0
    weight: int = 1  # What it counts towards the limit on one face.


_NOTHING = PlacedElement()


def place_section(
    shared: FaceContext, keys: dict[Read, Hashable], names: Values
) -> list[PlacedElement]:
    """Place a section's elements for one face. Raises InputError.

    It takes the first layout whose text shrinks least, or the last if none fits.
    """
    section, context = shared.section, shared.draw_context
    keys, names = {FACE_CONTEXT: shared, **keys}, {**shared.names, **names}
    least, chosen, unknown = math.inf, None, []
    for layout in section.layouts:
        scope = Scope(keys, names, layout.vars)
        if not layout.common.recall(scope):
            unknown.append((layout.common, scope))
        if layout.condition is None or layout.condition(scope):
            shrink = sum([place(e, scope, context.trim, context).shrink for e in section.flexible])
            if shrink < least or least == math.inf:
                least, chosen = shrink, scope
            if not shrink:
                break
    scope = scope if chosen is None else chosen
    placed = _place_all(section.elements, scope, context.trim, context)
    for common, tried in unknown:
        common.remember(tried)
    return placed


def place(element: Element, scope: Scope, parent: Rect, context: DrawContext) -> PlacedElement:
    key = element.key(scope), parent
    placed: PlacedElement | None = element.placed.get(key)
    if placed is None:
        if element.each:
            copies, weight = [], 0
            for inner in repetitions(element, scope):
                copies.append(_place_one(element, inner, parent, context))
                weight = within_limit(weight + copies[-1].weight, element)
            placed = _combined(copies, element.name)
        else:
            placed = _place_one(element, scope, parent, context)
        element.placed[key] = placed
    # Even one that is reused has its regions and faults copied to each face.
    DRAWING.spend(1 + len(placed.regions) // 4 + len(placed.faults), element.span)
    return placed


def _place_all(
    elements: list[Element], scope: Scope, parent: Rect, context: DrawContext
) -> list[PlacedElement]:
    all_placed, weight = [], 0
    for element in elements:
        all_placed.append(placed := place(element, scope, parent, context))
        weight = within_limit(weight + placed.weight, element)
    return all_placed


def _place_one(element: Element, scope: Scope, parent: Rect, context: DrawContext) -> PlacedElement:
    found = evaluated(element, scope, parent, context.unit)
    if found is None:
        return _NOTHING
    given, box = found
    if element.is_stack:
        return _place_part(StackPart(element, given, scope, context), box)
    if element.kind is None:
        return _finished(_grouped(element, given, box, scope, context), given, box, 0)
    given, weight = with_paragraphs(element, given, scope, context)
    return _finished(_drawn(element, given, box, context), given, box, weight)


def _place_part(part: StackPart, box: Rect) -> PlacedElement:
    """Place a stack, or a part of one, in the box that it was given."""
    element, given, context = part.element, part.given, part.context
    placed: PlacedElement | None = part.placed.get(box)
    if placed is None:
        if element.is_stack:
            placed = _stacked(part, box)
        elif element.kind is None:
            placed = _grouped(element, given, box, part.scope, context)
        else:
            placed = _drawn(element, given, box, context)
        placed = part.placed[box] = _finished(placed, given, box, part.weight)
    DRAWING.spend(1 + len(placed.regions) // 4 + len(placed.faults), element.span)
    return placed


def _grouped(
    element: Element, given: Values, box: Rect, scope: Scope, context: DrawContext
) -> PlacedElement:
    placed = _combined(_place_all(element.children, scope, box, context), element.name, box)
    return _clipped(placed, given, box, context)


def _stacked(stack: StackPart, box: Rect) -> PlacedElement:
    element, given, context = stack.element, stack.given, stack.context
    arrangement = arrange(stack, box)
    parts, weight = [], 0
    for part, own in zip(stack.children, arrangement.boxes, strict=True):
        parts.append(_place_part(part, own))
        weight = within_limit(weight + parts[-1].weight, part.element)
    placed = _clipped(_combined(parts, element.name, box), given, box, context)
    placed = placed._replace(group=decorated(placed.group, arrangement, given, box, context))
    if not arrangement.excess:
        return placed
    says = f"has parts that are {arrangement.excess / MM:.1f} mm too long for its {THIS_ELEMENT}"
    fault = Fault("text-overflow", says, "give the stack more room, or its parts less")
    kept = [other for other in placed.faults if other.code != fault.code]  # One cause, one error.
    return placed._replace(faults=(_located(fault, element, box), *kept), shrink=math.inf)


def _clipped(
    placed: PlacedElement, given: Values, box: Rect, context: DrawContext
) -> PlacedElement:
    if not (placed.group and given.get("clip")):
        return placed
    return placed._replace(group=Group(placed.group.items, outline_of(given, box, context)))


def _finished(placed: PlacedElement, given: Values, box: Rect, weight: int) -> PlacedElement:
    """Turned as its keys say, and with the weight of its text added."""
    weight += bulk(given)
    if weight:
        placed = placed._replace(weight=placed.weight + weight)
    if placed.group and (matrix := matrix_of(given, box)):
        regions = tuple((name, transformed(region, matrix)) for name, region in placed.regions)
        placed = placed._replace(group=Group((placed.group,), matrix=matrix), regions=regions)
    return placed


def _drawn(element: Element, given: Values, box: Rect, context: DrawContext) -> PlacedElement:
    assert element.kind
    is_text = element.kind.name == "text"
    side = min(box.width, box.height)
    if not is_text and (side < 0 or (side == 0 and element.kind.name != "box")):
        return _NOTHING
    items, faults, extent, shrink, steps = element.kind.draw(given, box, context)
    letters = sum(len(block.get("text", "")) for block in (given, *given.get("paragraphs", ())))
    DRAWING.spend(letters, element.span)
    OUTLINES.spend(steps + len(given.get("path") or ()), element.span)
    extent, trim = extent or box, context.trim
    if is_text and items and (side <= 0 or not (faults or _is_on(trim, extent, given, box))):
        says = f"has no room for its {quoted(element.name)} inside the trim"
        faults = [Fault("text-overflow", says, "move it, or widen it, in the template")]
    found = tuple([_located(fault, element, box) for fault in faults])
    if not items:
        return PlacedElement(faults=found)
    regions = ((element.name, extent),)
    return PlacedElement(Group(tuple(items)), regions, found, shrink, 1 + steps // BULK)


def _is_on(trim: Rect, extent: Rect, given: Values, box: Rect) -> bool:
    if trim.holds(extent):
        return True
    matrix = matrix_of(given, box)
    return matrix is not None and trim.holds(transformed(extent, matrix))


def _located(fault: Fault, element: Element, box: Rect) -> Fault:
    """A fault with its box, and with the template's line unless the card caused it."""
    from_card = fault.culprit and (element.content or element.children)
    says = fault.says.replace(THIS_ELEMENT, quoted(element.name))
    return fault._replace(says=says, box=box, span=None if from_card else element.span)


def _combined(parts: list[PlacedElement], name: str, box: Rect | None = None) -> PlacedElement:
    groups = tuple([part.group for part in parts if part.group])
    regions = tuple([region for part in parts for region in part.regions])
    return PlacedElement(
        Group(groups) if groups else None,
        (*regions, (name, box)) if box and groups else regions,
        tuple([fault for part in parts for fault in part.faults]),
        sum(part.shrink for part in parts),
        1 + sum(part.weight for part in parts),
    )
