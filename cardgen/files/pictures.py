"""Read a game's own pictures and fonts from its folder."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.files.paths import locate
from cardgen.files.text_file import read_bytes
from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error
from cardgen.model.face import ImageFile
from cardgen.model.game import FileRole, Folder

if TYPE_CHECKING:
    from cardgen.files.picture_encoding import EncodedPicture, PictureHeader

_FIRST_SIDEWAYS = 5  # From this EXIF orientation up, the camera was held on its side.

_headers: "dict[str, PictureHeader]" = {}  # By digest, so that a preview checks each once.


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
    """Read a picture, and check that it decodes. Threads may call it. Raises InputError."""
    from PIL.Image import DecompressionBombError

    from cardgen.files.picture_encoding import check_picture

    path, content = read_asset(folder, name, span, role)
    digest = _digest(content)
    try:
        if digest not in _headers:
            _headers[digest] = check_picture(content, digest)
    except (DecompressionBombError, OverflowError):
        limit = f"{limits.IMAGE_PIXELS:,} pixels"
        hint = "save it smaller; 300 pixels an inch is enough to print"
        what = f'"{name}" has too many pixels'
        raise InputError(limits.past_limit(what, limit, span, hint)) from None
    except Exception:  # A damaged picture fails in its decoder in many ways.
        from cardgen.files.picture_formats import unusable_picture

        raise InputError(unusable_picture(name, content, span)) from None
    (width, height), orientation = _headers[digest]
    pixels = (height, width) if orientation >= _FIRST_SIDEWAYS else (width, height)
    return ImageFile(digest, pixels, path, orientation)


def encoded_picture(
    file: ImageFile, share: float = 1.0, lossless: bool = False
) -> "EncodedPicture":
    """The pixels of a picture that was read, as a PDF holds them. Raises InputError."""
    from cardgen.files.picture_encoding import cached_picture, encode_picture
    from cardgen.files.picture_formats import unusable_picture

    header = _headers.get(file.digest)
    if header and share == 1 and (kept := cached_picture(file.digest, header.pixels, lossless)):
        return kept  # Which saves reading and hashing the file again.
    span, content = Span(str(file.path)), read_bytes(file.path, [], limits.ASSET_BYTES)
    if content is None or _digest(content) != file.digest:
        message = f'"{file.path.name}" changed while it was being read'
        raise InputError(error("bad-picture", message, span, "run again"))
    try:
        return encode_picture(content, file.digest, share, lossless)
    except (OSError, ValueError, SyntaxError):
        raise InputError(unusable_picture(file.path.name, content, span)) from None


def _digest(content: bytes) -> str:
    import hashlib

    return hashlib.sha256(content).hexdigest()[:24]
