"""Shots to files, a small batch at a time, so that memory doesn't grow with their number."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardgen.export.background_cache import Layered, layered
from cardgen.export.plan import Shot
from cardgen.export.raster_worker import Print, develop
from cardgen.export.worker_pool import Task, run_tasks, spare_cores
from cardgen.model import outline
from cardgen.model.color import BLACK
from cardgen.model.face import Group, Shape
from cardgen.model.length import Rect
from cardgen.render.raster import Plate, plate_pages

_BATCH_PIXELS = 10_000_000  # A dozen poker cards share their fonts and forms.
_BATCH_SHOTS = 50
_PIXELS_A_WORKER = 25_000_000  # About what is rastered in the time that a worker costs to start.


def shoot(shots: Sequence[Shot], folder: Path, advance: Callable[[int], None]) -> None:
    """`advance` hears how many more shots are done."""
    pixels = sum(math.prod(shot.plate.pixels) for shot in shots)
    workers = min(spare_cores(), pixels // _PIXELS_A_WORKER, len(shots) - 1)
    run_tasks((_task(batch, folder) for batch in _batches(layered(shots))), workers, advance)


def _batches(shots: Sequence[Layered]) -> Iterator[list[Layered]]:
    batch: list[Layered] = []
    pixels = 0
    for one in shots:
        batch.append(one)
        pixels += math.prod(one.shot.plate.pixels)
        if pixels >= _BATCH_PIXELS or len(batch) == _BATCH_SHOTS:
            yield batch
            batch, pixels = [], 0
    if batch:
        yield batch


def _task(batch: list[Layered], folder: Path) -> Task:
    pages: dict[int, tuple[int, Plate]] = {}  # By id, which holding it keeps its own.

    def page(plate: Plate) -> int:
        return pages.setdefault(id(plate), (len(pages), plate))[0]

    prints = []
    for ground, (plate, names, inks) in batch:
        paths, (image, mask) = tuple(folder / name for name in names), _masked(plate)
        numbers = page(image), ground and page(ground), mask and page(mask)
        prints.append(Print(paths, plate.dpi, *numbers, inks))
    pdf = plate_pages((plate for _, plate in pages.values()), max(one.dpi for one in prints))
    return Task(partial(develop, pdf, prints), len(batch))


def _masked(plate: Plate) -> tuple[Plate, Plate | None]:
    """A token is painted past its cut and then masked, which leaves no pale rim."""
    face = plate.faces[0]
    if not (face and face.cut):
        return plate, None
    solid = Shape(outline.rectangle(Rect(0, 0, *face.size).grown(plate.bleed + 1)), BLACK)
    uncut, shape = replace(face, cut=None), replace(face, parts=(Group((solid,)),))
    return plate._replace(faces=(uncut,)), plate._replace(faces=(shape,))
