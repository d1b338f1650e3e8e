"""Explain in a designer's words why some cards are no compound meld, or a deck can make none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.model.card import Card
from cardgen.model.english import counted, listed, quoted
from cardgen.model.meld import Meld, MeldGroup, Range, Score
from cardgen.rules.budget import Budget
from cardgen.rules.card_filter import range_text
from cardgen.rules.composition import copies, total
from cardgen.rules.melds import explanations
from cardgen.rules.melds.best_cards import best_cards
from cardgen.rules.melds.compound_spec import least_cards


def why_impossible(meld: Meld, cards: Sequence[Card], budget: Budget) -> str:
    """Why no hand from a deck holds a meld of any kind, as a clause to follow its name."""
    hand = meld.hand or copies(cards)

    def possible(part: Meld) -> bool:
        return best_cards(replace(part, score=Score()), cards, hand, budget) is not None

    simple = meld.simplified()
    if not meld.is_compound or not possible(simple):
        return explanations.why_impossible(simple, cards, budget)
    least = least_cards(meld, copies(cards))
    needs = f"needs {counted(least, 'card')}"
    if least > hand:
        holder = "a hand holds" if meld.hand else "the deck has"
        return f"{needs} for its groups, but {holder} {hand}"
    if meld.size.max is not None and least > meld.size.max:
        return f"{needs} for its groups, but its size is {range_text(meld.size)}"
    for group in meld.groups:
        if group.count.min and not any(map(possible, group.melds)):
            first = replace(group.melds[0], hand=meld.hand)
            cause = f"{quoted(first.id)} {why_impossible(first, cards, budget)}"
            return f"needs {_group_text(group)}, but {cause}"
    for wording, part in _single_keys(meld):
        if possible(replace(part, size=meld.size)):
            continue
        if part.groups:
            return f"needs {wording}, and no hand has the cards for that, using each only once"
        if part.total:
            sized = f"{range_text(meld.size)} card{'s' * ((meld.size.max or least) != 1)}"
            return f"needs {sized} {wording}, and no hand has them"
        return f"{needs} {wording}, the deck has at most {_most(part, cards, least, budget)}"
    return f"{needs}, and none in the deck satisfy its {explanations.keys_text(meld)} together"


def why_illegal(meld: Meld, cards: Sequence[Card]) -> str:
    """Why cards are no legal meld of any kind, as a clause that starts with its own subject."""
    size, singles, budget = len(cards), [replace(card, count=1) for card in cards], Budget()
    simple = meld.simplified()
    fits = size and meld.size.holds(size) and size <= (meld.hand or size)
    if not meld.is_compound or not fits or _most(simple, singles, size, budget) < size:
        return explanations.why_illegal(simple, cards)
    for wording, part in _single_keys(meld):
        if (most := _most(part, singles, size, budget)) == size:
            continue
        if part.groups:
            return f"its cards don't divide into {wording}"
        if part.total:
            found = total(singles, part.total.sum)
            return f"it needs cards {wording}, and these come to {found}"
        return f"it needs all {size} cards {wording}, and has only {most}"
    return f"its cards don't satisfy its {explanations.keys_text(meld)} together"


def _most(meld: Meld, cards: Sequence[Card], hand: int, budget: Budget) -> int:
    """The most cards, up to `hand`, in a legal meld."""
    found = best_cards(meld.scored_by_size(), cards, hand, budget)
    return len(found.cards) if found else 0


def _single_keys(meld: Meld) -> Iterator[tuple[str, Meld]]:
    """Each compound key in words, with a meld that has only that key."""
    loose = replace(meld.simplified(), size=Range(1), slots={}, same=None, run=None)
    for key in meld.different:
        yield f"each with a different {key}", replace(loose, different=(key,))
    if meld.also or meld.wrap:
        yield (
            f"in a run of {meld.run}",
            replace(loose, run=meld.run, also=meld.also, wrap=meld.wrap),
        )
    if meld.total:
        wanted = f"with a total {meld.total.sum} of {range_text(meld.total.bounds)}"
        yield wanted, replace(loose, total=meld.total)
    if meld.groups:
        yield listed(map(_group_text, meld.groups)), replace(loose, groups=meld.groups)


def _group_text(group: MeldGroup) -> str:
    return f"{range_text(group.count)} {listed(map(quoted, group.ids), 'or')}"
