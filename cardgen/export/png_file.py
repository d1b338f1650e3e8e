"""PNG files, made straight from PDFium's pixels. Pillow's own way takes several times as long."""

import struct
import zlib
from typing import Any

from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOR_TYPES = {"RGB": 2, "RGBA": 6}
_LEVEL = 2
_SAMPLED = 32  # One row in so many tells flat colours from a photograph.
_FLAT = 1 / 5  # Flat colours deflate to less than this share of their bytes.


def bitmap_png(bitmap: Any, dpi: float) -> bytes:
    """Flat colours deflate best as they are. Only a photograph gains from PNG's row filters."""
    size = 3 * bitmap.width, bitmap.height
    # Taken as palette indexes, the bytes aren't copied, and Pillow doesn't filter them.
    rows = Image.frombuffer("P", size, bitmap.buffer, "raw", "P", bitmap.stride, 1)
    sample = rows.resize((rows.width, rows.height // _SAMPLED + 1), Image.Resampling.NEAREST)
    if len(_deflated(sample)) > _FLAT * sample.width * sample.height:
        return image_png(bitmap.to_pil(), dpi)
    return _png("RGB", (bitmap.width, bitmap.height), dpi, _deflated(rows))


def image_png(image: Image.Image, dpi: float) -> bytes:
    return _png(image.mode, image.size, dpi, _deflated(image))


def as_copy(png: bytes, number: int) -> bytes:
    """The same picture in a file that differs, since uploaders keep one of identical files."""
    end = len(_chunk(b"IEND", b""))
    return png[:-end] + _chunk(b"tEXt", b"Comment\0copy %d" % number) + png[-end:]


def _deflated(image: Image.Image) -> bytes:
    return image.tobytes("zip", image.mode, False, _LEVEL)


def _png(mode: str, size: tuple[int, int], dpi: float, rows: bytes) -> bytes:
    per_metre = round(dpi / 0.0254)
    chunks = {
        b"IHDR": struct.pack(">2I5B", *size, 8, _COLOR_TYPES[mode], 0, 0, 0),
        b"sRGB": b"\0",
        b"pHYs": struct.pack(">2IB", per_metre, per_metre, 1),
        b"IDAT": rows,
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, content) for kind, content in chunks.items())


def _chunk(kind: bytes, content: bytes) -> bytes:
    check = zlib.crc32(content, zlib.crc32(kind))
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", check)
