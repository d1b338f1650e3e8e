"""Write out a game's files as they were at a git revision, from Git LFS and submodules too.

Where git doesn't hold a file's past, today's file stands in, and the reason is kept.
"""

import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from os.path import isdir, isfile, lexists, normpath, realpath
from pathlib import Path

from cardgen.files.lfs_pointer import LfsPointer, lfs_pointer
from cardgen.jobs.git_repository import Repository, TreeEntry
from cardgen.jobs.users_files import file_digest
from cardgen.model.diagnostic import InputError
from cardgen.model.limits import ASSET_BYTES, MB, past_limit

EXPORT_BYTES = 1_000 * MB
_BATCH_BYTES = 50 * MB
# Why a file's earlier content is unknown.
IGNORED = "ignored by git"
OUTSIDE = "outside the repository, or named by a full path"
NO_SUBMODULE = "in another repository, whose earlier commit isn't known here"
NOT_FETCHED = "in Git LFS, which hasn't fetched the earlier content"


class RevisionCopy:
    """A folder that mirrors the whole disk, so that paths with ".." lead where they should."""

    def __init__(self, repository: Repository, commit: str, root: Path) -> None:
        self.root = root
        self.unknown: dict[Path, str] = {}  # The reason, by a file's real path in the copy.
        self._top = repository.top
        self._repositories = {repository.top: repository}  # With the submodules that were read.
        self._unwritten = {repository: list(repository.entries(commit))}
        self._submodules: set[Path] = set()  # Also those that couldn't be read.
        self._pointers: dict[Path, tuple[Repository, LfsPointer]] = {}
        self._links: dict[Path, Path] = {}
        self._size = 0

    def mirror(self, path: Path) -> Path:
        """The place in the copy of an absolute path."""
        return self.root.joinpath(*path.parts[1:])

    def write(self, places: Sequence[Path], folder: Path, used: Iterable[Path]) -> None:
        """Write all under `places`, and stand-ins for those `used` by the game in `folder`."""
        real = {name: Path(realpath(folder / name)) for name in used if isfile(folder / name)}  # noqa: PTH113
        # The record also has the links that were refused for leading out of the game's reach.
        real = {name: path for name, path in real.items() if set(places) & set(path.parents)}
        wanted = [*places, *real.values()]
        while wanted:
            wanted = self._write_entries(wanted)
        self._replace_pointers(set(real.values()))
        for path, target in self._links.items():  # Last, so that nothing is written through one.
            self._link(path, target)
        copies = {self.mirror(folder) / name: today for name, today in real.items()}
        self._stand_in({copy: today for copy, today in copies.items() if not lexists(copy)})

    def _write_entries(self, places: Sequence[Path]) -> list[Path]:
        """Write the files under `places`. Gives further places, in links and submodules."""
        chosen, above = set(places), {parent for place in places for parent in place.parents}
        further: list[Path] = []
        for repository, entries in list(self._unwritten.items()):
            due: list[TreeEntry] = []
            self._unwritten[repository] = []
            for entry in entries:
                under = not chosen.isdisjoint((entry.path, *entry.path.parents))
                if under or entry.path in above:
                    due.append(entry)
                else:
                    self._unwritten[repository].append(entry)
            if [
                entry
                for entry in due
                if entry.kind == "submodule" and self._open(repository, entry)
            ]:
                further += places
            for entry, content in self._contents(repository, due):
                if entry.kind == "link":
                    target = Path(normpath(entry.path.parent / os.fsdecode(content)))
                    self._links[entry.path] = target
                    further += [target] * target.is_relative_to(self._top)
                elif place := self._prepare(self.mirror(entry.path)):
                    place.write_bytes(content)
                    if pointer := lfs_pointer(content):
                        self._pointers[entry.path] = repository, pointer
        return further

    def _open(self, parent: Repository, submodule: TreeEntry) -> bool:
        """List a submodule's files, if its commit is on this computer."""
        self._submodules.add(submodule.path)
        repository = parent.submodule(submodule.path)
        if not (repository and repository.commit(submodule.id)):
            return False
        self._repositories[submodule.path] = repository
        self._unwritten[repository] = list(repository.entries(submodule.id))
        return True

    def _contents(
        self, repository: Repository, entries: Sequence[TreeEntry]
    ) -> Iterator[tuple[TreeEntry, bytes]]:
        blobs = [entry for entry in entries if entry.kind != "submodule"]
        sizes = repository.sizes([entry.id for entry in blobs]) if blobs else []
        batches: dict[int, list[TreeEntry]] = {}
        for entry, size in zip(blobs, sizes, strict=True):
            if size is not None and size <= ASSET_BYTES:
                self._size += size
                batches.setdefault(self._size // _BATCH_BYTES, []).append(entry)
        if self._size > EXPORT_BYTES:
            what = f"the game's folder held {self._size // MB:,} MB at that revision"
            hint = "keep the game in a folder of its own"
            raise InputError(past_limit(what, f"{EXPORT_BYTES // MB:,} MB", None, hint))
        for batch in batches.values():
            yield from zip(batch, repository.blobs([entry.id for entry in batch]), strict=True)

    def _replace_pointers(self, used: set[Path]) -> None:
        """Put in what Git LFS has stored, or today's file where that is the same.

        Files in use come first, since the rest may be more than there is room for.
        """
        for path in sorted(self._pointers, key=lambda path: path not in used):
            repository, pointer = self._pointers[path]
            fits = pointer.size <= min(ASSET_BYTES, EXPORT_BYTES - self._size)
            sources = (repository.lfs_object(pointer.digest), path) if fits else ()
            if source := next((source for source in sources if _holds(source, pointer)), None):
                self._size += pointer.size
                shutil.copyfile(source, self.mirror(path))
            else:
                self.unknown[self.mirror(path)] = NOT_FETCHED

    def _link(self, path: Path, target: Path) -> None:
        target = self.mirror(target) if target.is_relative_to(self._top) else target
        if place := self._prepare(self.mirror(path)):
            try:
                place.symlink_to(target, target_is_directory=isdir(target))  # noqa: PTH112
            except (OSError, ValueError):  # On Windows, making a link takes a privilege.
                if target.is_relative_to(self.root) and isfile(target):  # noqa: PTH113
                    shutil.copyfile(target, place)

    def _stand_in(self, missing: dict[Path, Path]) -> None:
        """Fill the places of files that git doesn't follow. Any other didn't exist at the time."""
        owners = {today: self._owner(today) for today in missing.values()}
        ignored = set[Path]()
        for top in self._repositories.keys() & owners.values():
            ignored |= self._repositories[top].ignored(p for p in owners if owners[p] == top)
        for copy, today in missing.items():
            owner, earlier = owners[today], self.mirror(today)
            if earlier.is_file():  # Git lacks only a link on the way to it.
                source, reason = earlier, self.unknown.get(earlier)
            elif owner not in self._repositories:
                source, reason = today, NO_SUBMODULE if owner else OUTSIDE
            elif today in ignored:
                source, reason = today, IGNORED
            else:
                continue
            if source.stat().st_size <= ASSET_BYTES and (place := self._prepare(copy)):
                shutil.copyfile(source, place)
                if reason:
                    self.unknown[place] = reason

    def _owner(self, path: Path) -> Path | None:
        """The top of the innermost repository that holds a path, if the game's own does."""
        within = (parent for parent in path.parents if parent.is_relative_to(self._top))
        tops = {self._top, *self._submodules}
        return next((p for p in within if p in tops or lexists(p / ".git")), None)

    def _prepare(self, path: Path) -> Path | None:
        """Make the folder for a new file, and give its real path. None if it isn't free or ours."""
        real = Path(realpath(path))
        if not real.is_relative_to(self.root) or lexists(real):
            return None
        try:
            real.parent.mkdir(parents=True, exist_ok=True)
        except (FileExistsError, NotADirectoryError):  # A file had that folder's name then.
            return None
        return real


def _holds(path: Path, pointer: LfsPointer) -> bool:
    if not path.is_file() or path.stat().st_size != pointer.size:
        return False
    return file_digest(path) == pointer.digest
