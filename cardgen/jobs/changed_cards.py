"""The cards to print, and to take out, to bring an older printed deck up to date."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.imposition.card_sheets import FacePair
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.card import Card
from cardgen.model.face import Face
from cardgen.model.game import Component, Game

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


def changed_beside_cards(
    game: Game, face_builder: FaceBuilder, before: Game, old_builder: FaceBuilder
) -> list[Component]:
    """The tokens, boards and box that look different, or of which more copies are needed."""
    stock: Counter[tuple[Face, ...]] = Counter()
    for old in _beside_cards(before):
        stock[tuple(old_builder.faces([old]))] += old.count
    changed = []
    for new in _beside_cards(game):
        faces = tuple(face_builder.faces([new]))
        stock[faces] -= new.count
        if stock[faces] < 0:
            changed.append(new)
    return changed


def _beside_cards(game: Game) -> list[Component]:
    return [component for component in game.components() if not isinstance(component, Card)]
