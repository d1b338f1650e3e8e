"""Write image files a small batch at a time, so that memory doesn't grow with their number."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardgen.export.background_cache import LayeredImage, split_backgrounds
from cardgen.export.plan import ImageJob
from cardgen.export.raster_worker import PageOutput, rasterize_pages
from cardgen.model import outline
from cardgen.model.color import BLACK
from cardgen.model.diagnostic import error
from cardgen.model.face import Face, Group, Shape
from cardgen.model.length import Rect
from cardgen.parallel.worker_pool import Task, run_tasks, spare_cores
from cardgen.render.raster import RasterSpec, raster_pdf

_BATCH_PIXELS = 25_000_000  # Some thirty poker cards share their fonts and forms.
_BATCH_IMAGES = 50
_PIXELS_A_WORKER = 25_000_000  # About what is rastered in the time that a worker costs to start.


def write_images(jobs: Sequence[ImageJob], folder: Path, advance: Callable[[int], None]) -> None:
    """Rasterize the images into `folder`. `advance` is called with the size of each batch."""
    pixels = sum(math.prod(job.spec.pixels) for job in jobs)
    workers = min(spare_cores(), pixels // _PIXELS_A_WORKER, len(jobs) - 1)
    tasks = (_task(batch, folder) for batch in _batches(split_backgrounds(jobs)))
    message = "a process that was drawing images stopped before it had finished"
    hint = "if memory ran short, close other programs or lower --dpi; then export again"
    run_tasks(tasks, workers, advance, error("export-stopped", message, None, hint))


def _batches(images: Sequence[LayeredImage]) -> Iterator[list[LayeredImage]]:
    batch: list[LayeredImage] = []
    pixels = 0
    for one in images:
        batch.append(one)
        pixels += math.prod(one.foreground.spec.pixels)
        if pixels >= _BATCH_PIXELS or len(batch) == _BATCH_IMAGES:
            yield batch
            batch, pixels = [], 0
    if batch:
        yield batch


def _task(batch: list[LayeredImage], folder: Path) -> Task[None]:
    pages: dict[RasterSpec, int] = {}

    def page(spec: RasterSpec) -> int:
        return pages.setdefault(spec, len(pages))

    outputs = []
    for background, (spec, names, inks) in batch:
        paths, (image, mask) = tuple(folder / name for name in names), _masked(spec)
        numbers = page(image), tuple(map(page, background)), mask and page(mask)
        outputs.append(PageOutput(paths, spec.dpi, *numbers, inks))
    pdf = raster_pdf(pages, max(one.dpi for one in outputs))
    return Task(partial(rasterize_pages, pdf, outputs), len(batch))


def _masked(spec: RasterSpec) -> tuple[RasterSpec, RasterSpec | None]:
    """An image and its mask. Tokens and tiles are painted past their cuts and masked, to leave no
    pale rim."""
    if not all(face.cut for face in spec.faces if face) or not any(spec.faces):
        return spec, None

    def solid(face: Face) -> Face:
        black = Shape(outline.rectangle(Rect(0, 0, *face.size).grown(spec.bleed + 1)), BLACK)
        return replace(face, parts=(Group((black,)),))

    uncut = tuple(face and replace(face, cut=None) for face in spec.faces)
    shapes = tuple(face and solid(face) for face in spec.faces)
    return spec._replace(faces=uncut), spec._replace(faces=shapes)
