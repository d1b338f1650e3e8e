"""The cards to print, and to take out, to bring an older printed deck up to date."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from cardgen.imposition.card_sheets import Pair
from cardgen.layout.face_builder import Typesetter
from cardgen.layout.face_equality import Likeness
from cardgen.model.card import Card

_Looks = list[tuple[Card, Hashable]]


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

    def look(card: Card, typesetter: Typesetter) -> Hashable:
        return tuple(face and likeness.key(face) for face in pair_of(card, typesetter, backs))

    before = [(card, look(card, old_setter)) for card in old]
    after = [(card, look(card, new_setter)) for card in new]
    return _beyond(after, before), _beyond(before, after)


def _beyond(cards: _Looks, others: _Looks) -> list[Copies]:
    stock: Counter[Hashable] = Counter()
    for card, look in others:
        stock[look] += card.count
    extra = []
    for card, look in cards:
        covered = min(card.count, stock[look])
        stock[look] -= covered
        if card.count > covered:
            extra.append(Copies(card, card.count - covered))
    return extra
