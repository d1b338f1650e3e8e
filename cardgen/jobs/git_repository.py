"""Ask git about a repository. Nothing in it is changed, and nothing is fetched from Git LFS."""

import os
import re
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.model.diagnostic import InputError, Span, error
from cardgen.model.frozen_dataclass import frozen_dataclass

OTHERWISE = "or give the folder or file of the earlier version"  # The end of a hint.
# A git hook sets these for the top of the repository, and they would mislead a run from below it.
_HOOK_SETTINGS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")
EntryKind = Literal["file", "link", "submodule"]
_KINDS: dict[bytes, EntryKind] = {b"120000": "link", b"160000": "submodule"}


class TreeEntry(NamedTuple):
    path: Path  # Absolute, as in the working tree.
    kind: EntryKind
    id: str  # Of its blob, or of a submodule's commit.


@frozen_dataclass
class Repository:
    top: Path
    git_folder: Path | None = None  # Of a submodule that is no longer checked out.

    def submodule(self, path: Path) -> "Repository | None":
        if os.path.lexists(path / ".git"):
            return Repository(path)
        kept = self._common_folder / "modules" / path.relative_to(self.top)
        return Repository(path, kept) if (kept / "HEAD").is_file() else None

    def commit(self, revision: str) -> str | None:
        """Resolve a revision. It goes to git on its input, where nothing is taken for an option."""
        name = b"" if re.search(r"[\0\n]", revision) else os.fsencode(revision)
        for suffix in (b"", b"^{commit}"):
            asked = name + suffix + b"\n"
            found = self._run("cat-file", "--batch-check=%(objectname)", given=asked)
            name = found.stdout.strip()
            if not re.fullmatch(rb"[0-9a-f]{40,}", name):
                return None
        return name.decode()

    def entries(self, commit: str) -> Iterator[TreeEntry]:
        for line in filter(None, self._read("ls-tree", "-r", "-z", commit).split(b"\0")):
            facts, name = line.split(b"\t", 1)
            mode, _, id = facts.split()
            yield TreeEntry(self.top / os.fsdecode(name), _KINDS.get(mode, "file"), id.decode())

    def sizes(self, ids: Sequence[str]) -> list[int | None]:
        """Each blob's size, or None for one that git lacks."""
        answers = self._read("cat-file", "--batch-check=%(objectsize)", given=_lines(ids))
        return [int(line) if line.isdigit() else None for line in answers.splitlines()]

    def blobs(self, ids: Sequence[str]) -> Iterator[bytes]:
        answers, start = self._read("cat-file", "--batch=%(objectsize)", given=_lines(ids)), 0
        for _ in ids:  # Each answer is a line with a length, then so many bytes and a line end.
            end = answers.index(b"\n", start) + 1
            length = int(answers[start:end])
            yield answers[end : end + length]
            start = end + length + 1

    def ignored(self, paths: Iterable[Path]) -> set[Path]:
        """Those of these paths that git ignores. None may lead through a link."""
        names = (f"./{path.relative_to(self.top).as_posix()}\0" for path in paths)
        found = self._run("check-ignore", "-z", "--stdin", given=os.fsencode("".join(names)))
        return {self.top / os.fsdecode(name) for name in found.stdout.split(b"\0") if name}

    def lfs_object(self, digest: str) -> Path:
        """Where Git LFS keeps this content, if it has been fetched."""
        return self._lfs_storage / "objects" / digest[:2] / digest[2:4] / digest

    @cached_property
    def _lfs_storage(self) -> Path:
        storage = self._run("config", "lfs.storage").stdout.strip() or b"lfs"
        return self._common_folder / os.fsdecode(storage)

    @cached_property
    def _common_folder(self) -> Path:
        """The .git folder, which all of a repository's worktrees share."""
        if self.git_folder:
            return self.git_folder
        return self.top / os.fsdecode(self._read("rev-parse", "--git-common-dir").strip())

    def _run(self, *arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        if self.git_folder:
            return _git(self.git_folder, "--git-dir=.", "--work-tree=.", *arguments, given=given)
        return _git(self.top, *arguments, given=given)

    def _read(self, *arguments: str, given: bytes = b"") -> bytes:
        result = self._run(*arguments, given=given)
        if result.returncode:
            message = f"git can't read the earlier version: {_complaint(result)}"
            raise InputError(error("bad-revision", message, hint=f"fetch it, {OTHERWISE}"))
        return result.stdout


def find_revision(folder: Path, since: str) -> tuple[Repository, str]:
    """The repository that holds a folder, and the commit that `since` names. Raises InputError."""
    result = _git(folder, "rev-parse", "--show-cdup")
    if result.returncode:
        message = f'"{since}" is no file or folder, and git can\'t look it up: {_complaint(result)}'
        hint = f"keep the game in a git repository, {OTHERWISE}"
        raise InputError(error("no-git", message, Span(str(folder)), hint))
    repository = Repository((folder / os.fsdecode(result.stdout).strip()).resolve())
    if not (commit := repository.commit(since)):
        message = f'"{since}" is neither a git revision here, nor a file or folder'
        hint = f'name a commit, branch or tag that "git log" knows, such as HEAD, {OTHERWISE}'
        raise InputError(error("bad-revision", message, hint=hint))
    return repository, commit


def _git(folder: Path, *arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    settings = {key: value for key, value in os.environ.items() if key not in _HOOK_SETTINGS}
    # A downloaded repository's settings could name any program as its file monitor.
    command = ["git", "-c", "core.fsmonitor=", "-C", str(folder), *arguments]
    try:
        return subprocess.run(command, input=given, capture_output=True, env=settings, check=False)
    except OSError:
        message = "an earlier revision is read with git, which isn't installed"
        raise InputError(error("no-git", message, hint=f"install git, {OTHERWISE}")) from None


def _complaint(result: subprocess.CompletedProcess[bytes]) -> str:
    return result.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")


def _lines(ids: Iterable[str]) -> bytes:
    return "".join(f"{id}\n" for id in ids).encode()
