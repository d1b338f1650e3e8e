"""A tuck box, and the size that its cards give it."""

from collections.abc import Mapping
from dataclasses import field
from typing import ClassVar, NamedTuple

from cardgen.model.card import Crop
from cardgen.model.diagnostic import Span
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.length import MM, Size

_CLEARANCE = 2 * MM  # In each direction. The card stock and the flaps inside take some of it.
_SLEEVE = Size(2.5 * MM, 5 * MM)  # What one adds to a card: a poker card's is about 66 × 94 mm.
_SLEEVE_THICKNESS = 0.21 * MM
# A smaller box has no room for its title, or for a flap to glue.
_LEAST_SIDE, _LEAST_DEPTH = 40 * MM, 8 * MM


class BoxSize(NamedTuple):
    """From fold to fold, as the box stands with its front towards you."""

    width: float
    height: float
    depth: float

    def __str__(self) -> str:
        return " × ".join(f"{round(side / MM, 1):g}" for side in self) + " mm"


@frozen_dataclass
class Box:
    kind: ClassVar[str] = "box"
    two_sided: ClassVar[bool] = False
    count: ClassVar[int] = 1
    shape: ClassVar[str] = "rectangle"  # Of its face, which is its net with a margin.

    cards: int  # How many it holds.
    card_size: Size  # Upright, and large enough for a card of any deck.
    card_thickness: float = 0.32 * MM  # Without a sleeve.
    sleeves: bool = False
    name: str = "Tuck box"
    icon: str | None = None
    color: str | None = None
    art: str | None = None
    crop: Crop | None = None
    text: str | None = None  # For its back.
    span: Span | None = field(default=None, compare=False)
    spans: Mapping[str, Span] = field(default_factory=dict, compare=False)

    @property
    def size(self) -> BoxSize:
        width, height = (
            max(side + sleeve * self.sleeves + _CLEARANCE, _LEAST_SIDE)
            for side, sleeve in zip(self.card_size, _SLEEVE, strict=True)
        )
        stack = self.cards * (self.card_thickness + _SLEEVE_THICKNESS * self.sleeves)
        return BoxSize(width, height, max(stack + _CLEARANCE, _LEAST_DEPTH))
