"""What lies lowest on several cards alike, such as their frame, and so is rastered only once."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.export.plan import ImageJob
from cardgen.model.face import Face
from cardgen.render.raster import RasterSpec

_WORTH_SHARING = 3  # Shots that have a ground in common.


class LayeredImage(NamedTuple):
    """A shot whose plate has only what is painted over `background`."""

    background: RasterSpec | None
    image_job: ImageJob


def split_backgrounds(image_jobs: Sequence[ImageJob]) -> list[LayeredImage]:
    """In an order in which those with the very same ground follow one another."""
    numbers: dict[Hashable, int] = {}  # For each pile of parts: the pile below, and its top one.
    piles = []
    for image_job in image_jobs:
        face = _sole_card(image_job.spec)
        below: Hashable = face and (face.size, image_job.spec[1:])
        parts = face.parts if face else ()
        piles.append([below := numbers.setdefault((below, id(p)), len(numbers)) for p in parts])
    uses = Counter(number for pile in piles for number in pile)
    grounds: dict[int, RasterSpec] = {}
    found: dict[int, list[LayeredImage]] = {}
    for image_job, pile in zip(image_jobs, piles, strict=True):
        depth = sum(uses[number] >= _WORTH_SHARING for number in pile)
        if depth:
            key = pile[depth - 1]
            background = grounds.setdefault(key, _with_parts(image_job.spec, slice(depth)))
            rest = image_job._replace(spec=_with_parts(image_job.spec, slice(depth, None)))
            found.setdefault(key, []).append(LayeredImage(background, rest))
        else:
            found.setdefault(-1, []).append(LayeredImage(None, image_job))
    return [one for same in found.values() for one in same]


def _sole_card(spec: RasterSpec) -> Face | None:
    face = spec.faces[0]
    return face if face and len(spec.faces) == 1 and not face.cut else None


def _with_parts(spec: RasterSpec, which: slice) -> RasterSpec:
    faces = (face and replace(face, parts=face.parts[which]) for face in spec.faces)
    return spec._replace(faces=tuple(faces))
