"""A question about a whole hand, turn by turn."""

from collections.abc import Mapping
from dataclasses import field

from cardgen.model.diagnostic import Span
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.meld import Expectation, Range


@frozen_dataclass
class Mulligan:
    """A hand that fails `unless` is shuffled back and dealt again, at most `times` times."""

    unless: tuple[Expectation, ...]
    times: int = 1


@frozen_dataclass
class Chance:
    """How often all the cards seen so far meet every line of `holds`."""

    id: str
    name: str
    deck: str
    hand: int
    holds: tuple[Expectation, ...]
    draws: int = 1  # In each turn.
    turns: int = 0
    mulligan: Mulligan | None = None
    expect: Mapping[str, Range] = field(default_factory=dict)  # "chance", after the last turn.
    span: Span | None = field(default=None, compare=False)

    @property
    def seen(self) -> int:
        """How many cards have been seen after the last turn."""
        return self.hand + self.draws * self.turns
