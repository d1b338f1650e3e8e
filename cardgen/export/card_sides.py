"""A deck's faces, turned the way that a target wants them."""

from collections.abc import Hashable, Sequence

from cardgen.export.plan import CardSides
from cardgen.layout.face_builder import FaceBuilder
from cardgen.layout.face_equality import FaceKeys
from cardgen.layout.rotation import turned
from cardgen.model.face import Face
from cardgen.model.game import Deck


def sides_of(deck: Deck, face_builder: FaceBuilder) -> list[CardSides]:
    """As the cards are printed. Backs that look alike are the very same face."""
    likeness = FaceKeys()
    backs: dict[Hashable, Face] = {}
    found = []
    for card in deck.cards:
        back = face_builder.back(card)
        found.append(
            CardSides(card, face_builder.front(card), backs.setdefault(likeness.key(back), back))
        )
    return found


def turned_over(sides: Sequence[CardSides], turn: int) -> list[CardSides]:
    """Each card turned as a whole: seen from behind, it turns the other way."""
    backs = {id(back): turned(back, -turn) for back in distinct_backs(sides)}
    return [CardSides(card, turned(front, turn), backs[id(back)]) for card, front, back in sides]


def distinct_backs(sides: Sequence[CardSides]) -> list[Face]:
    return list({id(side.back): side.back for side in sides}.values())
