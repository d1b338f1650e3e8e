"""Lay out a template's elements on a face, reusing those whose inputs haven't changed."""

import math
from dataclasses import dataclass

from cardgen.layout.compile_elements import Element
from cardgen.layout.element_values import BULK, add_paragraphs, evaluated, repetitions, too_much
from cardgen.layout.elements.kind import DrawContext, Values
from cardgen.layout.elements.shapes import outline_of
from cardgen.layout.faults import THIS_ELEMENT, Fault
from cardgen.layout.position import box_of, matrix_of, transformed
from cardgen.layout.scope import FACE_CONTEXT, Keys, Scope
from cardgen.layout.stack.decoration import decorated
from cardgen.layout.stack.parts import StackPart
from cardgen.layout.stack.sizing import arrange
from cardgen.layout.theme import FaceContext
from cardgen.model import limits
from cardgen.model.english import quoted
from cardgen.model.face import Group
from cardgen.model.game_budget import DRAWING, OUTLINES
from cardgen.model.length import MM, Rect


@dataclass(eq=False, slots=True)
class PlacedElement:
    """An element in its box. Faces share it, so only the code that makes one may change it."""

    group: Group | None = None
    regions: tuple[tuple[str, Rect], ...] = ()
    faults: tuple[Fault, ...] = ()
    shrink: float = 0.0
    weight: int = 1  # What it counts towards the limit on one face.


def place_section(shared: FaceContext, keys: Keys, names: Values) -> list[PlacedElement]:
    """Place a section's elements for one face. Raises InputError.

    It takes the first layout whose text shrinks least, or the last if none fits.
    """
    section, context = shared.section, shared.draw_context
    keys, names = {FACE_CONTEXT: shared, **keys}, {**shared.names, **names}
    section.inputs.add_keys(keys, names)
    least, chosen = math.inf, None
    for layout in section.layouts:
        scope = layout.begin(keys, names)
        if layout.condition is None or layout.condition(scope):
            layout.complete(scope)
            shrink = 0.0
            for flexible in _place_all(section.flexible, scope, context.trim, context):
                shrink += flexible.shrink
            if shrink < least or least == math.inf:
                least, chosen = shrink, scope
            if not shrink:
                break
    if chosen is None:
        layout.complete(chosen := scope)
    return _place_all(section.elements, chosen, context.trim, context)


def _place_all(
    elements: list[Element], scope: Scope, parent: Rect, context: DrawContext
) -> list[PlacedElement]:
    all_placed, weight, steps = [], 0, 0
    for element in elements:
        key = element.key(scope.keys), parent
        placed: PlacedElement | None = element.placed.get(key)
        if placed is None:
            place = _place_each if element.each else _place_one
            placed = element.placed[key] = place(element, scope, parent, context)
        all_placed.append(placed)
        # Even one that is reused has its regions and faults copied to each face.
        steps += 1 + len(placed.regions) // 4 + len(placed.faults)
        weight += placed.weight
        if weight > limits.FACE_ITEMS:
            raise too_much(element)
    if elements:
        DRAWING.spend(steps, elements[0].span)
    return all_placed


def _place_each(
    element: Element, scope: Scope, parent: Rect, context: DrawContext
) -> PlacedElement:
    copies, weight = [], 0
    for inner in repetitions(element, scope):
        copies.append(_place_one(element, inner, parent, context))
        weight += copies[-1].weight
        if weight > limits.FACE_ITEMS:
            raise too_much(element)
    return _combined(copies, element.name)


def _place_one(element: Element, scope: Scope, parent: Rect, context: DrawContext) -> PlacedElement:
    given = evaluated(element, scope)
    if given is None:
        return PlacedElement()
    box: Rect | None = given["style"].get(("box", parent))
    if box is None:
        box = given["style"]["box", parent] = box_of(given, parent, context.unit)
    if element.is_stack:
        placed = _stacked(StackPart(element, given, scope, context), box)
    elif element.kind is None:
        placed = _grouped(element, given, box, scope, context)
    else:
        weight = add_paragraphs(element, given, scope) if element.children else 0
        placed = _drawn(element, given, box, context)
        placed.weight += weight
    return _finished(placed, given, box)


