"""A game's own pictures and fonts, read from its folder."""

import warnings
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from cardgen.files.paths import locate
from cardgen.files.text_file import read_bytes
from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error
from cardgen.model.face import ImageFile
from cardgen.model.game import Folder

FORMATS = ("PNG", "JPEG", "WEBP")
_ORIENTATION = 0x0112  # The EXIF tag; from 5 up, the camera was held on its side.


def read_asset(folder: Folder, name: str, span: Span | None) -> tuple[Path, bytes]:
    path = locate(folder, name, span)
    problems: list[Diagnostic] = []
    content = read_bytes(path, problems, limits.ASSET_BYTES)
    if content is None:
        raise InputError(replace(problems[0], span=span))
    return path, content


def read_picture(folder: Folder, name: str, span: Span | None) -> ImageFile:
    """A picture that is known to decode. Raises InputError."""
    import hashlib

    from PIL import Image

    path, content = read_asset(folder, name, span)
    digest = hashlib.sha256(content).hexdigest()[:24]
    try:
        if digest not in _upright_sizes:
            _upright_sizes[digest] = _upright_size(content)
    except (Image.DecompressionBombError, OverflowError):
        limit = f"{limits.IMAGE_PIXELS:,} pixels"
        hint = "save it smaller; 300 pixels an inch is enough to print"
        raise InputError(
            limits.past_limit(f'"{name}" has too many pixels', limit, span, hint)
        ) from None
    except Exception:  # A damaged picture fails in its decoder in many ways.
        kind = path.suffix[1:].upper()
        foreign = kind and kind not in (*FORMATS, "JPG")
        cause = f"is a {kind} file, and not" if foreign else "is damaged, or isn't"
        message = f'"{name}" {cause} a PNG, JPEG or WebP picture'
        hint = "open it in a picture editor, and save it as a PNG or JPEG"
        raise InputError(error("bad-picture", message, span, hint)) from None
    return ImageFile(digest, _upright_sizes[digest], path)


_upright_sizes: dict[str, tuple[int, int]] = {}  # By digest, so that a preview decodes each once.


def _upright_size(content: bytes) -> tuple[int, int]:
    from PIL import Image

    with (
        warnings.catch_warnings(action="ignore"),
        Image.open(BytesIO(content), formats=FORMATS) as image,
    ):
        width, height = image.size
        if width * height > limits.IMAGE_PIXELS:
            raise OverflowError
        image.draft("RGB", (64, 64))
        image.load()
        sideways = image.getexif().get(_ORIENTATION) in (5, 6, 7, 8)
    return (height, width) if sideways else (width, height)
