"""Move staged files into place in a way that can be undone, even by the next run after a kill.

A run has a staging folder in each folder that it writes, all of one name. It lists its moves in a
journal in each before it makes the first, and removes the journals after the last. So a swap is
unfinished exactly when every one of those staging folders has a journal.
"""

import json
import os
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.jobs.users_files import is_unchanged
from cardgen.model.lazy_pattern import lazy_pattern

NEW, OLD = "new", "old"  # In a staging folder: the files to put in place, and those they replace.
_JOURNAL, _LOCK = "journal", "lock"
_STAGING_NAME = lazy_pattern(r"\.cardgen-\w{8}")


class FileMove(NamedTuple):
    """One rename, by paths from the folder that is written."""

    source: str
    target: str
    digest: str = ""  # Of a new file, which is not taken back once the user has changed it.


def new_staging_name() -> str:
    return f".cardgen-{os.urandom(4).hex()}"


@contextmanager
def locked(staging: Path) -> Iterator[bool]:
    """Mark a staging folder as in use, until this process ends. Gives False if another run has."""
    if (staging / _LOCK).is_symlink():
        (staging / _LOCK).unlink()
    with (staging / _LOCK).open("ab") as file:
        free = True
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as problem:  # Some network drives have no locks at all.
            free = not isinstance(problem, BlockingIOError | PermissionError)
        yield free


def swap(moves: Mapping[Path, Sequence[FileMove]]) -> None:
    """Make the moves of each staging folder. Whatever happens, call `settle` afterwards."""
    for staging, own in moves.items():
        (staging / _JOURNAL).write_text(json.dumps(own), encoding="ascii")
    for staging, own in moves.items():
        for move in own:
            target = staging.parent / move.target
            target.parent.mkdir(parents=True, exist_ok=True)
            (staging.parent / move.source).replace(target)
    for staging in moves:
        (staging / _JOURNAL).unlink()
    for staging, own in moves.items():
        _remove_empty_folders(staging.parent, [move.source for move in own])


def settle(stagings: Sequence[Path], locks: ExitStack) -> None:
    """Undo a run's swap if it is unfinished, then remove its staging folders.

    If undoing fails they stay, with the earlier files in them, for the next run to try again.
    """
    if all((staging / _JOURNAL).is_file() for staging in stagings):
        for staging in stagings:
            _undo(staging)
    for staging in stagings:
        (staging / _JOURNAL).unlink(missing_ok=True)
    locks.close()  # Windows can't remove an open file.
    for staging in stagings:
        shutil.rmtree(staging, ignore_errors=True)


def recover(folder: Path) -> None:
    """Settle what killed runs left in `folder`, and in the folders of the games built with it."""
    for left in filter(_is_staging, list(folder.glob(".cardgen-*"))):
        beside = filter(_is_staging, folder.absolute().parent.glob(f"*/{left.name}"))
        stagings = list({staging.resolve() for staging in (left, *beside)})
        with ExitStack() as locks:
            try:
                abandoned = all(locks.enter_context(locked(staging)) for staging in stagings)
            except OSError:  # It is another user's, or its run has just removed it.
                continue
            if abandoned:
                settle(stagings, locks)


def _is_staging(path: Path) -> bool:
    if not _STAGING_NAME.fullmatch(path.name) or path.is_symlink():
        return False
    try:
        return all(inner.name in (NEW, OLD, _JOURNAL, _LOCK) for inner in path.iterdir())
    except OSError:
        return False


def _undo(staging: Path) -> None:
    """Take back the moves that were made. It overwrites nothing, and is safe to repeat."""
    folder, moves = staging.parent, _read_journal(staging)
    for move in reversed(moves):
        source, target = folder / move.source, folder / move.target
        made = os.path.lexists(target) and not os.path.lexists(source)
        if made and (not move.digest or is_unchanged(target, move.digest)):
            source.parent.mkdir(parents=True, exist_ok=True)
            target.replace(source)
    _remove_empty_folders(folder, [move.target for move in moves])


def _read_journal(staging: Path) -> list[FileMove]:
    """Its moves. One that came with a downloaded game may say anything, so none may lead out."""

    def is_inside(name: str) -> bool:
        path = staging.parent / name
        return path.name != ".." and path.parent.resolve().is_relative_to(staging.parent.resolve())

    try:
        moves = [FileMove(*entry) for entry in json.loads((staging / _JOURNAL).read_bytes())]
        return [move for move in moves if is_inside(move.source) and is_inside(move.target)]
    except (ValueError, TypeError, RuntimeError):  # One that is cut short came before any move.
        return []


def _remove_empty_folders(folder: Path, names: Sequence[str]) -> None:
    for parent in sorted({p for name in names for p in Path(name).parents[:-1]}, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()
