"""Check that some hand can make each meld, at each size it scores, and that no card is useless."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.model.card import Card
from cardgen.model.diagnostic import Diagnostic, error, warning
from cardgen.model.english import counted, listed
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import Deck
from cardgen.model.game_budget import ODDS
from cardgen.model.limits import past_limit
from cardgen.model.meld import Meld, Range, Ranking, Score
from cardgen.rules.budget import CARD_STEPS, Budget, Effort, OverBudget
from cardgen.rules.card_filter import range_text
from cardgen.rules.melds.card_classes import MeldSpec, Pool, classify, count_classes
from cardgen.rules.melds.evaluate import best_of_deck
from cardgen.rules.melds.explanations import why_useless
from cardgen.rules.melds.search import find_best, groups_of, pool_of

# A field that marks the cards still to be found a meld. No game has this id.
_DOUBTED = "(doubted)"


@frozen_dataclass
class MeldFinding:
    id: str
    feasible: bool
    example: tuple[tuple[Card, str | None], ...] = ()  # A best meld: each card and its slot.
    score: int | float = 0


def check_melds(
    deck: Deck, melds: Sequence[Meld], problems: list[Diagnostic], effort: Effort
) -> Iterator[MeldFinding]:
    """A finding for each meld of one deck, but for any that is too large to search.

    Raises InputError past the game's budget.
    """
    slotted = any(meld.slots for meld in melds)
    unused = list(deck.cards) if slotted else []
    for meld in melds:
        budget = Budget(effort.search_steps)
        try:
            finding = _check_meld(deck, meld, budget, problems)
            unused = _unused(deck, meld, unused, budget) if finding.feasible else []
            yield finding
        except OverBudget:
            unused = []
            problems.append(too_large(meld, effort))
        ODDS.spend(budget.spent + 2 * CARD_STEPS * len(deck.cards), meld.span)
    for card in unused:
        causes = listed(f'for "{meld.id}" it {why_useless(meld, card)}' for meld in melds)
        message, hint = f'no meld can use "{card.name}"', f"{causes}; change the card or the meld"
        problems.append(warning("unused-card", message, card.span_of("type"), hint))


def too_large(meld: Meld | Ranking, effort: Effort) -> Diagnostic:
    kind = "meld" if isinstance(meld, Meld) else "ranking"
    what = f'the {kind} "{meld.id}" has too many ways to be made'
    hint = 'give it a smaller "hand", or a "size" with a max'
    return past_limit(what, f"{effort.search_steps:,} steps of search", meld.span, hint)


def _check_meld(deck: Deck, meld: Meld, budget: Budget, problems: list[Diagnostic]) -> MeldFinding:
    hand = meld.hand or deck.count
    best = best_of_deck(meld, deck.cards, hand, budget)
    if best is None:
        from cardgen.rules.melds.compound_explanations import why_impossible

        cause = why_impossible(meld, deck.cards, budget)
        message = f'no hand can make the meld "{meld.id}": it {cause}'
        hint = f'ask less of the meld, or add cards to the deck "{deck.id}"'
        problems.append(error("impossible-meld", message, meld.span, hint))
        return MeldFinding(meld.id, False)
    for size in _unreachable_sizes(deck, meld, hand, budget):
        problems.append(_unreachable(deck, meld, size, budget))
    return MeldFinding(meld.id, True, tuple(zip(best.cards, best.fills, strict=True)), best.score)


def _unreachable_sizes(deck: Deck, meld: Meld, hand: int, budget: Budget) -> Iterator[int]:
    if not meld.score or not meld.score.by_size:
        return
    scoreless = replace(meld, score=Score())
    spec, class_counts = count_classes(scoreless, deck.cards, hand)
    pool = pool_of(spec, class_counts)
    for size in meld.score.by_size:
        if not spec.least <= size <= spec.most:
            yield size
        elif meld.is_compound:
            sized = replace(scoreless, size=Range(size, size))
            if not best_of_deck(sized, deck.cards, hand, budget):
                yield size
        elif not find_best(spec._replace(least=size, most=size), pool, budget):
            yield size


def _unreachable(deck: Deck, meld: Meld, size: int, budget: Budget) -> Diagnostic:
    from cardgen.rules.melds.compound_explanations import why_impossible

    if size > 0 and meld.size.holds(size):
        cause = f"that {why_impossible(replace(meld, size=Range(size, size)), deck.cards, budget)}"
    else:
        cause = f"its size is {range_text(meld.size)}"
    what = f'the meld "{meld.id}" scores {counted(size, "card")}'
    span = meld.spans.get("by_size") or meld.spans.get("score") or meld.span
    hint = f"take {size} out of by_size, or change the meld or the deck"
    return warning("unreachable-size", f"{what}, which no hand can make: {cause}", span, hint)


def _unused(deck: Deck, meld: Meld, cards: list[Card], budget: Budget) -> list[Card]:
    """Those of `cards` that are in no legal meld: each search scores only those still in doubt."""
    if not cards:
        return []
    if meld.is_compound:
        return _unused_by_compound(deck, meld, cards, budget)
    scoreless, hand = replace(meld, score=Score()), meld.hand or deck.count
    spec, class_counts = count_classes(scoreless, deck.cards, hand)
    classes = classify(scoreless, cards, hand)[1]
    doubted = set(classes)
    for pool in _subpools(spec, pool_of(spec, class_counts)):
        while not doubted.isdisjoint(pool):
            budget.spend(len(pool))
            marked = [card_class._replace(worth=1) for card_class in pool if card_class in doubted]
            found = find_best(spec, marked + [c for c in pool if c not in doubted], budget)
            if not found or not found[0]:
                break
            doubted -= {card_class._replace(worth=0) for card_class in found[1]}
    return [card for card, card_class in zip(cards, classes, strict=True) if card_class in doubted]


def _unused_by_compound(deck: Deck, meld: Meld, cards: list[Card], budget: Budget) -> list[Card]:
    from cardgen.rules.melds.compound_spec import compile_melds

    hand = meld.hand or deck.count
    classes = compile_melds([replace(meld, score=Score())], deck.cards, hand, budget).classes
    class_of = dict(zip(map(id, deck.cards), classes, strict=True))
    doubted = {class_of[id(card)] for card in cards}
    while doubted:
        marked = [
            replace(card, fields={**card.fields, _DOUBTED: card_class in doubted})
            for card, card_class in zip(deck.cards, classes, strict=True)
        ]
        found = best_of_deck(replace(meld, score=Score(_DOUBTED)), marked, hand, budget)
        if not found or not found.score:
            break
        laid = set(map(id, found.cards))
        doubted -= {c for card, c in zip(marked, classes, strict=True) if id(card) in laid}
    return [card for card in cards if class_of[id(card)] in doubted]


def _subpools(spec: MeldSpec, pool: Pool) -> Iterator[Pool]:
    """Small parts of a pool, such that every meld lies within one of them."""
    for group in groups_of(spec, pool):
        wilds = [card_class for card_class in group if card_class.wild]
        stretches: dict[int, Pool] = {}
        for card_class in group:
            if not card_class.wild:
                stretches.setdefault(card_class.rank // spec.most, []).append(card_class)
        for index, stretch in stretches.items() or [(0, [])]:
            yield stretch + stretches.get(index + 1, []) + wilds
