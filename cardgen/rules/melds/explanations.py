"""Explain in a designer's words why some cards are no simple meld, or a deck can make none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.model.card import Card
from cardgen.model.english import counted, listed
from cardgen.model.meld import Meld, Range
from cardgen.rules.budget import Budget
from cardgen.rules.card_filter import matches, range_text, values_of, where_text
from cardgen.rules.composition import copies, select
from cardgen.rules.melds import card_classes
from cardgen.rules.melds.card_classes import classify, count_bounds, count_classes
from cardgen.rules.melds.search import largest, pool_of
from cardgen.rules.melds.slot_matching import unfillable_slots


def why_impossible(meld: Meld, cards: Sequence[Card], budget: Budget) -> str:
    """Why no hand from a deck holds a meld, as a clause to follow its name."""
    deck = copies(cards)
    least = classify(meld, (), deck)[0].least
    needs = f"needs {counted(least, 'card')}"
    if meld.hand is not None and least > meld.hand:
        return f"{needs}, but a hand holds {meld.hand}"
    if meld.size.max is not None and least > meld.size.max:
        return f"{needs} to fill its slots, but its size is {range_text(meld.size)}"
    room = sum(count_bounds(slot, least)[1] for slot in meld.slots.values())
    if meld.slots and least > room:
        return f"{needs}, but its slots hold {room}"
    allowed = copies(select(cards, meld.where))
    shortage = _unmet_demand(meld, cards, least, "the deck has")
    if least > allowed and not (shortage and allowed == deck):
        which = f" with {where_text(meld.where)}" if meld.where else ""
        return f"{needs}{which}, the deck has {allowed}"
    if shortage:
        return shortage
    for wording, most in _limits(meld, cards, least, budget):
        if most < least:
            return f"{needs} {wording}, the deck has at most {most}"
    return f"{needs}, and none in the deck satisfy its {keys_text(meld)} together"


def why_illegal(meld: Meld, cards: Sequence[Card]) -> str:
    """Why cards are no legal meld, as a clause that starts with its own subject."""
    size = len(cards)
    if not size or not meld.size.holds(size):
        return f"it has {counted(size, 'card')}, and needs {range_text(meld.size)}"
    if meld.hand is not None and size > meld.hand:
        return f"it has {counted(size, 'card')}, but a hand holds {meld.hand}"
    for card, card_class in zip(cards, classify(meld, cards, size)[1], strict=True):
        if not card_class.slots:
            return f'"{card.name}" {why_useless(meld, card)}'
    singles = [replace(card, count=1) for card in cards]
    if shortage := _unmet_demand(meld, singles, size, "these cards have"):
        return f"it {shortage}"
    for wording, most in _limits(meld, singles, size, Budget()):
        if most < size:
            return f"it needs all {size} cards {wording}, and has only {most}"
    return f"its cards don't satisfy its {keys_text(meld)} together"


def why_useless(meld: Meld, card: Card) -> str:
    """Why a card is in no legal meld, as a clause to follow its name."""
    if not matches(card, meld.where):
        return f"doesn't have {where_text(meld.where)}"
    if meld.wild is None or not matches(card, meld.wild):
        slots = [meld.slots[kind] for kind in card.types if kind in meld.slots]
        if meld.slots and not any(count_bounds(slot, 1)[1] for slot in slots):
            if not card.types:
                return "has no type, and so no slot"
            return f"has no slot for {listed(card.types, 'or')}"
        for key in (*meld.same_keys, *meld.different):
            if not card_classes.key_values(meld, card, key):
                return f"has no {key}"
        if meld.run and not values_of(card, meld.run):
            return f"has no {meld.run}"
    return "goes with no other cards that complete it"


def _unmet_demand(meld: Meld, cards: Sequence[Card], size: int, have: str) -> str:
    hand = max(size, classify(meld, (), size)[0].least)
    slots_only = replace(meld, size=Range(1), same=None, run=None)
    spec, class_counts = count_classes(slots_only, cards, hand)
    ids = card_classes.slot_ids(meld)
    alone = ([slot] for slot, demand in enumerate(spec.demands) if demand)
    for slots in (*alone, unfillable_slots(spec, pool_of(spec, class_counts))):
        supply = sum(count for c, count in class_counts if set(slots) & set(c.slots))
        if supply < sum(spec.demands[slot] for slot in slots):
            wanted = listed(f"{spec.demands[slot]} {ids[slot]}" for slot in slots)
            which = f" with {where_text(meld.where)}" if meld.where else ""
            shared = " between them, and a card fills only one slot" if len(slots) > 1 else ""
            return f"needs {wanted}{which}, {have} {supply}{shared}"
    return ""


def _limits(
    meld: Meld, cards: Sequence[Card], size: int, budget: Budget
) -> Iterator[tuple[str, int]]:
    """Each key alone and then `same` with `run`, and the most cards up to `size` that obey it."""
    loose = replace(meld, size=Range(1), slots={}, same=None, run=None)
    caps = {slot: Range(None, bounds.max) for slot, bounds in meld.slots.items()}
    same, run = f"with the same {listed(meld.same_keys)}", f"in a run of {meld.run}"
    for applies, wording, part in (
        (meld.slots, "in slots of their own types", replace(loose, slots=caps)),
        (meld.same, same, replace(loose, same=meld.same)),
        (meld.run, run, replace(loose, run=meld.run)),
        (meld.same and meld.run, f"{run} {same}", replace(loose, same=meld.same, run=meld.run)),
    ):
        if applies:
            spec, class_counts = count_classes(part, cards, size)
            yield wording, largest(spec, pool_of(spec, class_counts), budget)


def keys_text(meld: Meld) -> str:
    keys = "size", "slots", "same", "different", "run", "total", "groups"
    return listed((f'"{key}"' for key in keys if getattr(meld, key)), most=len(keys))
