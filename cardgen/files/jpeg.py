"""Take a JPEG's compressed pixels out of its file, without decoding them."""

from typing import NamedTuple

from cardgen.model.lazy_pattern import lazy_pattern

_START, _END = b"\xff\xd8", b"\xff\xd9"
_SCAN, _JFIF, _ADOBE = 0xDA, 0xE0, 0xEE
_FRAMES = (0xC0, 0xC1, 0xC2)  # Baseline, extended and progressive: those that PDF allows.
_TABLES = (0xC4, 0xDB, 0xDD)
_METADATA = (*range(0xE0, 0xF0), 0xFE)
_PLAIN_JFIF = b"\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0"  # With no thumbnail.
_MARKER = lazy_pattern(rb"\xff[^\x00\xd0-\xd7\xff]")  # The others can be part of a scan.
_MOST_SEGMENTS = 2000


class BareJpeg(NamedTuple):
    content: bytes
    header: bytes  # A JPEG of the same tables and no pixels, on which to try a decoder.


def bare_jpeg(content: bytes) -> BareJpeg | None:
    """The JPEG without its metadata. None where it is cut short, or of a kind that PDF lacks."""
    if not content.startswith(_START):
        return None
    kept, header, at = [_START], b"", len(_START)
    for _ in range(_MOST_SEGMENTS):
        found = _MARKER.search(content, at)
        if not found:
            break
        if kept[-1][1] == _SCAN:
            kept[-1] += content[at : found.start()]
        if found[0] == _END:
            return BareJpeg(b"".join([*kept, _END]), header) if header else None
        marker = found[0][1]
        at = found.end() + int.from_bytes(content[found.end() : found.end() + 2])
        segment = content[found.start() : at]
        if marker in (*_FRAMES, *_TABLES, _SCAN):
            kept.append(segment)
        elif marker not in _METADATA:
            break
        # These two also tell a decoder how the colours are coded.
        elif marker == _JFIF and segment[4:9] == b"JFIF\0":
            kept.append(_PLAIN_JFIF)
        elif marker == _ADOBE and segment[4:9] == b"Adobe" and len(segment) >= 16:
            kept.append(b"\xff\xee\0\x0e" + segment[4:16])
        if marker == _SCAN and not header:
            header = b"".join([*kept, _END])
    return None
