"""Rasterize a PDF's pages to image files. Workers run this, so it imports little."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2

from cardgen.export.png_writer import PngWriter, distinct_copy, image_png
from cardgen.render.raster import page_bitmap


class PageOutput(NamedTuple):
    paths: tuple[Path, ...]
    dpi: float
    page: int
    background: tuple[int, ...]  # The pages that lie under it, from the bottom up.
    mask: int | None  # The page that is black where the image is opaque.
    inks: bytes | None


class _Backgrounds:
    """Rasterizes pages over each other, and keeps each layer until another takes its place."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._layers: dict[int, tuple[tuple[int, ...], Any]] = {}  # By depth: pages and bitmap.

    def bitmap(self, pages: tuple[int, ...], dpi: float) -> Any:
        if not pages:
            return None
        held, bitmap = self._layers.get(len(pages), ((), None))
        if held != pages:
            under = self.bitmap(pages[:-1], dpi)
            bitmap = page_bitmap(self._document, pages[-1], dpi, under, spare=bitmap)
            self._layers[len(pages)] = pages, bitmap
        return bitmap


def rasterize_pages(pdf: bytes, outputs: Sequence[PageOutput]) -> None:
    writer, bitmap = PngWriter(), None
    with pypdfium2.PdfDocument(pdf) as document:
        backgrounds = _Backgrounds(document)
        for paths, dpi, page, background, mask, inks in outputs:
            under = backgrounds.bitmap(background, dpi)
            bitmap = page_bitmap(document, page, dpi, under, spare=bitmap)
            if inks:
                from cardgen.render.cmyk.separation import to_cmyk

                content = zlib.compress(to_cmyk(bitmap.to_pil(), inks).tobytes(), 3)
            elif mask is not None:
                image, shape = bitmap.to_pil(), page_bitmap(document, mask, dpi).to_pil()
                image.putalpha(shape.getchannel(0).point(range(255, -1, -1)))
                content = image_png(image, dpi)
            else:
                content = writer.png(bitmap, dpi)
            for number, path in enumerate(paths, 1):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(distinct_copy(content, number) if number > 1 else content)
