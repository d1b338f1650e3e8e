"""Faces with nothing see-through on them.

Where something is see-through, a picture of that patch takes its place, and of all that lies under
it. The rest stays as it is, so text keeps its outlines unless something see-through covers it.
"""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from cardgen.files.pictures import encoded_picture
from cardgen.model import outline
from cardgen.model.face import Face, Group, ImageFile, Item, Leaf, Picture, Shape, TextRun, leaves
from cardgen.model.length import INCH, Rect, Size
from cardgen.render.bounds import item_bounds, overlap
from cardgen.render.pdf_images import KEPT_DPI
from cardgen.render.raster import RasterSpec, raster_spec

_SHARP_DPI = 600


class Flattener:
    """Flattens faces, and keeps a `RasterSpec` for each distinct picture on them."""

    def __init__(self, bleed: float) -> None:
        self._bleed = bleed
        self._groups: dict[str, Group] = {}
        self._specs: dict[ImageFile, RasterSpec] = {}
        self._widest: dict[ImageFile, float] = {}

    def flat(self, face: Face) -> Face:
        page = Rect(0, 0, *face.size).grown(self._bleed)
        items = [(leaf, overlap(box, page)) for leaf, box in item_bounds(face.parts)]
        solid = [not _is_translucent(leaf) for leaf, _ in items]
        shown = {at: box for at, (_, box) in enumerate(items) if box and not solid[at]}
        last = max(shown, default=len(items))
        parts = self._kept(face.parts, (keep and at < last for at, keep in enumerate(solid)))
        if shown:
            area = Rect.around(shown.values())
            near = (at <= last and bool(overlap(box, area)) for at, (_, box) in enumerate(items))
            patch = self._patch(self._kept(face.parts, near), area)
            clip = outline.joined(map(outline.rectangle, dict.fromkeys(shown.values())))
            parts += (self._shared(Group((patch,), clip)),)
            parts += self._kept(face.parts, (keep and at > last for at, keep in enumerate(solid)))
        for leaf in leaves(parts):
            if isinstance(leaf, Picture) and leaf.file not in self._specs:
                self._widest[leaf.file] = max(self._widest.get(leaf.file, 0), leaf.box.width)
        return Face(face.size, tuple(part for part in parts if isinstance(part, Group)))

    def specs(self) -> dict[str, RasterSpec]:
        """What to rasterize for each picture on the flat faces, by its digest."""
        own = {file: _alone(file, width) for file, width in self._widest.items()}
        return {file.digest: spec for file, spec in (self._specs | own).items()}

    def _kept(self, items: Iterable[Item], keep: Iterator[bool]) -> tuple[Item, ...]:
        """Filter items within their groups. `keep` answers for each leaf, in order."""
        kept: list[Item] = []
        for item in items:
            if not isinstance(item, Group):
                kept += [item] * next(keep)
            elif inner := self._kept(item.items, keep):
                whole = inner == item.items
                kept.append(item if whole else self._shared(Group(inner, item.clip, item.matrix)))
        return tuple(kept)

    def _shared(self, group: Group) -> Group:
        """The first group like this one, since the painter reuses only the very same group."""
        return self._groups.setdefault(group.digest, group)

    def _patch(self, items: tuple[Item, ...], area: Rect) -> Picture:
        kinds = {type(leaf) for leaf in leaves(items)}
        dpi = KEPT_DPI if Picture in kinds and TextRun not in kinds else _SHARP_DPI
        size = Size(*(math.ceil(side * dpi / INCH) * INCH / dpi for side in area[2:]))
        face = Face(size, (Group(items, matrix=(1, 0, 0, 1, -area.x, -area.y)),))
        spec = raster_spec(face, dpi)
        file = ImageFile(face.digest, spec.pixels, Path())
        self._specs.setdefault(file, spec)
        return Picture(file, Rect(area.x, area.y, *size))


def _is_translucent(leaf: Leaf) -> bool:
    if isinstance(leaf, Picture):
        return _has_clear_pixels(leaf.file)
    return isinstance(leaf, Shape) and leaf.is_translucent


def _alone(file: ImageFile, width: float) -> RasterSpec:
    """A picture by itself, with its own pixels unless they are finer than print needs."""
    share = min(width / INCH * KEPT_DPI / file.pixels[0], 1)
    size = Size(*(max(round(side * share), 1) * INCH / KEPT_DPI for side in file.pixels))
    return raster_spec(Face(size, (Group((Picture(file, Rect(0, 0, *size)),)),)), KEPT_DPI)


@cache
def _has_clear_pixels(file: ImageFile) -> bool:
    return bool(encoded_picture(file).alpha)
