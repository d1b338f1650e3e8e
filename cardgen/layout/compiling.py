"""A template's elements, checked and made ready to place."""

import re
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cardgen.layout import position, values
from cardgen.layout.elements import KINDS
from cardgen.layout.elements.kind import Kind
from cardgen.layout.elements.shapes import OUTLINE_KEYS
from cardgen.layout.elements.text import PARAGRAPH_KEYS
from cardgen.layout.scope import Formula, Read, Scope, key_of
from cardgen.model.diagnostic import Diagnostic, InputError, Span, choose_from, error
from cardgen.model.words import quoted
from cardgen.sources.nodes import Items, Node, Scalar, Table
from cardgen.sources.sandbox import compile_expression, compile_text
from cardgen.sources.templates import overlaid

GROUP_KEYS = {"clip": values.truth, **OUTLINE_KEYS}
FLOW_KEYS = ("if", "each", "as", "before", "after", "low_ink")
LOOP_NAMES = ("index", "total")
_ONE_EXPRESSION = re.compile(r"\s*\{\{((?:(?!\}\}|\{\{).)*)\}\}\s*", re.DOTALL)
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d{1,14})?")


@dataclass(eq=False)
class Element:
    """A group has no kind. The children of a text are its paragraphs."""

    name: str
    span: Span
    kind: Kind | None
    fixed: dict[str, Any]
    formulas: list[Formula]
    children: "list[Element]"
    condition: Formula | None
    each: Formula | None
    item: str
    reads: frozenset[Read]
    key: Callable[[Scope], Hashable]
    placed: dict[Hashable, Any] = field(default_factory=dict)
    # Its text differs from card to card, and the rest seldom does, so each is remembered apart.
    words: Formula | None = None
    style_key: Callable[[Scope], Hashable] = field(init=False)
    styles: dict[Hashable, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.words = next((formula for formula in self.formulas if formula.name == "text"), None)
        self.formulas = [formula for formula in self.formulas if formula is not self.words]
        parts = (*self.formulas, self.condition)
        self.style_key = key_of({read for part in parts if part for read in part.reads})


class Compiler:
    """Gathers every problem in `problems`, and leaves out what has one."""

    def __init__(self, low_ink: bool, problems: list[Diagnostic]) -> None:
        self._low_ink = low_ink
        self.problems = problems

    def table(self, node: Node | None, what: str) -> Mapping[str, Node]:
        if isinstance(node, Table):
            return node.entries
        if node is not None and not _is_off(node):
            self.refuse(
                f"{what} must be a table", node.span, 'write "name: value" lines, indented under it'
            )
        return {}

    def refuse(self, message: str, span: Span, hint: str, code: str = "bad-value") -> None:
        self.problems.append(error(code, message, span, hint))

    def elements(self, node: Node | None, what: str, paragraphs: bool = False) -> list[Element]:
        entries = self.table(node, what)
        compiled = []
        for name in self._ordered(entries):
            given = entries[name]
            if isinstance(given, Table) and self._low_ink and "low_ink" in given.entries:
                lighter = given.entries["low_ink"]
                given = overlaid(given, lighter) if isinstance(lighter, Table) else lighter
            if isinstance(given, Table):
                compiled.append(self._element(name, given, paragraphs))
            elif not _is_off(given):
                hint = 'give its keys, as in {fill: red}, or "off" to remove it'
                self.refuse(f"the element {quoted(name)} must be a table", given.span, hint)
        return compiled

    def formula(
        self, key: str, node: Node, parse: values.Parser, bare: bool = False
    ) -> Formula | None:
        """With `bare`, the value is an expression even without {{ }}."""
        try:
            if key == "each" and isinstance(node, Items):
                return Formula(key, self._data(node), parse, node.span)
            if not isinstance(node, Scalar):
                hint = 'put a value that starts with {{ in quotes, as in "{{ card.name }}"'
                raise InputError(
                    error("bad-value", f"{quoted(key)} must be one value", node.span, hint)
                )
            source: object = node.text
            if whole := _ONE_EXPRESSION.fullmatch(node.text):
                source = compile_expression(
                    whole[1].strip("-" if whole[1].endswith("-") else ""), node.span
                )
            elif bare:
                source = compile_expression(node.text, node.span)
            elif "{{" in node.text or "{%" in node.text:
                source = compile_text(node.text, node.span)
            return Formula(key, source, parse, node.span)
        except InputError as problem:
            self.problems += problem.diagnostics
            return None

    def variable(self, name: str, node: Node) -> Formula | None:
        if isinstance(node, Scalar) and ("{{" in node.text or "{%" in node.text):
            return self.formula(name, node, _itself)
        return Formula(name, self._data(node), _itself, node.span)

    def _data(self, node: Node) -> object:
        if isinstance(node, Table):
            return {key: self._data(value) for key, value in node.entries.items()}
        if isinstance(node, Items):
            return [self._data(item) for item in node.items]
        if "{{" in node.text:
            self.refuse(
                "Jinja can't stand inside a var's list or table",
                node.span,
                'write all of it as one expression, as in "{{ [a, b] }}"',
            )
        if not node.quoted and _NUMBER.fullmatch(node.text):
            return float(node.text) if "." in node.text else int(node.text)
        return (
            node.text if node.quoted else {"true": True, "false": False}.get(node.text, node.text)
        )

    def _ordered(self, entries: Mapping[str, Node]) -> list[str]:
        names = list(entries)
        for name, node in entries.items():
            for shift, key in enumerate(("before", "after")):
                other = node.entries.get(key) if isinstance(node, Table) else None
                if isinstance(other, Scalar) and other.text in entries and other.text != name:
                    names.remove(name)
                    names.insert(names.index(other.text) + shift, name)
                elif other is not None:
                    hint = choose_from(
                        other.text if isinstance(other, Scalar) else "",
                        [n for n in entries if n != name],
                    )
                    self.refuse(
                        f'"{key}" must name another element beside {quoted(name)}', other.span, hint
                    )
        return names

    def _element(self, name: str, table: Table, paragraph: bool) -> Element:
        entries = table.entries
        kind = (
            None
            if "elements" in entries
            else next(k for k in KINDS if not k.markers or entries.keys() & k.markers)
        )
        parsers: Mapping[str, values.Parser] = (
            PARAGRAPH_KEYS
            if paragraph
            else {**position.KEYS, **(kind.keys if kind else GROUP_KEYS)}
        )
        nested = (
            ()
            if paragraph
            else ("elements",)
            if not kind
            else tuple(set(kind.markers) - set(parsers))
        )
        fixed: dict[str, Any] = {}
        formulas = []
        for key, node in entries.items():
            if key in parsers:
                formula = self.formula(key, node, parsers[key])
                if formula and formula.constant:
                    [fixed[key]] = formula.constant
                elif formula:
                    formulas.append(formula)
            elif key not in (*FLOW_KEYS, *nested):
                what = "paragraph" if paragraph else kind.name if kind else "group"
                markers = [marker for other in KINDS for marker in other.markers if what == "box"]
                hint = choose_from(key, [*markers, *parsers, *nested, *FLOW_KEYS])
                self.refuse(
                    f"the {what} {quoted(name)} has no key {quoted(key)}",
                    table.key_spans[key],
                    hint,
                    "unknown-key",
                )
        children = [
            child
            for key in nested
            for child in self.elements(entries.get(key), quoted(key), bool(kind))
        ]
        condition = self.formula("if", entries["if"], bool, bare=True) if "if" in entries else None
        each = (
            self.formula("each", entries["each"], _sequence, bare=True)
            if "each" in entries
            else None
        )
        item = alias.text if isinstance(alias := entries.get("as"), Scalar) else "item"
        reads = {read for part in (*formulas, *children, condition) if part for read in part.reads}
        if each:
            reads = {read for read in reads if read[0] not in (item, *LOOP_NAMES)} | each.reads
        return Element(
            name,
            table.span,
            kind,
            fixed,
            formulas,
            children,
            condition,
            each,
            item,
            frozenset(reads),
            key_of(reads),
        )


def _is_off(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text.lower() in ("", "off", "false", "none", "null")


def _itself(value: object) -> object:
    return value


def _sequence(value: object) -> list[object] | range:
    if isinstance(value, list | tuple | range):
        return value if isinstance(value, range) else list(value)
    if value is None:
        return []
    raise ValueError('give a list, such as types or range(4); after a filter, add "| list"')
