"""Write output atomically: a failed run leaves earlier output and the user's files whole."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardgen.model.diagnostic import InputError, Span, error

LEDGER = ".cardgen.json"  # The files that cardgen wrote in a folder, each with its digest.


@contextmanager
def staging_folder(folder: Path, *, complete: bool) -> Iterator[Path]:
    """An empty folder to write in, whose files all move into `folder` at the end, or none do.

    With `complete`, the files of an earlier run that this one didn't make are removed, unless the
    user has changed them since.
    """
    with _scratch(folder, folder) as scratch:
        new = scratch / "new"
        yield new
        made = {p.relative_to(new).as_posix(): _digest(p) for p in new.rglob("*") if p.is_file()}
        earlier = _read_ledger(folder)
        unmade = [name for name in earlier if complete and name not in made]
        stale = [name for name in unmade if _is_unchanged(folder, name, earlier[name])]
        ledger = made if complete else earlier | made
        (new / LEDGER).write_text(json.dumps(ledger, indent=1, sort_keys=True), encoding="utf-8")
        _swap(folder, scratch, [*sorted(made), LEDGER], stale)


def write_file(path: Path, content: bytes) -> None:
    """Write one file atomically: beside its place, and then renamed."""
    with _scratch(path.parent, path) as scratch:
        (scratch / "new" / path.name).write_bytes(content)
        _swap(path.parent, scratch, [path.name], [])


def users_files(folder: Path, names: Iterable[str]) -> list[str]:
    """Those of these files in `folder` that the user made, or has changed."""
    ledger = _read_ledger(folder)
    files = (name for name in names if (folder / name).is_file())
    return [name for name in files if not _is_unchanged(folder, name, ledger.get(name, ""))]


@contextmanager
def _scratch(folder: Path, target: Path) -> Iterator[Path]:
    missing: list[Path] = []
    try:
        missing = [path for path in (folder, *folder.parents) if not path.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(prefix=".cardgen-", dir=folder))
        try:
            (scratch / "new").mkdir()
            yield scratch
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    except OSError as problem:
        hint = "choose a folder that you can write to, on a disk with room"
        raise cannot_write(target, problem, hint) from None
    finally:
        for path in missing:
            with suppress(OSError):
                path.rmdir()  # Only succeeds where the run failed and left it empty.


def _swap(folder: Path, scratch: Path, names: list[str], stale: list[str]) -> None:
    moves: list[tuple[Path, Path]] = []
    target = folder
    try:
        for index, name in enumerate([*stale, *names]):
            target = folder / name
            if target.is_dir():
                raise IsADirectoryError(0, "a folder has that name")
            if target.exists():
                moves.append((target, target.replace(scratch / str(index))))
            if index >= len(stale):
                target.parent.mkdir(parents=True, exist_ok=True)
                source = scratch / "new" / name
                moves.append((source, source.replace(target)))
    except BaseException as problem:
        for origin, moved in reversed(moves):
            moved.replace(origin)
        if isinstance(problem, OSError):
            hint = "close it if a viewer has it open, or write somewhere else"
            raise cannot_write(target, problem, hint) from None
        raise
    for parent in sorted({p for name in stale for p in Path(name).parents[:-1]}, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()


def _read_ledger(folder: Path) -> dict[str, str]:
    try:
        ledger = json.loads((folder / LEDGER).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return ledger if isinstance(ledger, dict) else {}


def _is_unchanged(folder: Path, name: str, digest: str) -> bool:
    try:
        path = (folder / name).resolve()
        return path.is_relative_to(folder.resolve()) and path.is_file() and _digest(path) == digest
    except (OSError, ValueError):
        return False


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def cannot_write(path: Path, problem: OSError, hint: str) -> InputError:
    cause = (problem.strerror or str(problem)).lower()
    return InputError(error("cannot-write", f"can't write {path}: {cause}", Span(str(path)), hint))
