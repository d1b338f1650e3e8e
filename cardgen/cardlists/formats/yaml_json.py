"""Tables from YAML or JSON, one for each card, as a grid."""

from cardgen.cardlists.grid import Grid, Place, check_cells
from cardgen.cardlists.synonyms import fold
from cardgen.model.diagnostic import Span
from cardgen.parsing.nodes import ListNode, MappingNode, Node, ScalarNode

_NULLS = ("null", "Null", "NULL", "~")
_STRUCTURED = ("name", "type", "types", "count", "effects", "back")


def tables_grid(cards: list[MappingNode], span: Span) -> Grid:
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
            if not isinstance(node, ScalarNode):
                row[column] = words = _words(node)
                members = node.items if isinstance(node, ListNode) else node.entries
                if key in _STRUCTURED or (members and not words):
                    nested[len(rows), column] = node
                    row[column] = "…"
            elif key == "name" or not is_null(node):
                row[column] = node.text.strip()
                if node.quoted and node.text:
                    quoted.add(column)
        rows.append(row)
        spans.append(places)
    return Grid(rows, spans.__getitem__, span, only_cards=True, nested=nested, quoted=quoted)


def rows_grid(rows: list[ListNode], span: Span) -> Grid:
    """A list of lists, each a row as in a spreadsheet."""
    check_cells(sum(len(row.items) for row in rows), span)

    def text(node: Node) -> str:
        if isinstance(node, ScalarNode):
            return "" if is_null(node) else node.text.strip()
        return _words(node)

    spans = [[cell.span for cell in row.items] or [row.span] for row in rows]
    cells = [list(map(text, row.items)) or [""] for row in rows]
    return Grid(cells, spans.__getitem__, span, decimal_point=True)


def is_null(node: ScalarNode) -> bool:
    return not node.quoted and node.text in _NULLS


def _words(node: ListNode | MappingNode) -> str:
    """A list of words as one text, which is what a field can hold of it."""
    items = node.items if isinstance(node, ListNode) else []
    words = [item.text for item in items if isinstance(item, ScalarNode)]
    return ", ".join(words) if len(words) == len(items) else ""
