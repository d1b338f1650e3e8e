"""Find the backgrounds that cards share, such as their frame, to rasterize each only once."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from cardgen.export.plan import ImageJob
from cardgen.model.face import Group, Item
from cardgen.render.raster import RasterSpec

_MOST_LAYERS = 6
_LAYER_PIXELS = 8_000_000  # Of all the layers that are kept at once, if there are several.


class LayeredImage(NamedTuple):
    """An image split into a cached background and its foreground."""

    background: tuple[RasterSpec, ...]  # Layers from the bottom up, each shared by fewer images.
    foreground: ImageJob


def split_backgrounds(jobs: Sequence[ImageJob]) -> list[LayeredImage]:
    """Split the shared layers off each image, and list those with the same ones together."""
    # A number for each stack of parts, by the stack below and the part on top.
    numbers: dict[Hashable, int] = {}
    stacked = []
    for job in jobs:
        face, *others = job.spec.faces
        below: Hashable = face and (face.size, job.spec[1:])
        parts = tuple(_ungrouped(face.parts)) if face and not others and not face.cut else ()
        stack = [below := numbers.setdefault((below, p.digest), len(numbers)) for p in parts]
        stacked.append((stack, parts, job))
    uses = Counter(number for stack, _, _ in stacked for number in stack)
    stacked.sort(key=lambda image: image[0])
    return [_layered(job, parts, [uses[n] for n in stack]) for stack, parts, job in stacked]


def _ungrouped(items: Iterable[Item]) -> Iterator[Group]:
    """The parts in their order, with each that only holds others replaced by those."""
    for group in items:
        assert isinstance(group, Group)
        if group.clip or group.matrix or not all(isinstance(i, Group) for i in group.items):
            yield group
        else:
            yield from _ungrouped(group.items)


def _layered(job: ImageJob, parts: tuple[Group, ...], uses: list[int]) -> LayeredImage:
    """Split an image into layers, each ending where fewer images share the next part.

    `uses` has, for each part, the number of images that are alike up to and with it.
    """
    ends = [end for end, (now, then) in enumerate(pairwise([*uses, 1]), 1) if now > then]
    if not ends:
        return LayeredImage((), job)
    most = max(min(_MOST_LAYERS, _LAYER_PIXELS // math.prod(job.spec.pixels)), 1)
    del ends[most - 1 : -1]  # The top layer takes in those that are too many.
    layers = tuple(_with_parts(job.spec, parts[a:b]) for a, b in pairwise([0, *ends]))
    return LayeredImage(layers, job._replace(spec=_with_parts(job.spec, parts[ends[-1] :])))


def _with_parts(spec: RasterSpec, parts: tuple[Group, ...]) -> RasterSpec:
    return spec._replace(faces=tuple(face and replace(face, parts=parts) for face in spec.faces))
