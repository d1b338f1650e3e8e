"""Keep slow results, such as processed pictures, in the user's cache folder between runs.

A key is a hash of all that its result depends on, so no entry goes stale. The cache only saves
time: an entry that is missing or damaged is made again, and a folder that can't be written is
not an error. Several processes may use it at once.
"""

import hashlib
import os
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cardgen.model import limits
from cardgen.model.lazy_pattern import lazy_pattern

FOLDER_VARIABLE = "CARDGEN_CACHE"

# The variable may name a folder that holds the user's own files, so nothing else is ever deleted.
_ENTRY_NAME = lazy_pattern(r"[0-9a-f]{40}(\.\d+-\d+)?\.cardgen-cache")
_CHECKSUM_BYTES = 4
_SPARE_SHARE = 0.1  # Of the limit, freed by pruning so that it isn't needed at each write.

_room: dict[Path, float] = {}  # The bytes that this process may write before it prunes again.


def cache_key(kind: str, *parts: bytes | str | float | tuple[object, ...] | None) -> str:
    """The key of a result. Put a version in `kind`, and raise it when the making changes."""
    key = hashlib.sha256(kind.encode())
    for part in parts:
        key.update(
            hashlib.sha256(part if isinstance(part, bytes) else ascii(part).encode()).digest()
        )
    return key.hexdigest()[:40]


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """The entry under `key`, or else what `make` returns, which is then stored."""
    content = read_cached(key)
    if content is None:
        content = make()
        write_cached(key, content)
    return content


def read_cached(key: str) -> bytes | None:
    """The entry under `key`, or None where it is missing or damaged."""
    path = _cache_folder() / f"{key}.cardgen-cache"
    try:
        with path.open("rb") as entry:
            checksum, content = entry.read(_CHECKSUM_BYTES), entry.read()
    except OSError:
        return None
    if checksum != _checksum(key, content):
        return None
    with suppress(OSError):
        os.utime(path)  # Pruning goes by the time of last use.
    return content


def write_cached(key: str, content: bytes) -> None:
    """Store an entry, if that is possible, and keep the cache within its limit."""
    folder = _cache_folder()
    unfinished = folder / f"{key}.{os.getpid()}-{threading.get_ident()}.cardgen-cache"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with unfinished.open("wb") as entry:
            entry.writelines([_checksum(key, content), content])
        unfinished.replace(folder / f"{key}.cardgen-cache")
        _room[folder] = _room.get(folder, 0) - len(content) - _CHECKSUM_BYTES
        if _room[folder] < 0:
            _room[folder] = _prune(folder)
    except OSError:
        with suppress(OSError):
            unfinished.unlink()


def _cache_folder() -> Path:
    if moved := os.environ.get(FOLDER_VARIABLE):
        return Path(moved)
    from platformdirs import user_cache_path

    return user_cache_path("cardgen", appauthor=False)


def _checksum(key: str, content: bytes) -> bytes:
    return zlib.crc32(content, zlib.crc32(key.encode())).to_bytes(_CHECKSUM_BYTES)


def _prune(folder: Path) -> float:
    """Delete the entries that were used longest ago, and return the room that is left at least."""
    entries = []
    for path in folder.iterdir():
        if _ENTRY_NAME.fullmatch(path.name):
            with suppress(OSError):  # Another process may be pruning too.
                status = path.stat()
                entries.append((status.st_mtime_ns, status.st_size, path))
    spare = limits.CACHE_BYTES * _SPARE_SHARE
    excess = sum(size for _, size, _ in entries) + spare - limits.CACHE_BYTES
    for _, size, path in sorted(entries):
        if excess <= 0:
            break
        with suppress(OSError):
            path.unlink()
        excess -= size
    return spare
