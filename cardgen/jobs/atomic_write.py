"""Write output atomically: a failed run leaves earlier output and the user's files whole.

Every command writes through `transaction`, which is what keeps the files that the user changed.
"""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from os.path import lexists, realpath
from pathlib import Path
from typing import Literal

from cardgen.jobs import file_swap
from cardgen.jobs.file_swap import NEW, OLD, FileMove
from cardgen.jobs.interrupts import sigterm_as_interrupt
from cardgen.jobs.users_files import (
    DOWNLOADS_LEDGER,
    LEDGER,
    file_digest,
    is_own,
    is_unchanged,
    read_ledger,
)
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error, warning

# What the new files are to their folder:
#   complete    All its output. An earlier run's other files go, unless the user has changed them.
#   partial     Some of its output.
#   downloaded  Card lists, which are the game's sources and so get a ledger of their own.
#   unrecorded  Files that get no ledger, since the folder is not cardgen's.
#   named       Files that the user named outright, and so are replaced without a copy.
WriteMode = Literal["complete", "partial", "downloaded", "unrecorded", "named"]
_WRITABLE_HINT = "choose a folder that you can write to, on a disk with room"


class Transaction:
    """The files of one run, in one folder or in several that lie side by side."""

    def __init__(self, follow_links: bool) -> None:
        self.warnings: list[Diagnostic] = []  # Of the user's files that were moved aside.
        self._follow_links = follow_links
        self._name = file_swap.new_staging_name()
        self._modes: dict[Path, WriteMode] = {}  # By staging folder.
        self._created: list[Path] = []
        self._locks = ExitStack()

    @contextmanager
    def staging_folder(self, folder: Path, mode: WriteMode) -> Iterator[Path]:
        """An empty folder to write in, whose files move into `folder` as the transaction ends."""
        staging = folder / self._name
        try:
            self._refuse_links(folder)
            self._created += [path for path in (folder, *folder.parents) if not path.exists()]
            folder.mkdir(parents=True, exist_ok=True)
            file_swap.recover(folder)
            self._modes[staging] = mode
            staging.mkdir()  # On Windows, files would keep the private permissions of `mkdtemp`.
            self._locks.enter_context(file_swap.locked(staging))
            (staging / NEW).mkdir()
            yield staging / NEW
        except OSError as problem:
            raise cannot_write(folder, problem, _WRITABLE_HINT) from None

    def commit(self) -> None:
        try:
            file_swap.swap({staging: self._moves(staging) for staging in self._modes})
        except OSError as problem:
            paths = (Path(name) for name in (problem.filename, problem.filename2) if name)
            folder = next(iter(self._modes)).parent
            target = next((path for path in paths if self._name not in path.parts), folder)
            hint = "close it if a viewer has it open, or write somewhere else"
            raise cannot_write(target, problem, hint) from None

    def close(self) -> None:
        """Undo an unfinished swap, and remove the staging folders."""
        with self._locks, suppress(OSError):  # The next run tries again.
            file_swap.settle([path for path in self._modes if path.is_dir()], self._locks)
        for path in sorted(self._created, reverse=True):
            with suppress(OSError):
                path.rmdir()  # Only succeeds where the run failed and left it empty.

    def _moves(self, staging: Path) -> list[FileMove]:
        folder, new, mode = staging.parent, staging / NEW, self._modes[staging]
        files = sorted(path for path in new.rglob("*") if path.is_file())
        made = {path.relative_to(new).as_posix(): file_digest(path) for path in files}
        for parent in {path.parent.relative_to(new) for path in files}:
            self._refuse_links(folder / parent)
        ledger_name = DOWNLOADS_LEDGER if mode == "downloaded" else LEDGER
        earlier = read_ledger(folder / ledger_name)
        taken = [name for name in made if lexists(folder / name) and mode != "named"]
        edited = (name for name in taken if not is_own(folder, name, earlier))
        theirs = [name for name in edited if not is_unchanged(folder / name, made[name])]
        kept = self._backup_names(folder, theirs)
        unmade = [name for name in earlier if mode == "complete" and name not in made]
        stale = [name for name in unmade if _is_stale(folder, name, earlier[name])]
        if mode in ("complete", "partial", "downloaded"):
            ledger = made if mode == "complete" else earlier | made
            (new / ledger_name).write_text(json.dumps(ledger, indent=1, sort_keys=True), "utf-8")
            made[ledger_name] = file_digest(new / ledger_name)
        moves = []
        for index, name in enumerate([*stale, *made]):
            if (folder / name).is_dir():
                raise IsADirectoryError(0, "a folder has that name", str(folder / name))
            if lexists(folder / name):
                moves.append(FileMove(name, kept.get(name, f"{self._name}/{OLD}/{index}")))
            if name in made:
                moves.append(FileMove(f"{self._name}/{NEW}/{name}", name, made[name]))
        return moves

    def _backup_names(self, folder: Path, names: list[str]) -> dict[str, str]:
        """Choose where the user's files go, outside the folders that are uploaded whole."""
        if not names:
            return {}
        kept = next(path for n in count(1) if not lexists(path := folder / f"replaced.{n}"))
        more = f" and {len(names) - 1:,} more" if names[1:] else ""
        message = f"cardgen replaced {names[0]}{more}, which you had made or changed"
        hint = f"your version is in {kept}"
        self.warnings.append(warning("replaced-file", message, Span(str(folder)), hint))
        return {name: f"{kept.name}/{name}" for name in names}

    def _refuse_links(self, folder: Path) -> None:
        for path in () if self._follow_links else (*reversed(folder.parents), folder):
            if (real := Path(realpath(path))) != Path(realpath(path.parent), path.name):
                message = f"{path} is a link, which would send the files to {real}"
                hint = "remove the link; or if you made it, name the output folder with -o"
                raise InputError(error("cannot-write", message, Span(str(path)), hint))


@contextmanager
def transaction(*, follow_links: bool = True) -> Iterator[Transaction]:
    """Put all the files that are staged meanwhile in place at the end, or none. Raises InputError.

    Follow links only in a folder that the user chose: a downloaded game may bring its own.
    """
    writing = Transaction(follow_links)
    with sigterm_as_interrupt():
        try:
            yield writing
            writing.commit()
        finally:
            try:
                writing.close()
            except KeyboardInterrupt:
                writing.close()
                raise


def write_file(
    path: Path, content: bytes, mode: WriteMode = "named", *, follow_links: bool = True
) -> list[Diagnostic]:
    """Write one file atomically. Gives warnings."""
    with (
        transaction(follow_links=follow_links) as writing,
        writing.staging_folder(path.parent, mode) as new,
    ):
        (new / path.name).write_bytes(content)
    return writing.warnings


def _is_stale(folder: Path, name: str, digest: str) -> bool:
    """Whether a ledger's entry may be removed. A downloaded ledger may name any file."""
    try:
        inside = (folder / name).resolve().is_relative_to(folder.resolve())
    except (OSError, ValueError, RuntimeError):
        return False
    return inside and is_unchanged(folder / name, digest)


def cannot_write(path: Path, problem: OSError, hint: str) -> InputError:
    cause = (problem.strerror or str(problem)).lower()
    return InputError(error("cannot-write", f"can't write {path}: {cause}", Span(str(path)), hint))
