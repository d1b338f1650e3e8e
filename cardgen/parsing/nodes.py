"""A file's content before any schema: raw text in lists and tables, each with its position."""

from typing import NamedTuple

from cardgen.model.diagnostic import Span


class ScalarNode(NamedTuple):
    """Text exactly as typed. A value that was left out is empty and not quoted."""

    text: str
    span: Span
    quoted: bool = False


class ListNode(NamedTuple):
    items: "list[Node]"
    span: Span


class MappingNode(NamedTuple):
    """Keys in source order, each with the span of the key itself in `key_spans`."""

    entries: "dict[str, Node]"
    span: Span
    key_spans: dict[str, Span]


Node = ScalarNode | ListNode | MappingNode


def entries_of(node: Node | None, key: str | None = None) -> dict[str, Node]:
    """The entries of a table, or of the table under one of its keys. Other nodes have none."""
    entries = node.entries if isinstance(node, MappingNode) else {}
    return entries if key is None else entries_of(entries.get(key))
