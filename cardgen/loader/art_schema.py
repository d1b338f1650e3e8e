"""The schemas of `art`: a path, or a table that also crops the picture."""

import re
from typing import Any

from cardgen.model.card import Crop
from cardgen.parsing.nodes import MappingNode, Node
from cardgen.parsing.scalars import NAME, TEXT, number, parsed
from cardgen.parsing.schema import ErrorLog, Key, Record, Schema, either, list_of, record, then


def _parse_percent(text: str) -> float:
    match = re.fullmatch(r"(\d{1,3}(?:\.\d+)?) ?%", text.strip())
    if not match or float(match[1]) > 100:
        raise ValueError("write from 0% to 100%, as in focus: [30%, 20%]")
    return float(match[1]) / 100


def _pair(shares: list[float], node: Node) -> tuple[float, ...]:
    if len(shares) != 2:
        raise ValueError("must be two percentages", "write across, then down: [30%, 20%]")
    return tuple(shares)


_FOCUS = then(list_of(parsed("a percentage", _parse_percent, {"type": "string"})), _pair)
_TABLE = record(
    {
        "file": Key(NAME, "A picture's path, from the game's folder.", required=True),
        "focus": Key(_FOCUS, "The point to keep in the middle: across, then down."),
        "zoom": Key(number(1, 20), "How many times to enlarge it."),
    }
)
ART = either(TEXT, MappingNode, _TABLE)


def _read_path(node: Node, key: str, report: ErrorLog) -> str | None:
    if not isinstance(node, MappingNode):
        return TEXT.read(node, key, report)
    hint = "a board shows its picture whole; crop the file itself, and give its path"
    report.expected("a picture's path", node, key, hint)
    return None


UNCROPPED_ART = Schema(_read_path, TEXT.json)  # Of a board.


def art_path(art: str | Record | None) -> str | None:
    return (art.get("file") if isinstance(art, Record) else art) or None


def art_crop(art: str | Record | None) -> Crop | None:
    if not isinstance(art, Record):
        return None
    crop = Crop(**{key: art[key] for key in Crop._fields if key in art})
    return None if crop == Crop() else crop


def art_fields(art: str | Record | None) -> dict[str, Any]:
    """The `art` and `crop` of a token or the box."""
    return {"art": art_path(art), "crop": art_crop(art)}
