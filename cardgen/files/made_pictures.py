"""Pictures that cardgen makes itself, such as an SVG's pixels, as files like any other picture's.

They lie in a temporary folder until the run ends, and not in the cache, which may be deleted at any
moment or be read-only.
"""

import hashlib
import tempfile
import threading
from atexit import register
from functools import cache
from io import BytesIO
from pathlib import Path
from shutil import rmtree

from cardgen.files.pictures import read_asset, read_picture
from cardgen.model.diagnostic import InputError, error
from cardgen.model.face import ImageFile
from cardgen.model.game import Folder

_writing = threading.Lock()  # The preview lays out faces on several threads.


def made_picture(png: bytes) -> ImageFile:
    """Raises InputError where the file can't be written."""
    name = f"{hashlib.sha256(png).hexdigest()[:24]}.png"
    try:
        with _writing:
            path = _folder() / name
            path.parent.mkdir(mode=0o700, exist_ok=True)
            if not path.is_file() or path.stat().st_size != len(png):
                path.write_bytes(png)
    except OSError as problem:
        message = f"can't write a temporary picture: {problem.strerror}"
        hint = "make room in the temporary folder"
        raise InputError(error("cannot-write", message, None, hint)) from None
    return read_picture(Folder(path.parent), name, None)


@cache
def silhouette(file: ImageFile, color: str) -> ImageFile:
    """The picture in one colour, and as see-through as it was."""
    from PIL import Image, ImageOps

    _, content = read_asset(
        Folder(file.path.resolve().parent), file.path.resolve().name, None, "picture"
    )
    with Image.open(BytesIO(content)) as source:
        alpha = ImageOps.exif_transpose(source).convert("RGBA").getchannel("A")
    image, png = Image.new("RGB", alpha.size, color), BytesIO()
    image.putalpha(alpha)
    image.save(png, "PNG", compress_level=1)
    return made_picture(png.getvalue())


@cache
def _folder() -> Path:
    folder = tempfile.mkdtemp(prefix="cardgen-")
    register(rmtree, folder, ignore_errors=True)
    return Path(folder)
