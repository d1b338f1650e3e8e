"""The cards to print, and to take out, to bring an older printed deck up to date."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from cardgen.layout.likeness import Likeness
from cardgen.layout.typesetter import Typesetter
from cardgen.model.card import Card
from cardgen.sheets.cards import Pair


class Copies(NamedTuple):
    card: Card
    copies: int


def pair_of(card: Card, typesetter: Typesetter, backs: bool) -> Pair:
    return Pair(typesetter.front(card), typesetter.back(card) if backs else None)


def reprints(
    old: Sequence[Card],
    old_setter: Typesetter,
    new: Sequence[Card],
    new_setter: Typesetter,
    backs: bool,
) -> tuple[list[Copies], list[Copies]]:
    """The new cards to print, and the old ones to take out. Cards that look alike are alike."""
    likeness = Likeness()

    def looks(typesetter: Typesetter) -> Callable[[Card], Hashable]:
        return lambda card: tuple(
            face and likeness.key(face) for face in pair_of(card, typesetter, backs)
        )

    before, after = list(map(looks(old_setter), old)), list(map(looks(new_setter), new))
    return _beyond(new, after, old, before), _beyond(old, before, new, after)


def _beyond(
    cards: Sequence[Card],
    looks: list[Hashable],
    others: Sequence[Card],
    their_looks: list[Hashable],
) -> list[Copies]:
    stock: Counter[Hashable] = Counter()
    for card, look in zip(others, their_looks, strict=True):
        stock[look] += card.count
    extra = []
    for card, look in zip(cards, looks, strict=True):
        covered = min(card.count, stock[look])
        stock[look] -= covered
        if card.count > covered:
            extra.append(Copies(card, card.count - covered))
    return extra
