"""Count exactly the hands that give each best score of a compound meld, or each rank of a ranking.

As in `exact`, classes are dealt one after another, and hands are counted together where they allow
the same *table* of half-built melds. Here a table also knows how many cards the hand has room for,
and drops the melds that need more. A ranking keeps a table for each of its melds.
"""

import math
from collections import defaultdict

from cardgen.rules.budget import Budget
from cardgen.rules.melds.compound_search import CompoundSearch
from cardgen.rules.melds.compound_spec import CompoundCounts, CompoundSpec
from cardgen.rules.melds.compound_state import EMPTY

_DONE = -1  # A table's entry for the best score of a finished meld.
_NOTHING, _FINISHED = 0, 1  # The numbers of two tables: with no entry, and with only `_DONE`.

Outcome = tuple[int, int]  # The first root that a hand holds, and its best scaled score.


class _Tables:
    """The tables of one root, each known by a number. A table's highest worth is 0."""

    def __init__(self, search: CompoundSearch, root: int) -> None:
        self._states, self._top_gains = search.roots[root], search.top_gains[root]
        self._budget = search.budget
        self._tables: list[dict[int, int]] = [{}, {_DONE: 0}, {EMPTY: 0}]
        self._numbers = {frozenset(table.items()): n for n, table in enumerate(self._tables)}
        self.start = 2

    def deal(self, number: int, at: int, copies: int, room: int) -> tuple[int, int]:
        """The table after `copies` of a class, with `room` left, and what its worths rose by."""
        states, table = self._states, self._tables[number]
        for _ in range(copies):
            self._budget.spend(1 + len(table))
            before, table = table, table.copy()
            for state, worth in before.items():
                for after, gain, bonus, _ in states.join(state, at) if state != _DONE else ():
                    gain += worth
                    if after not in table or table[after] < gain:
                        table[after] = gain
                    if bonus is not None and (_DONE not in table or table[_DONE] < gain + bonus):
                        table[_DONE] = gain + bonus
        self._budget.spend(6 + len(table))
        done, top_gain = table.get(_DONE), self._top_gains[at + 1]
        kept = {} if done is None else {_DONE: done}
        for state, worth in table.items():
            carried = state != _DONE and states.carry(state, at + 1)
            if not carried or carried[1] > room:
                continue
            state, _, takes = carried
            if done is None or worth + min(takes, room) * top_gain + states.top_bonus > done:
                kept[state] = max(worth, kept.get(state, worth))
        if shift := max(kept.values(), default=0):
            kept = {state: worth - shift for state, worth in kept.items()}
        number = self._numbers.setdefault(frozenset(kept.items()), len(self._tables))
        if number == len(self._tables):
            self._tables.append(kept)
        return number, shift


class _Dealt(dict[int, int]):
    """What one deal makes of each table of a root, worked out when first asked for."""

    def __init__(self, tables: _Tables, *deal: int) -> None:
        self._tables, self._deal = tables, deal
        self.shifts: dict[int, int] = {}

    def __missing__(self, number: int) -> int:
        self[number], self.shifts[number] = self._tables.deal(number, *self._deal)
        return self[number]


def count_compound_hands(
    spec: CompoundSpec, counts: CompoundCounts, budget: Budget
) -> dict[Outcome | None, int]:
    """Count the hands by their outcome, or None for no meld. Raises OverBudget.

    Of several roots, none may have a score.
    """
    search = CompoundSearch(spec, [card_class for card_class, _ in counts], budget, dealt=True)
    roots = [_Tables(search, root) for root in range(len(spec.roots))]
    left = sum(copies for _, copies in counts)
    # By the room left in the hand, then by each root's table: the ways to each offset of worth.
    hands = {spec.hand: {tuple(root.start for root in roots): {0: 1}}}
    for at, (_, copies) in enumerate(counts):
        spent, left = budget.spent, left - copies
        after: dict[int, dict[tuple[int, ...], dict[int, int]]] = defaultdict(dict)
        for room, by_tables in hands.items():
            cost = sum(map(len, by_tables.values())) * (1 + spec.hand // 50) + 2 * len(by_tables)
            for dealt in range(max(room - left, 0), min(copies, room) + 1):
                budget.spend(cost + len(roots) * (2 + len(by_tables) // 8))
                deals = [_Dealt(root, at, dealt, room - dealt) for root in roots]
                _deal(by_tables, deals, math.comb(copies, dealt), after[room - dealt])
        hands = after
        # Tables merge as the classes run out, so later ones are reckoned at half of this one.
        budget.foresee((budget.spent - spent) * (len(counts) - at - 1) // 2)
    outcomes: dict[Outcome | None, int] = defaultdict(int)
    for tables, by_offset in hands[0].items():
        for offset, ways in by_offset.items():
            outcomes[(len(tables) - 1, offset) if tables[-1] == _FINISHED else None] += ways
    return dict(outcomes)


def _deal(
    hands: dict[tuple[int, ...], dict[int, int]],
    deals: list[_Dealt],
    choices: int,
    after: dict[tuple[int, ...], dict[int, int]],
) -> None:
    """Add to `after` what one deal, which can be made in `choices` ways, makes of these hands."""
    shifts = deals[0].shifts
    for before, by_offset in hands.items():
        tables = tuple(map(_Dealt.__getitem__, deals, before))
        if _FINISHED in tables:  # The melds that rank below it no longer matter.
            tables = tables[: tables.index(_FINISHED) + 1]
        target = after.setdefault(tables, {})
        shift = shifts[before[0]]
        for offset, ways in by_offset.items():
            offset = 0 if tables[0] == _NOTHING else offset + shift
            target[offset] = target.get(offset, 0) + ways * choices
