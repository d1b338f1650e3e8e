"""The parts of a stack: elements whose keys are evaluated, and which have no place yet."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any

from cardgen.layout.compile_elements import Element
from cardgen.layout.element_values import add_paragraphs, evaluated, repetitions, too_much
from cardgen.layout.elements import text
from cardgen.layout.elements.kind import DrawContext, StyleCache
from cardgen.layout.faults import Fault
from cardgen.layout.scope import Scope
from cardgen.layout.stack.keys import DOWN
from cardgen.model import limits
from cardgen.model.game_budget import DRAWING

_NO_SCOPE = Scope({}, {}, {})


class StackPart:
    """One element, or one repetition of it. Faces on which it reads the same share it."""

    def __init__(
        self, element: Element, given: dict[str, Any], scope: Scope, context: DrawContext
    ) -> None:
        self.element, self.given, self.context = element, given, context
        # Only for its children. Else each card's names would stay in memory with its text.
        self.scope = _NO_SCOPE if element.kind else scope
        self.kind = element.kind.name if element.kind else "stack" if element.is_stack else "group"
        self.text: text.MeasuredText | None = None
        self.weight = 0  # Of its paragraphs.
        if self.kind == "text":
            self.weight = add_paragraphs(element, given, scope)
            self.text = given["measured"] = text.measure(given, context)
        # Its width over its height, if it keeps its shape.
        self.aspect = 1.0 if self.kind == "icon" or given.get("square") else None
        if self.kind == "image" and given["image"] and not self.aspect:
            file = context.picture(given["image"])
            self.aspect = 1.0 if isinstance(file, Fault) else file.pixels[0] / file.pixels[1]
        self.sizes: dict[Hashable, Any] = {}  # What measuring it has found.
        # The same, of what no content changes. Parts that differ only in content share it.
        self.style: StyleCache = given["style"]
        self.placed: dict[Hashable, Any] = {}  # By box.

    @cached_property
    def children(self) -> "list[StackPart]":
        """What its size follows from: a stack's parts, or what holds text in a group."""
        is_stack, scope, axis = self.kind == "stack", self.scope, self.given.get("stack", DOWN)
        parts: list[StackPart] = []
        count = 0  # With those that are blank.
        for element in () if self.element.kind else self.element.children:
            if is_stack or element.holds_text:
                key = element.key(scope.keys), axis
                found = element.parts.get(key)
                if found is None:
                    found = element.parts[key] = _parts_of(element, scope, self.context, axis)
                parts += found[0]
                count += found[1]
                if count > limits.FACE_ITEMS:
                    raise too_much(element)
        DRAWING.spend(count, self.element.span)
        return parts

    def is_blank(self, axis: int) -> bool:
        """Whether it has nothing to show, and so takes neither room nor a gap along an axis."""
        given = self.given
        side, least = ("height", "min_height") if axis else ("width", "min_width")
        if given.get("grow") or given.get(least):
            return False
        if self.text:
            return not self.text.texts
        if self.kind in ("icon", "image"):
            return not given[self.kind]
        if self.kind == "group":
            return self.element.holds_text and not given.get(side) and not self.children
        return self.kind == "stack" and not self.children

    @cached_property
    def is_measured(self) -> bool:
        """Whether text or parts within it decide its size."""
        if self.kind == "text":  # A size that is a share of its box can't decide that box.
            return not (self.given.get("size") and self.given["size"].share)
        if self.kind == "group":
            return self.element.holds_text and not self.given.get("grow")
        return self.kind == "stack"


def _parts_of(
    element: Element, scope: Scope, context: DrawContext, axis: int
) -> tuple[list[StackPart], int]:
    """An element's repetitions that aren't blank along an axis, and the number of all."""
    parts, count = [], 0
    for inner in repetitions(element, scope):
        if given := evaluated(element, inner):
            count += 1
            if not (part := StackPart(element, given, inner, context)).is_blank(axis):
                parts.append(part)
    return parts, count
