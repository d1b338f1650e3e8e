"""What a designer states about play: composition, melds, rankings and contests."""

from collections.abc import Mapping
from dataclasses import field, replace

from cardgen.model.card import Value
from cardgen.model.diagnostic import Span
from cardgen.model.frozen_dataclass import frozen_dataclass


@frozen_dataclass
class Range:
    """A range of numbers. Both ends are included; None is open. One number is `Range(n, n)`."""

    min: float | None = None
    max: float | None = None
    span: Span | None = field(default=None, compare=False)

    def holds(self, number: float) -> bool:
        return (self.min is None or number >= self.min) and (self.max is None or number <= self.max)


# Each card key, with the values that it may have or their range. "type" holds type ids.
Where = Mapping[str, tuple[Value, ...] | Range]


@frozen_dataclass
class Expectation:
    """One line of a deck's `expect`: a `count`, or the `total` of the field `sum`, or both."""

    where: Where = field(default_factory=dict)
    each: str | None = None  # "type", a choice field, or an integer field with bounds.
    count: Range | None = None
    sum: str | None = None
    total: Range | None = None
    span: Span | None = field(default=None, compare=False)


EACH_CARD = "(each card)"  # As a score's `sum`: 1 for each card. No field can have this id.
NO_MELD = "none"  # What a ranking calls the hands that hold none of its melds.


@frozen_dataclass
class Score:
    """How a meld scores: the `sum` of a field, plus points for its number of cards."""

    sum: str | None = None
    by_size: Mapping[int, int | float] = field(default_factory=dict)


@frozen_dataclass
class Total:
    """What the `sum` of a field over a meld's cards must come to."""

    sum: str
    bounds: Range


@frozen_dataclass
class MeldGroup:
    """One line of a meld's `groups`: `count` smaller melds, each of any of these `ids`."""

    ids: tuple[str, ...]
    count: Range = Range(1, 1)
    melds: "tuple[Meld, ...]" = field(default=(), compare=False, repr=False)  # One for each id.
    span: Span | None = field(default=None, compare=False)


@frozen_dataclass
class Meld:
    """A combination of cards that a player may lay down, such as a set or a run."""

    id: str
    name: str
    deck: str
    hand: int | None = None  # None: any cards of the deck may be held, and odds need a --hand.
    size: Range = Range(1)
    where: Where = field(default_factory=dict)
    slots: Mapping[str, Range] = field(default_factory=dict)  # A cap of N is Range(None, N).
    same: str | tuple[str, ...] | None = None  # One key, or several.
    run: str | None = None
    wild: Where | None = None
    score: Score | None = None
    redraw: int = 0
    expect: Mapping[str, Range] = field(default_factory=dict)  # "chance" (0 to 1), "mean_score".
    different: tuple[str, ...] = ()
    also: Mapping[int, int] = field(default_factory=dict)  # A value's second place in a run.
    wrap: int | None = None  # For a run that wraps, the number of values once round.
    total: Total | None = None
    groups: tuple[MeldGroup, ...] = ()
    # The keys of `same` and `different` that are false on a card that leaves them out.
    boolean_keys: frozenset[str] = frozenset()
    span: Span | None = field(default=None, compare=False)
    spans: Mapping[str, Span] = field(default_factory=dict, compare=False)

    @property
    def same_keys(self) -> tuple[str, ...]:
        return (self.same,) if isinstance(self.same, str) else self.same or ()

    @property
    def is_compound(self) -> bool:
        """Whether it has a key that the quick search for one set or run can't handle."""
        return bool(self.groups or self.different or self.total or self.also or self.wrap)

    def simplified(self) -> "Meld":
        """The meld without the keys that make it compound. It allows all that this one does."""
        run = None if self.also or self.wrap else self.run
        return replace(self, run=run, different=(), also={}, wrap=None, total=None, groups=())

    def scored_by_size(self) -> "Meld":
        """The meld with a point for each card, so that its best is its largest."""
        return replace(self, score=Score(EACH_CARD) if self.groups else None)


@frozen_dataclass
class Ranking:
    """Melds from best to worst. A hand counts under the first of them that it holds."""

    id: str
    name: str
    deck: str
    hand: int
    melds: tuple[str, ...]
    span: Span | None = field(default=None, compare=False)
    spans: Mapping[str, Span] = field(default_factory=dict, compare=False)


@frozen_dataclass
class Contest:
    """Two melds, each from its own hand, compared by their best scores."""

    id: str
    name: str
    between: tuple[str, str]
    ties: str | None = None  # The meld that wins a tie; None plays it again.
    first_to: int = 1
    expect: Mapping[str, Range] = field(default_factory=dict)  # "win", "tie", "loss", "match".
    span: Span | None = field(default=None, compare=False)
