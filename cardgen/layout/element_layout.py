"""Lay out a template's elements on a face, reusing those whose inputs haven't changed."""

import math
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from cardgen.layout.compile_elements import Element
from cardgen.layout.elements.kind import DrawContext, Values
from cardgen.layout.elements.shapes import outline_of
from cardgen.layout.faults import THIS_ELEMENT, Fault
from cardgen.layout.position import box_of, matrix_of, transformed
from cardgen.layout.scope import FACE_CONTEXT, Read, Scope
from cardgen.layout.theme import FaceContext
from cardgen.model import limits
from cardgen.model.diagnostic import InputError
from cardgen.model.english import quoted
from cardgen.model.face import Group
from cardgen.model.game_budget import DRAWING, OUTLINES
from cardgen.model.length import Rect


class PlacedElement(NamedTuple):
    group: Group | None = None
    regions: tuple[tuple[str, Rect], ...] = ()
    faults: tuple[Fault, ...] = ()
    shrink: float = 0.0
    weight: int = 1  # What it counts towards the limit on one face.


_NOTHING = PlacedElement()
_BULK = 50  # So many characters, or steps of an outline, weigh as much as one element.
_ELEMENT_STEPS = 15  # In the game's budget, where a character is 1.


def place_section(
    shared: FaceContext, keys: dict[Read, Hashable], names: Values
) -> list[PlacedElement]:
    """Place a section's elements for one face. Raises InputError.

    It takes the first layout whose text shrinks least, or the last if none fits.
    """
    section, context = shared.section, shared.draw_context
    keys, names = {FACE_CONTEXT: shared, **keys}, {**shared.names, **names}
    least, chosen = math.inf, None
    for layout in section.layouts:
        scope = Scope(keys, names, layout.vars)
        if layout.condition is None or layout.condition(scope):
            shrink = sum([place(e, scope, context.trim, context).shrink for e in section.flexible])
            if shrink < least or least == math.inf:
                least, chosen = shrink, scope
            if not shrink:
                break
    return _place_all(section.elements, scope if chosen is None else chosen, context.trim, context)


def place(element: Element, scope: Scope, parent: Rect, context: DrawContext) -> PlacedElement:
    key = element.key(scope), parent
    placed: PlacedElement | None = element.placed.get(key)
    if placed is None:
        if element.each:
            copies, weight = [], 0
            for inner in _repetitions(element, scope):
                copies.append(_place_one(element, inner, parent, context))
                weight = _within_limit(weight + copies[-1].weight, element)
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
        weight = _within_limit(weight + placed.weight, element)
    return all_placed


def _within_limit(weight: int, element: Element) -> int:
    if weight <= limits.FACE_ITEMS:
        return weight
    what = f"{quoted(element.name)} draws too much on one face"
    hint = "repeat it less, or use one pattern"
    limit = f"{limits.FACE_ITEMS:,} elements"
    raise InputError(limits.past_limit(what, limit, element.span, hint))


def _bulk(given: Values) -> int:
    """The weight of a long text or path, beyond that of its element."""
    return (len(given.get("text", "")) + len(given.get("path") or ())) // _BULK


def _repetitions(element: Element, scope: Scope) -> Iterator[Scope]:
    if element.each is None:
        yield scope
        return
    items = element.each(scope)
    _within_limit(len(items), element)
    for index, item in enumerate(items):
        yield scope.given({element.item: item, "index": index, "total": len(items)})


def _given(element: Element, scope: Scope, parent: Rect, unit: float) -> tuple[Values, Rect] | None:
    """Evaluate an element's keys and its box. None if its condition fails."""
    DRAWING.spend(_ELEMENT_STEPS, element.span)
    key = element.style_key(scope), parent
    if key not in element.styles:
        style = None
        if element.condition is None or element.condition(scope):
            given = element.fixed | {formula.name: formula(scope) for formula in element.formulas}
            style = given, box_of(given, parent, unit)
        element.styles[key] = style
    content = element.content
    if (style := element.styles[key]) is None:
        return None
    return style[0] | ({content.name: content(scope)} if content else {}), style[1]


def _place_one(element: Element, scope: Scope, parent: Rect, context: DrawContext) -> PlacedElement:
    found = _given(element, scope, parent, context.unit)
    if found is None:
        return _NOTHING
    given, box = found
    weight = _bulk(given)
    if element.kind is None:
        placed = _combined(_place_all(element.children, scope, box, context), element.name, box)
        if placed.group and given.get("clip"):
            clipped = Group(placed.group.items, outline_of(given, box, context))
            placed = placed._replace(group=clipped)
    else:
        if element.children:
            paragraphs, more = _paragraphs(element, scope, box, context.unit)
            given, weight = {**given, "paragraphs": paragraphs}, weight + more
        placed = _drawn(element, given, box, context)
    if weight:
        placed = placed._replace(weight=placed.weight + weight)
    if placed.group and (matrix := matrix_of(given, box)):
        regions = tuple((name, transformed(region, matrix)) for name, region in placed.regions)
        placed = placed._replace(group=Group((placed.group,), matrix=matrix), regions=regions)
    return placed


def _paragraphs(element: Element, scope: Scope, box: Rect, unit: float) -> tuple[list[Values], int]:
    """The keys of each paragraph that has text, and the weight of them all."""
    blocks, weight = [], 0
    for child in element.children:
        for inner in _repetitions(child, scope):
            weight += 1
            if (found := _given(child, inner, box, unit)) and found[0].get("text"):
                blocks.append(found[0])
                weight += _bulk(found[0])
            _within_limit(weight, child)
    return blocks, weight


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
    return PlacedElement(Group(tuple(items)), regions, found, shrink, 1 + steps // _BULK)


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
