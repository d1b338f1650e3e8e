"""Recognise the few lines of text that Git LFS keeps in place of a large file."""

from typing import NamedTuple

from cardgen.model.lazy_pattern import lazy_pattern

POINTER_BYTES = 1024  # At most, by its specification.
_POINTER = lazy_pattern(
    rb"version https://git-lfs\.github\.com/spec/v1\r?\n(?:ext-.*\n)*"
    rb"oid sha256:([0-9a-f]{64})\r?\nsize (\d{1,18})\s*"
)


class LfsPointer(NamedTuple):
    digest: str  # The SHA-256 of the file that it stands for.
    size: int


def lfs_pointer(content: bytes) -> LfsPointer | None:
    found = _POINTER.fullmatch(content) if len(content) <= POINTER_BYTES else None
    return LfsPointer(found[1].decode(), int(found[2])) if found else None
