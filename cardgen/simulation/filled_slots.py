"""Remember which card can join which in a meld's slots, so that a hand needs no search."""

from collections.abc import Sequence
from math import comb

from cardgen.rules.budget import Budget
from cardgen.rules.melds.card_classes import CardClass, MeldSpec
from cardgen.rules.melds.search import largest

_MOST_STATES = 50_000  # With more, too few would be met twice.


def has_few_states(spec: MeldSpec, classes: Sequence[CardClass]) -> bool:
    return comb(len(classes) + spec.most, spec.most) <= _MOST_STATES


class FilledSlots(dict[int, "FilledSlots | None"]):
    """The cards taken so far. It maps a class's number to those with one more, or None if no room.

    It is for a meld that demands no slot, where taking each card that fits, the most worth first,
    gives the best meld. Where cards have few classes, these states are far fewer than hands.
    """

    def __init__(
        self,
        spec: MeldSpec,
        classes: Sequence[CardClass],
        taken: tuple[int, ...] = (),
        known: "dict[tuple[int, ...], FilledSlots] | None" = None,
    ) -> None:
        self._spec, self._classes, self._taken = spec._replace(least=1), classes, taken
        self._known = {} if known is None else known  # Shared by all the states of one meld.

    def __missing__(self, number: int) -> "FilledSlots | None":
        taken = tuple(sorted((*self._taken, number)))
        after = self._known.get(taken)
        if after is None and self._fits(taken):
            after = self._known[taken] = FilledSlots(self._spec, self._classes, taken, self._known)
        self[number] = after
        return after

    def _fits(self, taken: tuple[int, ...]) -> bool:
        pool = [self._classes[number] for number in taken if self._classes[number].slots]
        return largest(self._spec, pool, Budget()) == len(taken)
