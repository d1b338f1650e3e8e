"""Find the backgrounds that cards share, such as their frame, to rasterize each only once."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.export.plan import ImageJob
from cardgen.render.raster import RasterSpec

_WORTH_SHARING = 3  # Images that have a background in common.


class LayeredImage(NamedTuple):
    """An image split into a cached background and its foreground."""

    background: RasterSpec | None
    foreground: ImageJob


def split_backgrounds(jobs: Sequence[ImageJob]) -> list[LayeredImage]:
    """Split the shared background off each image, and list those with the same one together."""
    # A number for each stack of parts, by the stack below and the part on top.
    numbers: dict[Hashable, int] = {}
    stacks = []
    for job in jobs:
        face, *others = job.spec.faces
        below: Hashable = face and (face.size, job.spec[1:])
        parts = face.parts if face and not others and not face.cut else ()
        stacks.append([below := numbers.setdefault((below, p.digest), len(numbers)) for p in parts])
    uses = Counter(number for stack in stacks for number in stack)
    by_background: dict[RasterSpec | None, list[LayeredImage]] = {}
    for job, stack in zip(jobs, stacks, strict=True):
        depth = sum(uses[number] >= _WORTH_SHARING for number in stack)
        background = _with_parts(job.spec, slice(depth)) if depth else None
        foreground = job._replace(spec=_with_parts(job.spec, slice(depth, None)))
        by_background.setdefault(background, []).append(LayeredImage(background, foreground))
    return [image for images in by_background.values() for image in images]


def _with_parts(spec: RasterSpec, which: slice) -> RasterSpec:
    faces = (face and replace(face, parts=face.parts[which]) for face in spec.faces)
    return spec._replace(faces=tuple(faces))
