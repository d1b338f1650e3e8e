"""Tokens, and the shape and size of a deck: their schemas, and the model that they make."""

import re
from dataclasses import replace
from typing import Any, get_args

from cardgen.loader.art_schema import ART, art_fields
from cardgen.loader.card_schema import COUNT
from cardgen.model.game import Token
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.model.length import CARD_SIZES, LARGEST_SIDE, MM, SMALLEST_SIDE, Size, parse_size
from cardgen.model.piece_shape import DeckShape, TokenShape, size_of
from cardgen.model.print_settings import length_parser
from cardgen.parsing.scalars import COLOR, NAME, TEXT, choice, parsed
from cardgen.parsing.schema import ErrorLog, Key, Record, record

_LARGEST_TOKEN = 180 * MM
_ONE_LENGTH = lazy_pattern(r"\s*[\d.,]+\s*(mm|cm|in|pt|\")\s*", re.IGNORECASE)


def _parse_token_size(text: str) -> float | Size:
    if not re.search(r"[x×]\s*[\d.]", text, re.IGNORECASE):
        return length_parser(SMALLEST_SIDE, _LARGEST_TOKEN)(text)
    hint = f"write a width and height from {SMALLEST_SIDE / MM:g} to {_LARGEST_TOKEN / MM:g} mm"
    try:
        size = parse_size(text, {})
    except ValueError:
        raise ValueError(f"{hint}, such as 30x15mm") from None
    if max(size) > _LARGEST_TOKEN + 0.001:
        raise ValueError(hint)
    return size


def _parse_deck_size(text: str) -> float | Size:
    is_width = _ONE_LENGTH.fullmatch(text)
    return length_parser(SMALLEST_SIDE, LARGEST_SIDE)(text) if is_width else parse_size(text)


def _examples(*sizes: str) -> dict[str, Any]:
    return {"type": ["string", "number"], "examples": list(sizes)}


DECK_SHAPE_KEYS = {
    "shape": Key(choice(get_args(DeckShape)), "The cards' outline; a rectangle if not given."),
    "size": Key(
        parsed("a card size", _parse_deck_size, _examples(*CARD_SIZES, "63x88mm", "50mm")),
        "The cards' size, poker if not given; or the width of a hexagon or circle.",
    ),
}
_SIDE_KEYS = {
    "icon": Key(TEXT, "Its icon's name."),
    "color": Key(COLOR, "Its colour."),
    "text": Key(TEXT, "Printed in place of the name."),
    "art": Key(ART, "A picture's path, from the game's folder; or a table that crops it."),
}
TOKEN = record(
    {
        "name": Key(NAME, "Every token has a name.", required=True),
        "count": Key(COUNT, "How many: 1 if not given."),
        "shape": Key(choice(get_args(TokenShape)), "Its outline."),
        "size": Key(
            parsed("a length", _parse_token_size, _examples("20mm", "30x15mm")),
            "Its width, or a rectangle's width and height.",
        ),
        **_SIDE_KEYS,
        "template": Key(TEXT, "A template for this token, in place of the theme's."),
        "back": Key(record(_SIDE_KEYS), "Its other side: whatever differs from the front."),
    },
    subject="name",
)


def deck_shape(values: Record, report: ErrorLog) -> dict[str, Any]:
    """A deck's `shape` and `size`, as fields of `Deck`."""
    shape, size = values.get("shape", "rectangle"), values.get("size")
    if shape == "rectangle":
        if isinstance(size, float) and ("shape" in values or "shape" not in values.spans):
            hint = "write both, such as 63x88mm; or add shape: hexagon or shape: circle"
            message = '"size" is one length, but a card has a width and a height'
            report.error("bad-value", message, values.spans["size"], hint)
        return {"size": size} if isinstance(size, Size) else {}
    width = _width(shape, size, values, report) or CARD_SIZES["poker"].width
    return {"shape": shape, "size": size_of(shape, width)}


def make_tokens(records: list[Record], report: ErrorLog) -> tuple[Token, ...]:
    printed = (values for values in records if "name" in values and values.get("count") != 0)
    return tuple(_make_token(values, report) for values in printed)


def _make_token(values: Record, report: ErrorLog) -> Token:
    keys = {key: values[key] for key in ("name", "count", "template") if key in values}
    keys |= _token_shape(values, report) | _side(values)
    front = Token(**keys, span=values.span, spans=values.spans)
    if (back := values.get("back")) is None:
        return front
    # The front's picture would hide an icon that the back asks for.
    changes: dict[str, Any] = (art_fields(None) if "icon" in back else {}) | _side(back)
    spans = {**values.spans, **back.spans}
    return replace(front, back=replace(front, **changes, span=back.span, spans=spans))


def _side(values: Record) -> dict[str, Any]:
    """The keys of one side that are written. A blank one asks for none: no words, or no icon."""
    written = (key for key in _SIDE_KEYS if key in values.key_spans)
    keys = {key: values.get(key, "" if key == "text" else None) for key in written}
    return keys | art_fields(keys["art"]) if "art" in keys else keys


def _token_shape(values: Record, report: ErrorLog) -> dict[str, Any]:
    size = values.get("size")
    shape = values.get("shape", "rectangle" if isinstance(size, Size) else "circle")
    if shape != "rectangle":
        width = _width(shape, size, values, report)
        return {"shape": shape} | ({"size": width} if width else {})
    if isinstance(size, float):
        message = '"size" is one length, but a rectangle has a width and a height'
        hint = "write both, such as 30x15mm; or use shape: square"
        report.error("bad-value", message, values.spans["size"], hint)
    width, height = size if isinstance(size, Size) else (30 * MM, 15 * MM)
    return {"shape": shape, "size": width, "height": height}


def _width(shape: str, size: float | Size | None, values: Record, report: ErrorLog) -> float | None:
    """The width of a regular shape, or None where none is given."""
    if not isinstance(size, Size):
        return size
    if shape != "hexagon" and size.matches(size.turned()):
        return size.width
    measure = "from point to point" if shape == "hexagon" else "its width"
    message = f'"size" is a width and a height, but a {shape} takes one length'
    hint = f"write one, {measure}, such as {size.width / MM:.3g}mm; or use shape: rectangle"
    report.error("bad-value", message, values.spans["size"], hint)
    return None