def _place_part(part: StackPart, box: Rect) -> PlacedElement:
    """Place a part of a stack in the box that it was given."""
    element, given, context = part.element, part.given, part.context
    if element.is_stack:
        placed = _stacked(part, box)
    elif element.kind is None:
        placed = _grouped(element, given, box, part.scope, context)
    else:
        placed = _drawn(element, given, box, context)
        placed.weight += part.weight
    return _finished(placed, given, box)


def _grouped(
    element: Element, given: Values, box: Rect, scope: Scope, context: DrawContext
) -> PlacedElement:
    placed = _combined(_place_all(element.children, scope, box, context), element.name, box)
    _clip(placed, given, box, context)
    return placed


def _stacked(stack: StackPart, box: Rect) -> PlacedElement:
    element, given, context = stack.element, stack.given, stack.context
    arrangement = arrange(stack, box)
    parts, weight = [], 0
    for part, own in zip(stack.children, arrangement.boxes, strict=True):
        placed: PlacedElement | None = part.placed.get(own)
        if placed is None:
            placed = part.placed[own] = _place_part(part, own)
        parts.append(placed)
        weight += placed.weight
        if weight > limits.FACE_ITEMS:
            raise too_much(part.element)
    whole = _combined(parts, element.name, box)
    DRAWING.spend(len(parts) + len(whole.regions) // 4 + len(whole.faults), element.span)
    _clip(whole, given, box, context)
    whole.group = decorated(whole.group, arrangement, given, box, context)
    if arrangement.excess:
        excess = f"{arrangement.excess / MM:.1f} mm"
        says = f"has parts that are {excess} too long for its {THIS_ELEMENT}"
        fault = Fault("text-overflow", says, "give the stack more room, or its parts less")
        kept = [own for own in whole.faults if own.code != fault.code]  # One cause, one error.
        whole.faults, whole.shrink = (_located(fault, element, box), *kept), math.inf
    return whole


def _clip(placed: PlacedElement, given: Values, box: Rect, context: DrawContext) -> None:
    if placed.group and given.get("clip"):
        placed.group = Group(placed.group.items, outline_of(given, box, context))


def _finished(placed: PlacedElement, given: Values, box: Rect) -> PlacedElement:
    """Turned as its keys say, and with the weight of a long text or path added."""
    placed.weight += (len(given.get("text", "")) + len(given.get("path") or ())) // BULK
    if placed.group and (matrix := matrix_of(given, box)):
        placed.group = Group((placed.group,), matrix=matrix)
        placed.regions = tuple((name, transformed(own, matrix)) for name, own in placed.regions)
    return placed


def _drawn(element: Element, given: Values, box: Rect, context: DrawContext) -> PlacedElement:
    kind = element.kind
    assert kind
    is_text = kind.name == "text"
    side = min(box.width, box.height)
    if not is_text and (side < 0 or (side == 0 and kind.name != "box")):
        return PlacedElement()
    items, faults, extent, shrink, steps = kind.draw(given, box, context)
    if is_text:
        letters = len(given.get("text", ""))
        for block in given.get("paragraphs", ()):
            letters += len(block["text"])
        DRAWING.spend(letters, element.span)
    if steps or "path" in given:
        OUTLINES.spend(steps + len(given.get("path") or ()), element.span)
    extent, trim = extent or box, context.trim
    if is_text and items and (side <= 0 or not (faults or _is_on(trim, extent, given, box))):
        says = f"has no room for its {quoted(element.name)} inside the trim"
        faults = [Fault("text-overflow", says, "move it, or widen it, in the template")]
    found = tuple([_located(fault, element, box) for fault in faults]) if faults else ()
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
    groups: list[Group] = []
    regions: list[tuple[str, Rect]] = []
    faults: list[Fault] = []
    shrink, weight = 0.0, 1
    for part in parts:
        if part.group:
            groups.append(part.group)
        regions += part.regions
        faults += part.faults
        shrink += part.shrink
        weight += part.weight
    if box and groups:
        regions.append((name, box))
    group = Group(tuple(groups)) if groups else None
    return PlacedElement(group, tuple(regions), tuple(faults), shrink, weight)
