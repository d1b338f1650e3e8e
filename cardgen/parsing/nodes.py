"""The nodes of a parsed file: raw text in lists and tables, each with its position."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.model.diagnostic import Span


class ScalarNode(NamedTuple):
    """A single value, as typed. One that was left out is empty and not quoted."""

    text: str
    span: Span
    quoted: bool = False


class ListNode(NamedTuple):
    items: "list[Node]"
    span: Span


class MappingNode(NamedTuple):
    """A table, in source order. `key_spans` holds the place of each key itself."""

    entries: "dict[str, Node]"
    span: Span
    key_spans: dict[str, Span]


Node = ScalarNode | ListNode | MappingNode


def entries_of(node: Node | None, key: str | None = None) -> dict[str, Node]:
    """The entries of a table, or of the table under one of its keys. Other nodes have none."""
    entries = node.entries if isinstance(node, MappingNode) else {}
    return entries if key is None else entries_of(entries.get(key))


def scalars_in(node: Node) -> Iterator[ScalarNode]:
    """Every single value in a node, at any depth, in source order."""
    if isinstance(node, ScalarNode):
        yield node
        return
    for child in node.items if isinstance(node, ListNode) else node.entries.values():
        if isinstance(child, ScalarNode):
            yield child
        else:
            yield from scalars_in(child)
