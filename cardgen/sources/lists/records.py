"""A YAML or JSON list of cards, each a table of keys or just a name."""

from pathlib import Path

from cardgen.model.diagnostic import Diagnostic, Span, error
from cardgen.sources.lists.grid import Grid, Place, check_cells, unreadable
from cardgen.sources.lists.headings import fold, meanings
from cardgen.sources.nodes import Items, Node, Scalar, Table
from cardgen.sources.yaml_file import read_yaml

_NULLS = ("null", "Null", "NULL", "~")
_STRUCTURED = ("name", "type", "types", "count", "effects", "back")


def read_records(path: Path, problems: list[Diagnostic]) -> Grid | None:
    root = read_yaml(path, problems)
    if root is None:
        return None
    if isinstance(root, Table) and "cards" in root.entries:
        root = root.entries["cards"]
    if not isinstance(root, Items):
        raise unreadable(root.span, "this is no list of cards", 'start each card with "- name:"')
    keys = (key for item in root.items if isinstance(item, Table) for key in item.entries)
    name = next((key for key in keys if "name" in (meanings(key) or ())), "name")
    cards = []
    for item in root.items:
        if isinstance(item, Items):
            hint = "write it as {name: Ace, count: 2}"
            problems.append(error("bad-value", "a card can't be a list", item.span, hint))
        else:
            cards.append(item if isinstance(item, Table) else Table({name: item}, item.span, {}))
    return _grid(cards, Span(str(path)))


def _grid(cards: list[Table], span: Span) -> Grid:
    """A column for each key. Keys that differ only in case share one, unless a card has both."""
    columns: dict[str, int] = {}
    by_fold: dict[str, int] = {}
    headings: list[str] = []
    heading_spans: list[Span] = []
    for card in cards:
        for key in card.entries:
            if key not in columns:
                twin = by_fold.get(fold(key))
                if twin is None or headings[twin] in card.entries:
                    twin = by_fold[fold(key)] = len(headings)
                    headings.append(key)
                    heading_spans.append(card.key_spans.get(key, card.span))
                columns[key] = twin
    check_cells(len(cards) * len(headings), span, "give the cards fewer different keys")
    rows, spans = [headings], [heading_spans or [span]]
    nested: dict[Place, Node] = {}
    quoted = set()
    for card in cards:
        row, places = [""] * len(headings), [card.span] * max(len(headings), 1)
        for key, node in card.entries.items():
            column = columns[key]
            places[column] = node.span
            if not isinstance(node, Scalar):
                row[column] = words = _words(node)
                if key in _STRUCTURED or not (words or _is_empty(node)):
                    nested[len(rows), column] = node
                    row[column] = "…"
            elif node.quoted or key == "name" or node.text not in _NULLS:
                row[column] = node.text.strip()
                if node.quoted and node.text:
                    quoted.add(column)
        rows.append(row)
        spans.append(places)
    return Grid(
        rows,
        spans.__getitem__,
        span,
        "of keys and values",
        tidy=True,
        points=True,
        nested=nested,
        quoted=frozenset(quoted),
    )


def _words(node: Items | Table) -> str:
    """A list of words as one text, which is what a field can hold of it."""
    items = node.items if isinstance(node, Items) else []
    words = [item.text for item in items if isinstance(item, Scalar)]
    return ", ".join(words) if len(words) == len(items) else ""


def _is_empty(node: Items | Table) -> bool:
    return not (node.items if isinstance(node, Items) else node.entries)
