"""Recognise a font file's format, unpack a web font, and find damage that HarfBuzz passes over."""

import struct
from io import BytesIO

from cardgen.model import limits

_FORMATS = {
    b"\0\1\0\0": "TrueType",
    b"true": "TrueType",
    b"OTTO": "OpenType",
    b"ttcf": "TrueType collection",
    b"wOFF": "WOFF",
    b"wOF2": "WOFF2",
}
_UNSUPPORTED = {
    b"%!PS-Adobe": "a PostScript Type 1 font",
    b"%!FontType1": "a PostScript Type 1 font",
    b"\x80\x01": "a PostScript Type 1 font",
    b"PK\3\4": "a zip archive",
    b"version https://git-lfs": 'a Git LFS pointer: run "git lfs pull"',
}


class FontError(Exception):
    """A font can't be used. Its text is the cause, such as "it is a zip archive"."""


def damaged(content: bytes) -> FontError:
    return FontError(f"it is a damaged {_FORMATS[content[:4]]} file")


def unpacked(content: bytes, index: int) -> bytes:
    """A font file as HarfBuzz reads it, in which font `index` is whole. Raises FontError."""
    if content[:4] not in _FORMATS:
        kind = next((k for start, k in _UNSUPPORTED.items() if content.startswith(start)), None)
        if content[34:36] == b"LP":
            kind = "an Embedded OpenType (EOT) font"
        raise FontError(f"it is {kind or ('not a font' if content else 'empty')}")
    try:
        sfnt = _from_woff(content) if content.startswith(b"wOF") else content
        tables = _table_ends(sfnt, index)
    except struct.error:
        raise damaged(content) from None
    # Some tools count a last table's padding without writing it.
    if not tables or max(tables.values()) > len(sfnt) + 3:
        raise damaged(content)
    if tables.keys() & {b"CBDT", b"sbix"}:
        raise FontError(f"it is a {_FORMATS[content[:4]]} file of bitmaps, not of outlines")
    if not tables.keys() & {b"glyf", b"CFF ", b"CFF2"}:
        raise FontError(f"it is a {_FORMATS[content[:4]]} file with no outlines")
    return sfnt


def _table_ends(sfnt: bytes, index: int) -> dict[bytes, int]:
    is_collection = sfnt.startswith(b"ttcf")
    (fonts,) = struct.unpack_from(">I", sfnt, 8) if is_collection else (1,)
    if not 0 <= index < fonts:
        raise FontError(f"it has no font {index + 1}; it holds {fonts}, counted from 1")
    (start,) = struct.unpack_from(">I", sfnt, 12 + 4 * index) if is_collection else (0,)
    (count,) = struct.unpack_from(">H", sfnt, start + 4)
    records = (struct.unpack_from(">4s4xII", sfnt, start + 12 + 16 * n) for n in range(count))
    return {tag: offset + length for tag, offset, length in records}


def _from_woff(content: bytes) -> bytes:
    """HarfBuzz reads a web font as one with no glyphs. Unpacking takes seconds, so it is cached."""
    from cardgen.files.cache import cache_key, cached

    if struct.unpack_from(">I", content, 16)[0] > limits.ASSET_BYTES:
        most = f"{limits.ASSET_BYTES / 1e6:.0f} MB"
        raise FontError(f"it is a {_FORMATS[content[:4]]} file that unpacks to more than {most}")

    def unpack() -> bytes:
        from fontTools.ttLib import TTFont

        output = BytesIO()
        try:
            font = TTFont(BytesIO(content), recalcBBoxes=False, recalcTimestamp=False)
            font.flavor = None
            font.save(output, reorderTables=None)
        except Exception:  # A damaged font fails in the parser in many ways.
            raise damaged(content) from None
        return output.getvalue()

    return cached(cache_key("web font 1", content), unpack)
