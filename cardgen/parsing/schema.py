"""Schemas for tables and lists.

Each one both reads a node and describes itself in JSON Schema, so the two can't drift.
"""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, InputError, Span, closest, error
from cardgen.model.english import listed, quoted
from cardgen.parsing.nodes import ListNode, MappingNode, Node, ScalarNode
from cardgen.parsing.sums import Values

T = TypeVar("T")
U = TypeVar("U")
Json = dict[str, Any]
_LEFT_OUT = frozenset({"", "~", "null"})


class ErrorLog:
    """Collects errors. `subject` names the card or other thing being read, for their messages.

    `values` are those that a number or a boolean may name. Where it is None, sums aren't read.
    """

    def __init__(self, problems: list[Diagnostic], values: Values | None = None) -> None:
        self.problems = problems
        self.values = values
        self.subject = ""
        self.errors = 0

    def add(self, *problems: Diagnostic) -> None:
        for problem in problems:
            self.errors += problem.severity == "error"
            self.problems.append(problem)
            if self.errors > limits.ERRORS:
                what, limit = "reading found too many errors", f"{limits.ERRORS:,}"
                raise InputError(limits.past_limit(what, limit, problem.span, "mend these"))

    def error(self, code: str, message: str, span: Span | None, hint: str | None = None) -> None:
        self.add(error(code, message, span, hint))

    def refuse(self, errors: list[Diagnostic]) -> None:
        """Mark what is being read as invalid, even if its cause has been reported already."""
        self.add(*errors)
        self.errors += not errors

    def about(self, key: str) -> str:
        """Name a key for a message, as in: "count" of "Ludo"."""
        return f"{quoted(key)} of {quoted(self.subject)}" if self.subject else quoted(key)

    def expected(self, what: str, node: Node, key: str, hint: str | None = None) -> None:
        if isinstance(node, ScalarNode):
            found = quoted(node.text) if node.text else "empty"
        else:
            found = "a list" if isinstance(node, ListNode) else "a table"
        self.error("bad-value", f"{self.about(key)} must be {what}, not {found}", node.span, hint)


class Schema(NamedTuple, Generic[T]):
    """A node's reader and its JSON Schema. On a fault, `read` reports it and returns None."""

    read: Callable[[Node, str, ErrorLog], T | None]
    json: Json


class Key(NamedTuple):
    schema: Schema[Any]
    doc: str = ""
    required: bool = False


class Record(dict[str, Any]):
    """The values of a table that were given and correct. `valid` says that all of them were."""

    __slots__ = ("key_spans", "span", "spans", "valid")
    span: Span
    spans: dict[str, Span]  # Of each value given, valid or not.
    key_spans: dict[str, Span]
    valid: bool


def is_left_out(node: Node) -> bool:
    return type(node) is ScalarNode and node.text in _LEFT_OUT and not (node.quoted and node.text)


def record(
    keys: Mapping[str, Key], *, subject: str | None = None, others: str = "", spare: str = ""
) -> Schema[Record]:
    """A table with these keys.

    The value of the key `subject` names it in messages. `others` is the hint for an unknown key
    that is like none of these. Keys that start with `spare` are ignored.
    """
    required = [name for name, key in keys.items() if key.required]
    meant: dict[str, str | None] = {}  # For each unknown key, the known one that it resembles.

    def unknown(name: str, span: Span, report: ErrorLog) -> None:
        if name not in meant:
            meant[name] = closest(name, keys) if len(meant) < 200 else None
        owner = f"{quoted(report.subject)} has an" if report.subject else "there is an"
        choices = f"the keys here are {listed(keys, most=20)}" if keys else "it takes no keys"
        hint = f'did you mean "{meant[name]}"?' if meant[name] else others or choices
        report.error("unknown-key", f"{owner} unknown key, {quoted(name)}", span, hint)

    def read(node: Node, label: str, report: ErrorLog) -> Record | None:
        if is_left_out(node):
            node = MappingNode({}, node.span, {})
        if not isinstance(node, MappingNode):
            example = f"write it as {{{next(iter(required or keys))}: …}}" if keys else None
            what = "a list of tables" if subject else "a table of keys and values"
            report.expected(what, node, label, example)
            return None
        values, spans = Record(), {}
        errors, outer = report.errors, report.subject
        if subject and isinstance(name_node := node.entries.get(subject), ScalarNode):
            report.subject = name_node.text
        for name, child in node.entries.items():
            key = keys.get(name)
            if key is None:
                if not (spare and name.startswith(spare)):
                    unknown(name, node.key_spans.get(name, child.span), report)
            elif not is_left_out(child) or (
                key.required and type(child) is ScalarNode and child.text
            ):
                spans[name] = child.span
                if (value := key.schema.read(child, name, report)) is not None:
                    values[name] = value
        for name in required:
            if name not in spans and name not in map(meant.get, node.entries):
                message = f"{quoted(report.subject or label)} needs {quoted(name)}"
                hint = f"add it. {keys[name].doc}".strip()
                if name == subject:
                    message = f"an entry in {quoted(label)} has no {quoted(name)}"
                    hint = "add it; or, if this belongs to the entry above, remove its dash"
                span = node.key_spans.get(name, node.span)
                report.error("missing-key", message, span, hint)
        values.span, values.spans, values.key_spans = node.span, spans, node.key_spans
        values.valid, report.subject = report.errors == errors, outer
        return values

    properties = {
        name: key.schema.json | ({"description": key.doc} if key.doc else {})
        for name, key in keys.items()
    }
    json: Json = {
        "type": "object" if required else ["object", "null"],
        "properties": properties,
        "additionalProperties": False,
    }
    if required:
        json["required"] = required
    if spare:
        json["patternProperties"] = {f"^{spare}": {}}
    return Schema(read, json)


