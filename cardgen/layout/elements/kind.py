"""The interface of an element kind: what it declares, is given to draw with, and returns."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import field
from typing import Any, NamedTuple

from cardgen.files.artwork import Artwork
from cardgen.layout.faults import Fault
from cardgen.layout.symbols import Symbols
from cardgen.layout.values import Length, Parser
from cardgen.model.face import Item
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.length import Rect
from cardgen.model.print_settings import MOST_BLEED
from cardgen.text.fonts import FontSet
from cardgen.text.shaping import TextMeasurer

Values = Mapping[str, Any]  # An element's keys, parsed. Those that it doesn't give are absent.


class StyleCache(dict[Hashable, Any]):
    """Cache of what follows from an element's keys alone, whatever text or icon it shows.

    Its `Values` hold it as "style". It equals only itself, so it also serves as a key for those
    values. Store nothing in it that depends on the element's content.
    """

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


class DrawResult(NamedTuple):
    items: Sequence[Item] = ()
    faults: Sequence[Fault] = ()
    extent: Rect | None = None  # What it covers, where that is less than its box.
    shrink: float = 0.0  # The points of size that its text gave up; infinite where it doesn't fit.
    steps: int = 0  # Of an outline that it made up, which may be long.


@frozen_dataclass
class DrawContext:
    """What elements draw with: a face's size, and the fonts and pictures of its game."""

    trim: Rect
    unit: float  # The length "1u": a millimetre on a poker card.
    ink: str
    fonts: FontSet
    picture: Callable[[str], "Artwork | Fault"]
    symbols: Symbols
    picture_bleed: float | None = None  # In pictures that fill the face; None to go by their shape.
    is_back: bool = False
    is_tile: bool = False  # Whether it is cut to a hexagon or a circle inside `trim`.
    measurers: dict[tuple[str, float], TextMeasurer] = field(default_factory=dict)

    def points(self, length: Length | None, box: Rect, default: float = 0.0) -> float:
        """Convert a length that isn't a position. Percentages are of the box's shorter side."""
        return length.of(min(box.width, box.height), self.unit) if length else default

    def bled(self, box: Rect) -> Rect:
        """`box`, with each side that lies on the trim moved out through the bleed."""
        trim, far = self.trim, self.trim.grown(MOST_BLEED + 2)
        return Rect.between(
            min(box.x, far.x) if box.x < 0.01 else box.x,
            min(box.y, far.y) if box.y < 0.01 else box.y,
            max(box.right, far.right) if box.right > trim.right - 0.01 else box.right,
            max(box.bottom, far.bottom) if box.bottom > trim.bottom - 0.01 else box.bottom,
        )


class ElementKind(NamedTuple):
    name: str
    markers: tuple[str, ...]
    keys: Mapping[str, Parser]
    draw: Callable[[Values, Rect, DrawContext], DrawResult]
