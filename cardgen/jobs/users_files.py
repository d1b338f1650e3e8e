"""Tell the files that cardgen wrote from those that the user made or changed."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from cardgen.model.lazy_pattern import lazy_pattern

LEDGER = ".cardgen.json"  # The files that cardgen wrote in a folder, each with its digest.
# The same for downloaded lists. A build into the game's folder removes what `LEDGER` lists.
DOWNLOADS_LEDGER = ".cardgen-downloads.json"
_PDF_INFO = lazy_pattern(rb"/Creator \(cardgen\)\s+/Keywords \(\)\s+/ModDate \(D:20000101000000")
_PDF_END = lazy_pattern(
    rb"% ReportLab generated PDF document[^\n]*\s+/Info \d+ 0 R\s+/Root \d+ 0 R\s+/Size \d+\s+>>"
    rb"\s+startxref\s+(\d{1,12})\s+%%EOF\s*\Z"
)


def read_ledger(path: Path) -> dict[str, str]:
    try:
        ledger = json.loads(path.read_bytes()) if path.is_file() else {}
    except (OSError, ValueError, RecursionError):
        return {}
    return ledger if isinstance(ledger, dict) else {}


def is_own(folder: Path, name: str, ledger: Mapping[str, str]) -> bool:
    """Whether a file is as cardgen wrote it. A PDF that the ledger lacks can tell that itself."""
    path = folder / name
    if name in ledger:
        return is_unchanged(path, ledger[name])
    return path.suffix == ".pdf" and _is_ordinary(path) and _is_unedited_pdf(path)


def is_unchanged(path: Path, digest: str) -> bool:
    try:
        return _is_ordinary(path) and file_digest(path) == digest
    except (OSError, ValueError):
        return False


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _is_ordinary(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def _is_unedited_pdf(path: Path) -> bool:
    """Whether it has cardgen's details and ending. An editor appends to a PDF, or rewrites it."""
    try:
        content = path.read_bytes()
    except OSError:
        return False
    end = _PDF_END.search(content[-400:])
    return bool(end and content.startswith(b"xref", int(end[1])) and _PDF_INFO.search(content))