def too_many_entries(node: Node, label: str) -> Diagnostic | None:
    if not isinstance(node, MappingNode) or len(node.entries) <= limits.DEFINITIONS:
        return None
    what = f"{quoted(label)} has {len(node.entries):,} entries"
    return limits.past_limit(what, f"{limits.DEFINITIONS:,}", node.span, "use fewer")


def table_of(schema: Schema[T], ids: Schema[Any] | None = None) -> Schema[Record]:
    """A table whose keys the user picks, from `ids` if that is given."""

    def read(node: Node, label: str, report: ErrorLog) -> Record | None:
        if not isinstance(node, MappingNode):
            report.expected("a table", node, label, 'write each as "id: …", with no dash before it')
            return None
        if problem := too_many_entries(node, label):
            report.add(problem)
            return None
        values, errors = Record(), report.errors
        values.span, values.spans, values.key_spans = node.span, {}, {}
        for typed, child in node.entries.items():
            span = node.key_spans[typed]
            name = ids.read(ScalarNode(typed, span), label, report) if ids else typed
            if name == "" or name in values.spans:
                message = f"{quoted(label)} has " + (f"{quoted(typed)} twice" if name else "no id")
                report.error("repeated-key" if name else "bad-value", message, span, "rename it")
            elif name is not None:
                values.spans[name], values.key_spans[name] = child.span, span
                if (value := schema.read(child, typed, report)) is not None:
                    values[name] = value
        values.valid = report.errors == errors
        return values

    json: Json = {"type": "object", "additionalProperties": schema.json}
    if ids and "enum" in ids.json:
        json["propertyNames"] = ids.json
    return Schema(read, json)


def list_of(schema: Schema[T], *, lone: bool = False) -> Schema[list[T]]:
    """A list, without its invalid items. With `lone`, one value stands for a list of one."""

    def read(node: Node, label: str, report: ErrorLog) -> list[T] | None:
        if not isinstance(node, ListNode) and not lone:
            report.expected("a list", node, label, 'start each entry with "- "')
            return None
        items = node.items if isinstance(node, ListNode) else [node]
        return [value for item in items if (value := schema.read(item, label, report)) is not None]

    json = {"type": "array", "items": schema.json}
    return Schema(read, {"anyOf": [schema.json, json]} if lone else json)


def either(usual: Schema[Any], kind: type[Node], other: Schema[Any]) -> Schema[Any]:
    """Choose a schema: `other` for a node of the class `kind`, and `usual` for the rest."""

    def read(node: Node, label: str, report: ErrorLog) -> Any:
        return (other if type(node) is kind else usual).read(node, label, report)

    return Schema(read, {"anyOf": [usual.json, other.json]})


def then(schema: Schema[T], convert: Callable[[T, Node], U]) -> Schema[U]:
    """Convert a schema's value. `convert` may raise ValueError(what is wrong, hint)."""

    def read(node: Node, label: str, report: ErrorLog) -> U | None:
        errors = report.errors
        value = schema.read(node, label, report)
        if value is None or report.errors > errors:
            return None
        try:
            return convert(value, node)
        except ValueError as fault:
            cause, *hint = fault.args
            report.error("bad-value", f"{report.about(label)} {cause}", node.span, *hint)
            return None

    return Schema(read, schema.json)


# Any node, unread, for a later step to make sense of.
RAW: Schema[Node] = Schema(lambda node, label, report: node, {})
