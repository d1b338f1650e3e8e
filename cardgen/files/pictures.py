"""Read a game's own pictures and fonts from its folder."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.files.paths import locate
from cardgen.files.text_file import read_bytes
from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error
from cardgen.model.face import ImageFile
from cardgen.model.game import FileRole, Folder

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "WEBP")
_ORIENTATION = 0x0112  # The EXIF tag; from 5 up, the camera was held on its side.


def read_asset(folder: Folder, name: str, span: Span | None, role: FileRole) -> tuple[Path, bytes]:
    """Find and read a font or a picture. Raises InputError."""
    path = locate(folder, name, span, role)
    problems: list[Diagnostic] = []
    content = read_bytes(path, problems, limits.ASSET_BYTES)
    if content is None:
        raise InputError(replace(problems[0], span=span))
    return path, content


def read_picture(
    folder: Folder, name: str, span: Span | None, role: FileRole = "picture"
) -> ImageFile:
    """Read a picture, and check that it decodes. Raises InputError."""
    import hashlib

    from PIL.Image import DecompressionBombError

    path, content = read_asset(folder, name, span, role)
    digest = hashlib.sha256(content).hexdigest()[:24]
    try:
        if digest not in _upright_sizes:
            _upright_sizes[digest] = _upright_size(content)
    except (DecompressionBombError, OverflowError):
        limit = f"{limits.IMAGE_PIXELS:,} pixels"
        hint = "save it smaller; 300 pixels an inch is enough to print"
        what = f'"{name}" has too many pixels'
        raise InputError(limits.past_limit(what, limit, span, hint)) from None
    except Exception:  # A damaged picture fails in its decoder in many ways.
        kind = path.suffix[1:].upper()
        foreign = kind and kind not in (*_FORMATS, "JPG")
        cause = f"is a {kind} file, and not" if foreign else "is damaged, or isn't"
        message = f'"{name}" {cause} a PNG, JPEG or WebP picture'
        hint = "open it in a picture editor, and save it as a PNG or JPEG"
        raise InputError(error("bad-picture", message, span, hint)) from None
    return ImageFile(digest, _upright_sizes[digest], path)


@contextmanager
def open_picture(source: Path | BytesIO) -> Iterator["Image"]:
    """Open a picture for its pixels. A path is that of an `ImageFile`, so it is on record."""
    from PIL import Image

    with warnings.catch_warnings(action="ignore"), Image.open(source, formats=_FORMATS) as image:
        yield image


_upright_sizes: dict[str, tuple[int, int]] = {}  # By digest, so that a preview decodes each once.


def _upright_size(content: bytes) -> tuple[int, int]:
    with open_picture(BytesIO(content)) as image:
        width, height = image.size
        if width * height > limits.IMAGE_PIXELS:
            raise OverflowError
        image.draft("RGB", (64, 64))
        image.load()
        sideways = image.getexif().get(_ORIENTATION) in (5, 6, 7, 8)
    return (height, width) if sideways else (width, height)
