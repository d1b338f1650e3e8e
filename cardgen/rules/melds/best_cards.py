"""Choose the cards of the best meld, by the search that suits its keys."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.model.card import Card
from cardgen.model.meld import Meld
from cardgen.rules.budget import Budget
from cardgen.rules.melds.card_classes import classify, slot_ids
from cardgen.rules.melds.search import find_best
from cardgen.rules.melds.slot_matching import slots_filled


class LaidGroup(NamedTuple):
    meld: str  # Its id.
    cards: tuple[Card, ...]


class BestCards(NamedTuple):
    score: int | float
    cards: tuple[Card, ...]  # Group by group, where the meld has groups.
    fills: tuple[str | None, ...]  # The slot of each card; None where the meld has no slots.
    groups: tuple[LaidGroup, ...] = ()


def best_cards(
    meld: Meld,
    cards: Sequence[Card],
    hand: int,
    budget: Budget,
    copies: Sequence[int] | None = None,
) -> BestCards | None:
    """The highest-scoring meld of at most `hand` cards. Raises OverBudget.

    `copies` says how many there are of each card, in place of its own count.
    """
    copies = [card.count for card in cards] if copies is None else copies
    return (_compound if meld.is_compound else _simple)(meld, cards, copies, hand, budget)


def _simple(
    meld: Meld, cards: Sequence[Card], copies: Sequence[int], hand: int, budget: Budget
) -> BestCards | None:
    spec, classes = classify(meld, cards, hand)
    each = zip(cards, classes, copies, strict=True)
    held = [(card, c) for card, c, count in each for _ in range(min(count, spec.most))]
    found = find_best(spec, sorted((c for _, c in held if c.slots), reverse=True), budget)
    if found is None:
        return None
    wanted = Counter(found[1])
    chosen = []
    for card, card_class in held:
        if wanted[card_class]:
            wanted[card_class] -= 1
            chosen.append((card, card_class))
    laid, pool = zip(*chosen, strict=True)
    ids = slot_ids(meld)
    fills = [ids[slot] for slot in slots_filled(spec, [*pool])] if ids else [None] * len(laid)
    return BestCards(spec.score(found[0]), laid, tuple(fills))


def _compound(
    meld: Meld, cards: Sequence[Card], copies: Sequence[int], hand: int, budget: Budget
) -> BestCards | None:
    from cardgen.rules.melds.compound_search import CompoundSearch, steps_of
    from cardgen.rules.melds.compound_spec import CompoundClass, compile_melds, count_in_order

    spec, classes, melds = compile_melds([meld], cards, hand, budget)
    most = spec.parts[-1].most
    alike: dict[CompoundClass, list[int]] = {}
    for index, (card_class, count) in enumerate(zip(classes, copies, strict=True)):
        indexes = alike.setdefault(card_class, [])
        indexes += [index] * min(count, most - len(indexes))
    # High cards tend to score most, and a good meld found early rules out most others.
    order = [card_class for card_class, _ in reversed(count_in_order(classes, cards))]
    order.sort(key=lambda card_class: not any(view and view.wild for view in card_class))
    held = [index for card_class in order for index in alike[card_class]]
    positions = [at for at, card_class in enumerate(order) for _ in alike[card_class]]
    search = CompoundSearch(spec, order, budget, dealt=len(held) <= hand)
    found = search.best(positions)
    if found is None:
        return None

    def in_order(places: Sequence[int]) -> tuple[Card, ...]:
        return tuple(cards[index] for index in sorted(held[place] for place in places))

    parts = sorted(search.groups(positions, found[1]), key=lambda g: min(held[n] for n in g[1]))
    groups = tuple(LaidGroup(melds[part].id, in_order(places)) for part, places in parts)
    laid = tuple(card for group in groups for card in group.cards)
    laid = laid or in_order([link.card for link in steps_of(found[1])])
    # Which slot a card fills depends on no other key.
    slots_only = replace(meld.simplified(), same=None, run=None, score=None)
    slotted = _simple(slots_only, laid, [1] * len(laid), hand, budget) if meld.slots else None
    fills = slotted.fills if slotted else (None,) * len(laid)
    return BestCards(spec.score(found[0]), laid, fills, groups)
