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


def with_faces(cards: Sequence[Card], face_builder: FaceBuilder, backs: bool) -> _CardFaces:
    return [(card, pair_of(card, face_builder, backs)) for card in cards]


def surplus(cards: _CardFaces, others: _CardFaces) -> list[Copies]:
    """The copies of `cards` that `others` lacks. Cards that look alike are alike."""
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
