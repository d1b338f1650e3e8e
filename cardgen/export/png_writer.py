"""PNG files, made straight from PDFium's pixels. Pillow's own way takes several times as long."""

import struct
import zlib
from io import BytesIO
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_TRUE_COLOR = 2
_ZLIB_START, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_NO_FILTER = b"\0"
_ADLER_BASE = 65521
_LEVEL = 2
_BLOCK_ROWS = 40
_SAMPLED = 64  # One row in so many tells flat colours from a photograph.
_FLAT = 1 / 5  # Flat colours deflate to less than this share of their bytes.


class PngWriter:
    """Deflates an image in separate blocks of rows, and reuses those that the last image had."""

    def __init__(self) -> None:
        # By first byte: as it was, deflated, and its checksum.
        self._last: dict[int, tuple[bytes, bytes, int]] = {}

    def png(self, bitmap: Any, dpi: float) -> bytes:
        """Encode a `page_bitmap`. Only a photograph gets filters: flat colours deflate best raw."""
        rows, stride = memoryview(bitmap.buffer).cast("B"), bitmap.stride
        sample = b"".join([rows[at : at + stride] for at in range(0, len(rows), stride * _SAMPLED)])
        if len(_deflated(sample)) > _FLAT * len(sample):
            return image_png(bitmap.to_pil(), dpi)
        # A row starts with its filter, for which the spare byte after the row above serves.
        rows[stride - 1 :: stride] = _NO_FILTER * bitmap.height
        stream, check = [_ZLIB_START, _deflated(_NO_FILTER)], zlib.adler32(_NO_FILTER)
        rows, length = rows[:-1], stride * _BLOCK_ROWS
        for start in range(0, len(rows), length):
            block = bytes(rows[start : start + length])
            if start not in self._last or self._last[start][0] != block:
                self._last[start] = block, _deflated(block), zlib.adler32(block)
            _, deflated, own_check = self._last[start]
            stream.append(deflated)
            check = _adler32_combined(check, own_check, len(block))
        stream += [_LAST_BLOCK, struct.pack(">I", check)]
        return _png((bitmap.width, bitmap.height), dpi, b"".join(stream))


def image_png(image: "Image.Image", dpi: float) -> bytes:
    output = BytesIO()
    image.save(output, "PNG", compress_level=_LEVEL, dpi=(dpi, dpi))
    return output.getvalue()


def distinct_copy(png: bytes, number: int) -> bytes:
    """The same picture in a file that differs, since uploaders keep one of identical files."""
    end = len(_chunk(b"IEND", b""))
    return png[:-end] + _chunk(b"tEXt", b"Comment\0copy %d" % number) + png[-end:]


def _deflated(content: bytes) -> bytes:
    """Deflate to bare blocks, which others may follow. A small table is quicker, and as good."""
    packer = zlib.compressobj(_LEVEL, wbits=-zlib.MAX_WBITS, memLevel=6)
    return packer.compress(content) + packer.flush(zlib.Z_SYNC_FLUSH)


def _adler32_combined(first: int, second: int, second_length: int) -> int:
    """The checksum of two blocks together, from that of each. Python's zlib lacks this."""
    (first_high, first_low), (high, low) = divmod(first, 1 << 16), divmod(second, 1 << 16)
    high += first_high + second_length * (first_low - 1)
    return high % _ADLER_BASE << 16 | (first_low + low - 1) % _ADLER_BASE


def _png(size: tuple[int, int], dpi: float, rows: bytes) -> bytes:
    per_metre = round(dpi / 0.0254)
    header = _chunk(b"IHDR", struct.pack(">2I5B", *size, 8, _TRUE_COLOR, 0, 0, 0))
    density = _chunk(b"pHYs", struct.pack(">2IB", per_metre, per_metre, 1))
    return b"".join([_SIGNATURE, header, density, _chunk(b"IDAT", rows), _chunk(b"IEND", b"")])


def _chunk(kind: bytes, content: bytes) -> bytes:
    check = zlib.crc32(content, zlib.crc32(kind))
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", check)
