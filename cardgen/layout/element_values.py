"""Evaluate an element's keys, repetitions and paragraphs for one face, within its limits."""

from collections.abc import Iterable
from typing import Any

from cardgen.layout.compile_elements import Element
from cardgen.layout.elements.kind import StyleCache
from cardgen.layout.scope import Scope
from cardgen.loader.context import CROP
from cardgen.model import limits
from cardgen.model.diagnostic import InputError
from cardgen.model.english import quoted
from cardgen.model.game_budget import DRAWING

BULK = 50  # So many characters, or steps of an outline, weigh as much as one element.
_ELEMENT_STEPS = 15  # In the game's budget, where a character is 1.


def too_much(element: Element) -> InputError:
    """The error for an element that takes a face's weight past `limits.FACE_ITEMS`."""
    what = f"{quoted(element.name)} draws too much on one face"
    hint = "repeat it less, or use one pattern"
    limit = f"{limits.FACE_ITEMS:,} elements"
    return InputError(limits.past_limit(what, limit, element.span, hint))


def repetitions(element: Element, scope: Scope) -> Iterable[Scope]:
    if element.each is None:
        return (scope,)
    items = element.each.result(scope)[0]
    if len(items) > limits.FACE_ITEMS:
        raise too_much(element)
    if not items:
        return ()
    return (
        scope.given({element.item: item, "index": index, "total": len(items)})
        for index, item in enumerate(items)
    )


def evaluated(element: Element, scope: Scope) -> dict[str, Any] | None:
    """Evaluate an element's keys, into a new table. None if its condition fails."""
    DRAWING.spend(_ELEMENT_STEPS, element.span)
    key = element.style_key(scope.keys)
    styled: dict[str, Any] | None = element.styles.get(key)
    if styled is None:
        styled = {}
        if element.condition is None or element.condition(scope):
            styled = element.fixed | {formula.name: formula(scope) for formula in element.formulas}
            styled["style"] = StyleCache()
        element.styles[key] = styled
    if not styled:
        return None
    given = styled.copy()
    if content := element.content:
        given[content.name] = content.result(scope)[0]
    if element.takes_crop and given["image"]:
        names = scope.names
        owner = names.get("card") or names.get("token") or names["game"].get("box", ())
        if CROP in owner and given["image"] == owner["art"]:
            given["crop"] = owner[CROP]
    return given


def add_paragraphs(element: Element, given: dict[str, Any], scope: Scope) -> int:
    """Add to a text's keys those of each paragraph that has text, and return their weight."""
    given["paragraphs"] = blocks = []
    weight = 0
    for child in element.children:
        for inner in repetitions(child, scope):
            weight += 1
            block = evaluated(child, inner)
            if block and block.get("text"):
                blocks.append(block)
                weight += len(block["text"]) // BULK
            if weight > limits.FACE_ITEMS:
                raise too_much(child)
    return weight
