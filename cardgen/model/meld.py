"""What a designer states about play: composition, melds and contests."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardgen.model.card import Value
from cardgen.model.diagnostic import Span


@dataclass(frozen=True, slots=True)
class Range:
    """A range of numbers. Both ends are included; None is open. One number is `Range(n, n)`."""

    min: float | None = None
    max: float | None = None
    span: Span | None = field(default=None, compare=False)

    def holds(self, number: float) -> bool:
        return (self.min is None or number >= self.min) and (self.max is None or number <= self.max)


# Each card key, with the values that it may have or their range. "type" holds type ids.
Where = Mapping[str, tuple[Value, ...] | Range]


@dataclass(frozen=True, slots=True)
class Expectation:
    """One line of a deck's `expect`: a `count`, or the `total` of the field `sum`, or both."""

    where: Where = field(default_factory=dict)
    each: str | None = None  # "type", or a choice field.
    count: Range | None = None
    sum: str | None = None
    total: Range | None = None
    span: Span | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Score:
    """How a meld scores: the `sum` of a field, plus points for its number of cards."""

    sum: str | None = None
    by_size: Mapping[int, int | float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Meld:
    """A combination of cards that a player may lay down, such as a set or a run."""

    id: str
    name: str
    deck: str
    hand: int | None = None  # None: any cards of the deck may be held, and odds need a --hand.
    size: Range = Range(1)
    where: Where = field(default_factory=dict)
    slots: Mapping[str, Range] = field(default_factory=dict)  # A cap of N is Range(None, N).
    same: str | None = None
    run: str | None = None
    wild: Where | None = None
    score: Score | None = None
    redraw: int = 0
    expect: Mapping[str, Range] = field(default_factory=dict)  # "chance" (0 to 1), "mean_score".
    same_is_boolean: bool = False  # Then a card that leaves `same` out has it false.
    span: Span | None = field(default=None, compare=False)
    spans: Mapping[str, Span] = field(default_factory=dict, compare=False)


@dataclass(frozen=True, slots=True)
class Contest:
    """Two melds, each from its own hand, compared by their best scores."""

    id: str
    name: str
    between: tuple[str, str]
    ties: str | None = None  # The meld that wins a tie; None plays it again.
    first_to: int = 1
    expect: Mapping[str, Range] = field(default_factory=dict)  # "win", "tie", "loss", "match".
    span: Span | None = field(default=None, compare=False)
