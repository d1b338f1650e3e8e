"""Record each file that a game reads or looks for, with what it is used as."""

from pathlib import Path

from cardgen.model.game import FileRecord, FileRole, FileStamp


def record_file(record: FileRecord, role: FileRole, path: Path) -> None:
    """Add a file to the record, whether or not it exists.

    Call it before reading the file: a save that comes during the read then differs from the stamp.
    """
    record.setdefault(role, {}).setdefault(path, file_stamp(path))


def file_stamp(path: Path) -> FileStamp | None:
    """The file's present version, or None if it is missing."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return FileStamp(status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
