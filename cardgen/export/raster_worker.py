"""From a PDF's pages to image files. Workers run this, so it imports little."""

import zlib
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from cardgen.export.png_writer import PngMaker, as_copy, image_png
from cardgen.render.cmyk.separation import separated
from cardgen.render.raster import page_bitmap


class Print(NamedTuple):
    paths: tuple[Path, ...]
    dpi: float
    page: int
    ground: int | None  # The page that lies under it.
    mask: int | None  # The page that is black where the image is opaque.
    inks: bytes | None


def develop(pdf: bytes, prints: Sequence[Print]) -> None:
    maker = PngMaker()
    with pypdfium2.PdfDocument(pdf) as document:
        below = lru_cache(1)(partial(page_bitmap, document))
        for paths, dpi, page, ground, mask, inks in prints:
            bitmap = page_bitmap(
                document, page, dpi, None if ground is None else below(ground, dpi)
            )
            if inks:
                content = zlib.compress(separated(bitmap.to_pil(), inks).tobytes(), 3)
            elif mask is not None:
                image, shape = bitmap.to_pil(), page_bitmap(document, mask, dpi).to_pil()
                image.putalpha(shape.getchannel(0).point(range(255, -1, -1)))
                content = image_png(image, dpi)
            else:
                content = maker.png(bitmap, dpi)
            for number, path in enumerate(paths, 1):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(as_copy(content, number) if number > 1 else content)
