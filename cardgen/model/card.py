"""A card, and the types and fields that describe it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from cardgen.model.diagnostic import Span

Value = str | int | float | bool
FieldKind = Literal["integer", "number", "text", "boolean", "choice"]


@dataclass(frozen=True, slots=True)
class CardType:
    """`name`, `color` and `icon` are filled in where the game gives none."""

    id: str
    name: str
    color: str
    icon: str
    text: str = ""
    spans: Mapping[str, Span] = field(default_factory=dict, compare=False)


@dataclass(frozen=True, slots=True)
class Field:
    """One of a game's own card keys, or a parameter of an effect."""

    id: str
    name: str
    kind: FieldKind
    required: bool = False
    min: float | None = None
    max: float | None = None
    of: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Effect:
    """One use of an effect on a card."""

    id: str
    params: Mapping[str, Value | tuple[Value, ...]]
    text: str


@dataclass(frozen=True, slots=True)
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

    def span_of(self, key: str) -> Span | None:
        """Where a key's value stands, or else the card."""
        return self.spans.get(key, self.span)
