"""A card, its built-in keys, and the types and fields that describe it."""

from collections.abc import Mapping
from dataclasses import field
from operator import attrgetter
from typing import Any, ClassVar, Literal, NamedTuple

from cardgen.model.diagnostic import Span
from cardgen.model.frozen_dataclass import frozen_dataclass

Value = str | int | float | bool
FieldKind = Literal["integer", "number", "text", "boolean", "choice"]
Place = Literal["corner", "stat", "type", "text", "footer", "none"]  # Of a field, on a card.
NUMERIC_KINDS = ("integer", "number")

# The keys built into every card, in the order that they are written, and what each one holds.
CARD_KEYS: Mapping[str, Literal["text", "integer", "types", "effects", "card"]] = {
    "name": "text",
    "type": "types",
    "count": "integer",
    "text": "text",
    "flavor": "text",
    "effects": "effects",
    "icon": "text",
    "art": "text",
    "back": "card",
}
TEXT_KEYS = tuple(key for key, kind in CARD_KEYS.items() if kind == "text")
# The first columns of `list --csv`: the deck, and each key that fits in one cell.
COLUMN_KEYS = ("deck", *(key for key, kind in CARD_KEYS.items() if kind not in ("effects", "card")))
# The same as attributes of `Card`, which are their names in JSON and in Jinja too.
COLUMN_ATTRIBUTES = tuple("types" if key == "type" else key for key in COLUMN_KEYS)
RESERVED_NAMES = frozenset((*CARD_KEYS, *COLUMN_ATTRIBUTES))  # No field may have one.
_column_values = attrgetter(*COLUMN_ATTRIBUTES)


@frozen_dataclass
class CardType:
    """A type of card, such as a suit. `name`, `color` and `icon` have defaults filled in."""

    id: str
    name: str
    color: str
    icon: str
    text: str = ""
    spans: Mapping[str, Span] = field(default_factory=dict, compare=False)


@frozen_dataclass
class Field:
    """One of a game's own card keys, or a parameter of an effect."""

    id: str
    name: str
    kind: FieldKind
    required: bool = False
    min: float | None = None
    max: float | None = None
    of: tuple[str, ...] = ()
    show: Place | None = None  # None leaves it to the template.


@frozen_dataclass
class Effect:
    """One use of an effect on a card."""

    id: str
    params: Mapping[str, Value | tuple[Value, ...]]
    text: str


class Crop(NamedTuple):
    """Which part of a component's art shows."""

    focus: tuple[float, float] = (0.5, 0.5)  # In shares of the picture's width and height.
    zoom: float = 1


@frozen_dataclass
class Card:
    """A card, or its second face. Cards that differ only in where they are written are equal."""

    kind: ClassVar[str] = "card"
    two_sided: ClassVar[bool] = True

    name: str
    deck: str = ""
    types: tuple[str, ...] = ()
    count: int = 1
    text: str = ""  # The whole rules text: the worded effects, a line each, then the card's own.
    flavor: str = ""
    effects: tuple[Effect, ...] = ()
    icon: str | None = None
    art: str | None = None  # As typed: a path from the game's folder.
    back: "Card | None" = None
    fields: Mapping[str, Value] = field(default_factory=dict)
    span: Span | None = field(default=None, compare=False)
    spans: Mapping[str, Span] = field(default_factory=dict, compare=False)
    crop: Crop | None = None
    shown: Mapping[str, str] = field(default_factory=dict)  # How fields print, such as 2 as +2.
    number: int | None = field(default=None, compare=False)  # Its place in its deck, from 1.

    def columns(self) -> dict[str, Any]:
        """Its values under `COLUMN_ATTRIBUTES`."""
        return dict(zip(COLUMN_ATTRIBUTES, _column_values(self), strict=True))

    def span_of(self, key: str) -> Span | None:
        """The place of a key's value in its file, or else the card's own place."""
        return self.spans.get(key, self.span)
