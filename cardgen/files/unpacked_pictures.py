"""Give a picture from inside a workbook a file of its own, for as long as the program runs."""

import atexit
import hashlib
import shutil
import tempfile
from functools import cache
from pathlib import Path


def unpack_picture(content: bytes, suffix: str) -> Path:
    """The picture's file. It is named by its content, so a changed picture has a new name."""
    suffix = suffix if suffix[1:].isalnum() and len(suffix) < 6 else ""
    path = _folder() / f"picture-{hashlib.sha256(content).hexdigest()[:16]}{suffix}"
    if not path.is_file() or path.stat().st_size != len(content):
        path.parent.mkdir(mode=0o700, exist_ok=True)
        path.write_bytes(content)
    return path


@cache
def _folder() -> Path:
    folder = tempfile.mkdtemp(prefix="cardgen-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
