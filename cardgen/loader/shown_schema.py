"""The schema of a field's value that prints another way, as in {value: 2, shown: "+2"}."""

from typing import Any, NamedTuple

from cardgen.parsing.nodes import Node, entries_of
from cardgen.parsing.scalars import TEXT
from cardgen.parsing.schema import ErrorLog, Key, Schema, record


class ShownValue(NamedTuple):
    value: Any
    text: str


def with_shown(plain: Schema[Any]) -> Schema[Any]:
    """A schema that reads what `plain` does, or a table that gives a `ShownValue`."""
    value = Key(plain, "The value, in the rules and in JSON.", required=True)
    table = record({"value": value, "shown": Key(TEXT, "What the card prints.", required=True)})

    def read(node: Node, key: str, report: ErrorLog) -> Any:
        if "shown" not in entries_of(node):
            return plain.read(node, key, report)
        if entries_of(node).keys() == {"value", "shown"}:  # So that an error names the field.
            given = plain.read(entries_of(node)["value"], key, report)
            text = TEXT.read(entries_of(node)["shown"], key, report)
            return None if given is None or text is None else ShownValue(given, text)
        table.read(node, key, report)  # Reports the missing or unknown key.
        return None

    is_number = plain.json.get("type") in (["integer", "string"], ["number", "string"])
    return Schema(read, {"anyOf": [plain.json, table.json]} if is_number else plain.json)
