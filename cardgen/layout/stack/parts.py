"""The parts of a stack: elements whose keys are evaluated, and which have no place yet."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any

from cardgen.layout.compile_elements import Element
from cardgen.layout.element_values import evaluated, repetitions, with_paragraphs, within_limit
from cardgen.layout.elements import text
from cardgen.layout.elements.kind import DrawContext, Values
from cardgen.layout.faults import Fault
from cardgen.layout.scope import Scope
from cardgen.layout.stack.keys import DOWN
from cardgen.model.game_budget import DRAWING


class Style(dict[Hashable, Any]):
    """Measurements that follow from an element's keys alone. It equals only itself."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


class StackPart:
    """One element, or one repetition of it. Faces on which it reads the same share it."""

    def __init__(self, element: Element, given: Values, scope: Scope, context: DrawContext) -> None:
        self.element, self.scope, self.context = element, scope, context
        self.kind = element.kind.name if element.kind else "stack" if element.is_stack else "group"
        self.text: text.MeasuredText | None = None
        self.weight = 0  # Of its paragraphs.
        if self.kind == "text":
            given, self.weight = with_paragraphs(element, given, scope, context)
            self.text = text.measure(given, context)
            given = {**given, "measured": self.text}
        self.given = given
        self.sizes: dict[Hashable, Any] = {}  # What measuring it has found.
        # The same, of what no content changes. Parts that differ only in content share it.
        self.style: Style = element.part_styles.setdefault(element.style_key(scope), Style())
        self.placed: dict[Hashable, Any] = {}  # By box.

    @cached_property
    def children(self) -> "list[StackPart]":
        """What its size follows from: a stack's parts, or what holds text in a group."""
        is_stack = self.kind == "stack"
        parts: list[StackPart] = []
        for element in () if self.element.kind else self.element.children:
            if is_stack or element.holds_text:
                parts += _parts_of(element, self.scope, self.context)
                within_limit(len(parts), element)
        DRAWING.spend(len(parts), self.element.span)
        return [part for part in parts if not part.is_blank(self.given.get("stack", DOWN))]

    def is_blank(self, axis: int) -> bool:
        """Whether it has nothing to show, and so takes neither room nor a gap along an axis."""
        given, side = self.given, ("width", "height")[axis]
        if given.get("grow") or given.get(f"min_{side}"):
            return False
        if self.text:
            return not self.text.blocks
        if self.kind in ("icon", "image"):
            return not given[self.kind]
        if self.kind == "group":
            return self.element.holds_text and not given.get(side) and not self.children
        return self.kind == "stack" and not self.children

    @cached_property
    def aspect(self) -> float | None:
        """Its width over its height, if it keeps its shape."""
        if self.kind == "icon" or self.given.get("square"):
            return 1.0
        if self.kind != "image" or not self.given["image"]:
            return None
        file = self.context.picture(self.given["image"])
        return 1.0 if isinstance(file, Fault) else file.pixels[0] / file.pixels[1]

    @cached_property
    def is_measured(self) -> bool:
        """Whether text or parts within it decide its size."""
        if self.kind == "text":  # A size that is a share of its box can't decide that box.
            return not (self.given.get("size") and self.given["size"].share)
        if self.kind == "group":
            return self.element.holds_text and not self.given.get("grow")
        return self.kind == "stack"


def _parts_of(element: Element, scope: Scope, context: DrawContext) -> list[StackPart]:
    key = element.key(scope)
    parts: list[StackPart] | None = element.parts.get(key)
    if parts is None:
        parts = element.parts[key] = [
            StackPart(element, found[0], inner, context)
            for inner in repetitions(element, scope)
            if (found := evaluated(element, inner, context.trim, context.unit))
        ]
    return parts
