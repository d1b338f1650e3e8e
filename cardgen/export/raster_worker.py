"""Rasterize a PDF's pages to image files. Workers run this, so it imports little."""

import zlib
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from cardgen.export.png_writer import PngWriter, distinct_copy, image_png
from cardgen.render.raster import page_bitmap


class PageOutput(NamedTuple):
    paths: tuple[Path, ...]
    dpi: float
    page: int
    background: int | None  # The page that lies under it.
    mask: int | None  # The page that is black where the image is opaque.
    inks: bytes | None


def rasterize_pages(pdf: bytes, outputs: Sequence[PageOutput]) -> None:
    writer, bitmap = PngWriter(), None
    with pypdfium2.PdfDocument(pdf) as document:
        below = lru_cache(1)(partial(page_bitmap, document))
        for paths, dpi, page, background, mask, inks in outputs:
            under = None if background is None else below(background, dpi)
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
