"""Give a picture that has no file, such as one inside a workbook, a file until the run ends.

It lies in a temporary folder, and not in the cache, which may be deleted at any moment or be
read-only.
"""

import atexit
import hashlib
import shutil
import tempfile
import threading
from functools import cache
from pathlib import Path

from cardgen.model.diagnostic import InputError, error

_writing = threading.Lock()  # The preview lays out faces on several threads.


def temporary_picture(content: bytes, suffix: str) -> Path:
    """The picture's file, named by its content, so a changed picture has a new name.

    Raises InputError where it can't be written.
    """
    suffix = suffix if suffix[1:].isalnum() and len(suffix) < 6 else ""
    name = f"picture-{hashlib.sha256(content).hexdigest()[:16]}{suffix}"
    try:
        with _writing:
            path = _folder() / name
            path.parent.mkdir(mode=0o700, exist_ok=True)
            if not path.is_file() or path.stat().st_size != len(content):
                path.write_bytes(content)
    except OSError as problem:
        message = f"can't write a temporary picture: {problem.strerror}"
        hint = "make room in the temporary folder"
        raise InputError(error("cannot-write", message, None, hint)) from None
    return path


def is_temporary(path: Path) -> bool:
    return bool(_folder.cache_info().currsize) and path.resolve().parent == _folder().resolve()


@cache
def _folder() -> Path:
    folder = tempfile.mkdtemp(prefix="cardgen-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
