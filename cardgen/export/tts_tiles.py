"""The images of tiles and two-sided tokens for Tabletop Simulator, which cuts their shapes."""

from dataclasses import replace
from typing import NamedTuple

from cardgen.export.image_grids import grid_dpi
from cardgen.export.plan import ExportPlan
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.card import Card
from cardgen.model.face import Face
from cardgen.model.game import Deck, Token
from cardgen.model.length import INCH, Size
from cardgen.model.piece_shape import TokenShape
from cardgen.render.raster import RasterSpec, pixels_of

_LEAST_PIXELS = 512  # Along the longer side, so that a small token is sharp from close by.


class TtsTile(NamedTuple):
    component: Card | Token
    shape: TokenShape
    size: Size  # Of its images, in points.
    front: str
    back: str


class TileImages:
    """Adds the images of tiles to an export. Sides that look alike share one."""

    def __init__(self, export: ExportPlan, face_builder: FaceBuilder) -> None:
        self._export, self._face_builder = export, face_builder
        self._names: dict[Face, str] = {}

    def deck_tiles(self, deck: Deck, stem: str) -> list[TtsTile]:
        stems = (f"{stem}.tile-{number}" for number in range(1, len(deck.cards) + 1))
        return [
            self.tile(card, deck.shape, own) for card, own in zip(deck.cards, stems, strict=True)
        ]

    def tile(self, component: Card | Token, shape: TokenShape, stem: str) -> TtsTile:
        front, back = self._face_builder.faces([component])
        # The game takes a hexagon from the middle of a square.
        size = Size(front.size.width, front.size.width) if shape == "hexagon" else front.size
        names = self._image(front, size, f"{stem}.png"), self._image(back, size, f"{stem}.back.png")
        return TtsTile(component, shape, size, *names)

    def _image(self, face: Face, size: Size, name: str) -> str:
        if face not in self._names:
            dpi = max(grid_dpi(size, 1, 1), _LEAST_PIXELS * INCH / max(size))
            spec = RasterSpec((replace(face, cut=None),), dpi, pixels_of(size, dpi))
            self._names[face] = self._export.add_image(spec, name)
        return self._names[face]
