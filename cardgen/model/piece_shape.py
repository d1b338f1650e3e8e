"""The shapes that tokens and tiles are cut to."""

import math
from typing import Literal

from cardgen.model import outline
from cardgen.model.face import Outline
from cardgen.model.length import Rect, Size

TokenShape = Literal["circle", "square", "hexagon", "rectangle"]
DeckShape = Literal["rectangle", "hexagon", "circle"]

HEXAGON_HEIGHT = math.sqrt(3) / 2  # From side to side, as a share of that from point to point.


def size_of(shape: TokenShape, width: float) -> Size:
    """The box around a regular shape. A hexagon's points are to the left and right."""
    return Size(width, width * (HEXAGON_HEIGHT if shape == "hexagon" else 1))


def cut_of(shape: TokenShape, size: Size) -> Outline:
    curved = {"circle": outline.ellipse, "hexagon": outline.hexagon}
    return curved.get(shape, outline.rectangle)(Rect(0, 0, *size))
