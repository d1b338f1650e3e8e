"""Evaluate an element's keys, repetitions and paragraphs for one face, within its limits."""

from collections.abc import Iterator

from cardgen.layout.compile_elements import Element
from cardgen.layout.elements.kind import DrawContext, Values
from cardgen.layout.position import box_of
from cardgen.layout.scope import Scope
from cardgen.loader.context import CROP
from cardgen.model import limits
from cardgen.model.diagnostic import InputError
from cardgen.model.english import quoted
from cardgen.model.game_budget import DRAWING
from cardgen.model.length import Rect

BULK = 50  # So many characters, or steps of an outline, weigh as much as one element.
_ELEMENT_STEPS = 15  # In the game's budget, where a character is 1.


def within_limit(weight: int, element: Element) -> int:
    if weight <= limits.FACE_ITEMS:
        return weight
    what = f"{quoted(element.name)} draws too much on one face"
    hint = "repeat it less, or use one pattern"
    limit = f"{limits.FACE_ITEMS:,} elements"
    raise InputError(limits.past_limit(what, limit, element.span, hint))


def bulk(given: Values) -> int:
    """The weight of a long text or path, beyond that of its element."""
    return (len(given.get("text", "")) + len(given.get("path") or ())) // BULK


def repetitions(element: Element, scope: Scope) -> Iterator[Scope]:
    if element.each is None:
        yield scope
        return
    items = element.each(scope)
    within_limit(len(items), element)
    for index, item in enumerate(items):
        yield scope.given({element.item: item, "index": index, "total": len(items)})


def evaluated(
    element: Element, scope: Scope, parent: Rect, unit: float
) -> tuple[Values, Rect] | None:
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
    given = style[0] | ({content.name: content(scope)} if content else {})
    if element.takes_crop and given["image"]:
        names = scope.names
        owner = names.get("card") or names.get("token") or names["game"].get("box", ())
        if CROP in owner and given["image"] == owner["art"]:
            given["crop"] = owner[CROP]
    return given, style[1]


def with_paragraphs(
    element: Element, given: Values, scope: Scope, context: DrawContext
) -> tuple[Values, int]:
    """A text's keys, with those of each paragraph that has text; and the paragraphs' weight."""
    if not element.children:
        return given, 0
    blocks, weight = [], 0
    for child in element.children:
        for inner in repetitions(child, scope):
            weight += 1
            found = evaluated(child, inner, context.trim, context.unit)
            if found and found[0].get("text"):
                blocks.append(found[0])
                weight += bulk(found[0])
            within_limit(weight, child)
    return {**given, "paragraphs": blocks}, weight
