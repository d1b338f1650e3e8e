"""Which cards a `where` selects, and how to say so."""

from collections.abc import Iterable
from fractions import Fraction

from cardgen.model.card import COLUMN_KEYS, Card, Value
from cardgen.model.english import listed
from cardgen.model.meld import Range, Where


def values_of(card: Card, key: str) -> tuple[Value, ...]:
    """What a card has under a key: nothing, one value, or its several types or effects."""
    if key in card.fields:
        return (card.fields[key],)
    if key == "type":
        return card.types
    if key == "effects":
        return tuple(effect.id for effect in card.effects)
    value = getattr(card, key) if key in COLUMN_KEYS else None
    return () if value is None or value == "" else (value,)


def as_fraction(number: float) -> int | Fraction:
    """A number as it was typed, so that 0.1 and 0.2 make 0.3."""
    return Fraction(repr(number)) if isinstance(number, float) else int(number)


def as_number(number: int | Fraction) -> int | float:
    return int(number) if number.denominator == 1 else float(number)


def amount(card: Card, key: str) -> int | Fraction:
    """What a card adds to a sum: true is 1, and no value is 0."""
    return sum(as_fraction(value) for value in values_of(card, key) if not isinstance(value, str))


def matches(card: Card, where: Where) -> bool:
    return all(_allows(wanted, values_of(card, key)) for key, wanted in where.items())


def _allows(wanted: tuple[Value, ...] | Range, values: tuple[Value, ...]) -> bool:
    if isinstance(wanted, Range):
        return any(not isinstance(value, str) and wanted.holds(value) for value in values)
    if not values:
        return any(option is False for option in wanted)  # A boolean left out is false.
    return any(value in wanted for value in values)


def value_text(value: Value) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return value if isinstance(value, str) else str(as_number(as_fraction(value)))


def range_text(bounds: Range, words: Iterable[str] = ()) -> str:
    """Format a range: "3", "2 to 4", "at least 2". `words` stand for its ends, if given."""
    low, high = tuple(words) or (value_text(bounds.min or 0), value_text(bounds.max or 0))
    if bounds.min is None:
        return f"at most {high}"
    if bounds.max is None:
        return f"at least {low}"
    return low if bounds.min == bounds.max else f"{low} to {high}"


def where_text(where: Where) -> str:
    """Format a filter: "type crew and value at least 3"."""
    return listed(
        f"{key} {range_text(wanted)}"
        if isinstance(wanted, Range)
        else f"{key} {listed(map(value_text, wanted), 'or')}"
        for key, wanted in where.items()
    )
