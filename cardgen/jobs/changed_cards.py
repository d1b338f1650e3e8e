"""The cards to print, and to take out, to bring an older printed deck up to date."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.imposition.card_sheets import FacePair
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.card import Card

_CardFaces = list[tuple[Card, FacePair]]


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
    before = [(card, pair_of(card, old_builder, backs)) for card in old]
    after = [(card, pair_of(card, new_builder, backs)) for card in new]
    return _surplus(after, before), _surplus(before, after)


def _surplus(cards: _CardFaces, others: _CardFaces) -> list[Copies]:
    stock: Counter[FacePair] = Counter()
    for card, faces in others:
        stock[faces] += card.count
    extra = []
    for card, faces in cards:
        covered = min(card.count, stock[faces])
        stock[faces] -= covered
        if card.count > covered:
            extra.append(Copies(card, card.count - covered))
    return extra
