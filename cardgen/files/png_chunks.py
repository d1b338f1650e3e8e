"""Read the chunks of a PNG file that Pillow doesn't hand over."""

import struct
from collections.abc import Iterator

SIGNATURE = b"\x89PNG\r\n\x1a\n"


def chunks(content: bytes, wanted: bytes) -> Iterator[bytes]:
    """The data of each chunk of one type. A file that isn't a PNG has none."""
    at = len(SIGNATURE)
    while content.startswith(SIGNATURE) and at + 8 <= len(content):
        length, kind = struct.unpack_from(">I4s", content, at)
        if kind == b"IEND":
            return
        if kind == wanted:
            yield content[at + 8 : at + 8 + length]
        at += length + 12


def bit_depth(content: bytes) -> int:
    """The bits in each sample of a PNG; 8 for any other file."""
    return content[24] if content.startswith(SIGNATURE) else 8


def is_plain_png(content: bytes) -> bool:
    """Whether it is a PNG of 8 bits a sample with its rows in order, as a PDF can hold one."""
    return content.startswith(SIGNATURE) and bit_depth(content) == 8 and content[28] == 0
