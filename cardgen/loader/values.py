"""Read a game's `values`, with those of `--set` in their place, and work them out."""

from collections.abc import Mapping
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import Any

from cardgen.model.card import Value
from cardgen.model.diagnostic import Span, choose_from
from cardgen.model.english import quoted
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.parsing.nodes import MappingNode, ScalarNode
from cardgen.parsing.scalars import NAME, parse_boolean, parse_number
from cardgen.parsing.schema import RAW, ErrorLog, Json, Key, is_left_out, table_of
from cardgen.parsing.sums import (
    VALUE_NAME,
    SumError,
    Values,
    is_sum,
    names_in,
    sum_pattern,
    work_out,
)

# `read_values` reads the table before the rest of the file, and reports its faults.
VALUES_KEY = Key(
    RAW._replace(json=table_of(NAME).json), "Each rule's number, written once and used by name."
)
_BOOLEAN_WORDS = ("true", "false", "yes", "no", "on", "off")
_SIGN = lazy_pattern(r"[+*]|//|\s[-−–/]\s")  # A word may have a hyphen, but none of these.


def read_values(root: MappingNode, chosen: Mapping[str, str], report: ErrorLog) -> Values:
    """The game's values, in the file's order. `chosen` is the text of each `--set`."""
    nodes = _written(root, report)
    values = _worked_out(nodes, report)
    if not chosen or None in values.values():
        return values
    for name, text in chosen.items():
        if node := nodes.get(name):
            nodes[name] = ScalarNode(text.strip(), node.span, isinstance(values[name], str))
        else:
            hint = choose_from(name, nodes) if nodes else "define it under values in the game file"
            message = f"can't set {quoted(name)}: the game has no such value"
            report.error("unknown-value", message, Span(root.span.file), hint)
    changed = _worked_out(nodes, report)
    for name, text in chosen.items():
        node, value = nodes.get(name), changed.get(name)
        if node and value is not None and _kind(value) != _kind(values[name]):
            message = f"can't set {quoted(name)} to {quoted(text)}"
            report.error("bad-value", message, node.span, f"set it to {_kind(values[name])}")
            return values
    return changed


def with_value_names(schema: Json, values: Values) -> Json:
    """A copy of a JSON Schema, whose sums may name only these values."""
    general, own = sum_pattern(), sum_pattern(values)

    def copy(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: copy(inner) for key, inner in part.items()}
        if isinstance(part, list):
            return [copy(inner) for inner in part]
        return own if part == general else part

    return dict(copy(schema))


def _kind(value: Value | None) -> str:
    return {bool: "true or false", str: "a word"}.get(type(value), "a number")


def _written(root: MappingNode, report: ErrorLog) -> dict[str, ScalarNode | None]:
    """Each value as it is typed, or None where that is faulty."""
    node = root.entries.get("values")
    table = (
        None if node is None or is_left_out(node) else table_of(RAW).read(node, "values", report)
    )
    nodes: dict[str, ScalarNode | None] = {}
    for name, child in (table or {}).items():
        assert table
        nodes[name] = None
        if not VALUE_NAME.fullmatch(name) or name.lower() in _BOOLEAN_WORDS:
            hint = "use letters, digits and _, as in hand_limit; and not a word for true or false"
            message = f"a value can't be called {quoted(name)}"
            report.error("bad-value", message, table.key_spans[name], hint)
        elif not isinstance(child, ScalarNode) or is_left_out(child):
            report.expected("a number, true or false, or a word", child, name, "give one value")
        elif (text := NAME.read(child, name, report)) is not None:
            nodes[name] = child._replace(text=text)
    return nodes


def _worked_out(nodes: Mapping[str, ScalarNode | None], report: ErrorLog) -> Values:
    values: dict[str, Value | None] = dict.fromkeys(nodes)
    sums: dict[str, ScalarNode] = {}
    for name, node in nodes.items():
        if node:
            values[name] = _plain_value(node, values)
            if values[name] is None:
                sums[name] = node
    for name in _in_order(sums, report):
        try:
            values[name] = work_out(sums[name].text, values)
        except SumError as fault:
            report.add(*fault.diagnostics(f"the value {quoted(name)}", sums[name].span))
    return values


def _plain_value(node: ScalarNode, values: Values) -> Value | None:
    """The number, boolean or word that a node holds, or None for a sum. Quotes make a word."""
    text = node.text
    if node.quoted:
        return text
    with suppress(ValueError):
        return parse_number(text)
    if text.lower() in _BOOLEAN_WORDS:
        return parse_boolean(text)
    names = names_in(text)
    if not names:
        return None if is_sum(text, values) else text
    return None if _SIGN.search(text) or all(name in values for name in names) else text


def _in_order(sums: Mapping[str, ScalarNode], report: ErrorLog) -> list[str]:
    """The sums, each after those that it uses, and without any that use themselves."""
    uses = {name: [n for n in names_in(node.text) if n in sums] for name, node in sums.items()}
    while True:
        try:
            return [name for name in TopologicalSorter(uses).static_order() if name in uses]
        except CycleError as fault:
            circle = fault.args[1][::-1]
            message = f"the value {quoted(circle[0])} refers to itself: {' → '.join(circle[:8])}"
            hint = "give it a number, or put a word in quotes"
            report.error("bad-value", message, sums[circle[0]].span, hint)
            uses = {name: used for name, used in uses.items() if name not in circle}
