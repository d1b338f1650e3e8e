"""Shaped text: the glyphs that a font gives for some letters, and the text that they stand for."""

from dataclasses import dataclass
from typing import NamedTuple


class Glyph(NamedTuple):
    id: int  # In its font.
    x: float = 0.0  # In ems, right of the start of its cluster.
    y: float = 0.0  # In ems, above the baseline.


class Cluster(NamedTuple):
    """The least text that has glyphs of its own: a letter with its marks, or a ligature."""

    text: str
    advance: float  # In ems, with kerning and tracking.
    glyphs: tuple[Glyph, ...]


@dataclass(eq=False, slots=True)
class ShapedText:
    """A word, or a part of one, in one font and direction. Never change one.

    It equals only itself, so that a painter finds a word that it has met at no cost.
    """

    clusters: tuple[Cluster, ...]  # From left to right.
    width: float  # In ems.
    right_to_left: bool = False
    _digest: str = ""

    @property
    def digest(self) -> str:
        """The same for words that look alike."""
        if not self._digest:
            self._digest = repr((self.clusters, self.right_to_left))
        return self._digest
