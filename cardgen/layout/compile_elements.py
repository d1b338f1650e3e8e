"""Check a template's elements, and compile them for layout."""

from collections.abc import Hashable, Mapping
from typing import Any

from cardgen.layout import position, values
from cardgen.layout.elements import KINDS
from cardgen.layout.elements.kind import ElementKind
from cardgen.layout.elements.shapes import OUTLINE_KEYS
from cardgen.layout.elements.text import PARAGRAPH_KEYS
from cardgen.layout.formulas import FormulaReader
from cardgen.layout.scope import Formula, Read, key_of
from cardgen.layout.stack.keys import PART_KEYS, STACK_KEYS
from cardgen.loader.context import CROP
from cardgen.loader.template_extends import AXES, is_off, merge_element, nested_hint
from cardgen.model.diagnostic import Diagnostic, choose_from, did_you_mean
from cardgen.model.english import quoted
from cardgen.parsing.nodes import MappingNode, Node, ScalarNode

GROUP_KEYS = {"clip": values.boolean, **OUTLINE_KEYS}
FLOW_KEYS = ("if", "each", "as", "before", "after", "low_ink")
_MARKERS = tuple(marker for kind in KINDS for marker in kind.markers)


class Element:
    """A compiled element. A group has no kind, and the children of a text are its paragraphs."""

    def __init__(
        self,
        name: str,
        table: MappingNode,
        kind: ElementKind | None,
        given: list[Formula],
        children: "list[Element]",
        reader: FormulaReader,
    ) -> None:
        self.name, self.span, self.kind, self.children = name, table.span, kind, children
        self.is_stack = kind is None and "stack" in table.entries
        self.holds_text: bool = kind.name == "text" if kind else any(c.holds_text for c in children)
        self.condition = reader.condition(table.entries)
        self.each = reader.repetition(table.entries)
        self.item = reader.item_name(table.entries)
        self.fixed: dict[str, Any] = {f.name: f.constant[0] for f in given if f.constant}
        # What it shows differs from card to card, and the rest seldom does, so the two are
        # remembered apart.
        self.content = next((f for f in given if not f.constant and f.name in _MARKERS), None)
        self.formulas = [f for f in given if not f.constant and f is not self.content]
        self.style_key = key_of(_reads(*self.formulas, self.condition))
        self.styles: dict[Hashable, Any] = {}
        self.reads: frozenset[Read] = _reads(*given, *children, self.condition)
        self.takes_crop = self.content is not None and self.content.name == "image"
        if self.takes_crop:
            self.reads |= {("card", "art"), ("card", CROP), ("token",)}
        if self.each:
            own = (self.item, "index", "total")
            self.reads = self.each.reads | {read for read in self.reads if read[0] not in own}
        self.key = key_of(self.reads)
        self.placed: dict[Hashable, Any] = {}
        self.parts: dict[Hashable, Any] = {}  # As a stack measures it, before it has a place.

    def shown(self) -> set[Read]:
        """What it reads to print, and not merely to choose a place, colour or icon."""
        prints = self.content and self.content.name in ("text", "image")
        reads = {read for child in self.children for read in child.shown()}
        reads |= _reads(self.content if prints else None)
        return reads | _reads(self.each) if (self.item,) in reads else reads

    def holds(self, name: str) -> bool:
        return self.name == name or any(child.holds(name) for child in self.children)


def _reads(*parts: Formula | Element | None) -> frozenset[Read]:
    return frozenset(read for part in parts if part for read in part.reads)


