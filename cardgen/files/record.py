"""Record each file that a game reads or looks for, with what it is used as."""

from os.path import isfile
from pathlib import Path

from cardgen.files.shipped import FONTS, TEMPLATES
from cardgen.model.game import FileRecord, FileRole, FileStamp, Folder


def record_file(record: FileRecord, role: FileRole, path: Path) -> None:
    """Add a file to the record, whether or not it exists.

    Call it before reading the file: a save that comes during the read then differs from the stamp.
    """
    record.setdefault(role, {}).setdefault(path, file_stamp(path))


def used_files(folder: Folder) -> dict[str, tuple[FileRole, Path]]:
    """The recorded files that exist and aren't shipped, by their paths from the game's folder."""
    used: dict[str, tuple[FileRole, Path]] = {}
    for role, paths in folder.files.items():
        for path in filter(isfile, paths):
            if not (path.is_relative_to(FONTS) or path.is_relative_to(TEMPLATES)):
                name = path.relative_to(folder.root) if path.is_relative_to(folder.root) else path
                used.setdefault(name.as_posix(), (role, path))
    return used


def file_stamp(path: Path) -> FileStamp | None:
    """The file's present version, or None if it is missing."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return FileStamp(status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
