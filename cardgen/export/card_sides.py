"""A deck's faces, turned the way that a target wants them."""

from collections.abc import Hashable, Sequence

from cardgen.export.plan import Sides
from cardgen.layout.face_builder import Typesetter
from cardgen.layout.face_equality import Likeness
from cardgen.layout.rotation import turned
from cardgen.model.face import Face
from cardgen.model.game import Deck


def sides_of(deck: Deck, typesetter: Typesetter) -> list[Sides]:
    """As the cards are printed. Backs that look alike are the very same face."""
    likeness = Likeness()
    backs: dict[Hashable, Face] = {}
    found = []
    for card in deck.cards:
        back = typesetter.back(card)
        found.append(
            Sides(card, typesetter.front(card), backs.setdefault(likeness.key(back), back))
        )
    return found


def turned_over(sides: Sequence[Sides], turn: int) -> list[Sides]:
    """Each card turned as a whole: seen from behind, it turns the other way."""
    backs = {id(back): turned(back, -turn) for back in distinct_backs(sides)}
    return [Sides(card, turned(front, turn), backs[id(back)]) for card, front, back in sides]


def distinct_backs(sides: Sequence[Sides]) -> list[Face]:
    return list({id(side.back): side.back for side in sides}.values())
