"""A deck's faces, turned the way that a target wants them."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.layout.face_builder import FaceBuilder
from cardgen.layout.rotation import turned
from cardgen.model.card import Card
from cardgen.model.face import Face
from cardgen.model.game import Deck


class CardSides(NamedTuple):
    card: Card
    front: Face
    back: Face


def sides_of(deck: Deck, builder: FaceBuilder) -> list[CardSides]:
    """Each card of a deck with its front and back, as they are printed."""
    return [CardSides(card, builder.front(card), builder.back(card)) for card in deck.cards]


def turned_over(sides: Sequence[CardSides], turn: int) -> list[CardSides]:
    """Rotate cards by a quarter turn. Seen from behind, a card turns the other way."""
    backs = {back: turned(back, -turn) for back in distinct_backs(sides)}
    return [CardSides(card, turned(front, turn), backs[back]) for card, front, back in sides]


def distinct_backs(sides: Sequence[CardSides]) -> list[Face]:
    return list(dict.fromkeys(side.back for side in sides))