class ElementCompiler(FormulaReader):
    """Compiles nodes to elements, leaving out any that has a problem."""

    def __init__(self, low_ink: bool, problems: list[Diagnostic]) -> None:
        super().__init__(problems)
        self._low_ink = low_ink

    def elements(
        self, node: Node | None, what: str, paragraphs: bool = False, stack: Node | None = None
    ) -> list[Element]:
        """Compile a table of elements. For the parts of a stack, `stack` is its direction."""
        entries = self.table(node, what)
        compiled = []
        for name in self._ordered(entries):
            given = entries[name]
            if isinstance(given, MappingNode) and self._low_ink and "low_ink" in given.entries:
                lighter = given.entries["low_ink"]
                if isinstance(lighter, MappingNode):
                    lighter = merge_element(given, lighter, self.problems)
                given = lighter
            if isinstance(given, MappingNode):
                compiled.append(self._element(name, given, paragraphs, entries, stack))
            elif not is_off(given):
                hint = 'give its keys, as in {fill: red}, or "off" to remove it'
                self.refuse(f"the element {quoted(name)} must be a table", given.span, hint)
        return compiled

    def _ordered(self, entries: Mapping[str, Node]) -> list[str]:
        names = list(entries)
        for name, node in entries.items():
            for shift, key in enumerate(("before", "after")):
                if not isinstance(node, MappingNode) or (other := node.entries.get(key)) is None:
                    continue
                anchor = other.text if isinstance(other, ScalarNode) else ""
                if anchor in entries and anchor != name:
                    names.remove(name)
                    names.insert(names.index(anchor) + shift, name)
                else:
                    hint = choose_from(anchor, [n for n in entries if n != name])
                    message = f'"{key}" must name another element beside {quoted(name)}'
                    self.refuse(message, other.span, hint)
        return names

    def _element(
        self,
        name: str,
        table: MappingNode,
        paragraph: bool,
        beside: Mapping[str, Node],
        stack: Node | None,
    ) -> Element:
        entries = table.entries
        kind: ElementKind | None = None
        parsers: Mapping[str, values.Parser]
        if paragraph:
            what, parsers, nest = "paragraph", PARAGRAPH_KEYS, None
        elif "stack" in entries:
            what, parsers, nest = "stack", position.KEYS | GROUP_KEYS | STACK_KEYS, "elements"
        elif "elements" in entries:
            what, parsers, nest = "group", position.KEYS | GROUP_KEYS, "elements"
        else:
            kind = next(k for k in KINDS if not k.markers or entries.keys() & k.markers)
            nest = "paragraphs" if "paragraphs" in kind.markers else None
            what, parsers = kind.name, {**position.KEYS, **kind.keys}
        if stack:
            parsers = {**parsers, **PART_KEYS}
        children = []
        if nest:
            children = self.elements(
                entries.get(nest), quoted(nest), bool(kind), entries.get("stack")
            )
        known = [*parsers, *FLOW_KEYS, *filter(None, [nest])]
        for key in (key for key in entries if key not in known):
            if any(child.holds(key) for child in children):
                hint = f'it lies inside: write it under "{nest}:", within any group that holds it'
            elif key in PART_KEYS:
                hint = 'only the parts of a stack have it: add "stack: column" to their group'
            elif what == "group" and key in STACK_KEYS:
                hint = 'a stack has it: add "stack: column" or "stack: row"'
            elif what == "box" and any(key in other.keys for other in KINDS):
                hint = nested_hint(name, beside) or _not_a_box(name, beside)
            else:
                hint = choose_from(key, [*known, *_MARKERS] if what == "box" else known)
            message = f"the {what} {quoted(name)} has no key {quoted(key)}"
            self.refuse(message, table.key_spans[key], hint, "unknown-key")
        for ((edge, _, centre), size), along in zip(AXES, ("row", "column"), strict=True):
            if centre in entries and isinstance(stack, ScalarNode) and stack.text == along:
                message = f'{quoted(name)} can\'t have "{centre}", since its {along} places it'
                hint = f'use "{edge}" for a margin, or move it out of the stack'
                self.refuse(message, table.key_spans[centre], hint)
            elif centre in entries.keys() & parsers and size not in entries:
                message = f'"{centre}" places the centre of {quoted(name)}, which has no {size}'
                self.refuse(message, table.key_spans[centre], f'add "{size}"', "missing-key")
        given = (self.value(key, entries[key], parsers[key]) for key in entries if key in parsers)
        return Element(name, table, kind, list(filter(None, given)), children, self)


def _not_a_box(name: str, beside: Mapping[str, Node]) -> str:
    return did_you_mean(name, [other for other in beside if other != name]) or (
        'give it a "text", "icon", "image" or "pattern"; '
        'to change a shipped element, add "extends: default"'
    )
