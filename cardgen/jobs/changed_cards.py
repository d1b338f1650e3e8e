"""The cards to print, and to take out, to bring an older printed deck up to date."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from cardgen.imposition.card_sheets import FacePair
from cardgen.layout.face_builder import FaceBuilder
from cardgen.layout.face_equality import FaceKeys
from cardgen.model.card import Card

_Looks = list[tuple[Card, Hashable]]


class Copies(NamedTuple):
    card: Card
    copies: int


def pair_of(card: Card, face_builder: FaceBuilder, backs: bool) -> FacePair:
    return FacePair(face_builder.front(card), face_builder.back(card) if backs else None)


def changed_cards(
    old: Sequence[Card],
    old_builder: FaceBuilder,
    new: Sequence[Card],
    new_builder: FaceBuilder,
    backs: bool,
) -> tuple[list[Copies], list[Copies]]:
    """The new cards to print, and the old ones to take out. Cards that look alike are alike."""
    likeness = FaceKeys()

    def look(card: Card, face_builder: FaceBuilder) -> Hashable:
        return tuple(face and likeness.key(face) for face in pair_of(card, face_builder, backs))

    before = [(card, look(card, old_builder)) for card in old]
    after = [(card, look(card, new_builder)) for card in new]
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
