"""Load an earlier version of a game, from another folder or git. The repository is only read."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from cardgen.loader.load_game import find_games, read_game
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error
from cardgen.model.game import LoadResult, ReadOptions
from cardgen.model.limits import ASSET_BYTES, MB, past_limit

EXPORT_BYTES = 1_000 * MB
_BATCH_BYTES = 50 * MB
# A git hook sets these for the top of the repository, and they would mislead a run from below it.
_HOOK_SETTINGS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")
_OTHERWISE = "or give the folder or file of the earlier version"


@contextmanager
def earlier_game(path: Path, since: str, options: ReadOptions) -> Iterator[LoadResult]:
    """The game at `path` as of `since`: a path if one exists, or else a git revision.

    Its files last while the context is open. Raises InputError where there is no such version.
    """
    if os.path.exists(since):  # noqa: PTH110 - Path.exists raises for a name that is too long.
        yield read_game(find_games([since])[0], options)
        return
    path = path.resolve() if path.is_dir() else path.parent.resolve() / path.name
    folder = path if path.is_dir() else path.parent
    top = _top(folder, since)
    commit = _commit(top, since)
    allowed = [place.resolve() for place in options.allow]
    reached = [top if top.is_relative_to(p) else p for p in (folder, *allowed)]
    inside = [place.relative_to(top) for place in reached if place.is_relative_to(top)]
    with tempfile.TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True) as scratch:
        copy = Path(scratch).resolve() / (top.name or "game")
        _export(top, commit, inside, copy)
        earlier = copy / path.relative_to(top)
        if not earlier.exists():
            message = f'{path.relative_to(top).as_posix()} did not exist at "{since}"'
            hint = f"name a revision that has this game, {_OTHERWISE}"
            raise InputError(error("bad-revision", message, Span(str(path)), hint))
        allow = (*options.allow, *(copy / place for place in inside[1:]))
        loaded = read_game(earlier, replace(options, allow=allow))
        diagnostics = tuple(_relabelled(d, copy, since) for d in loaded.diagnostics)
        yield replace(loaded, diagnostics=diagnostics)


def _git(folder: Path, *arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    settings = {key: value for key, value in os.environ.items() if key not in _HOOK_SETTINGS}
    command = ["git", "--literal-pathspecs", "-C", str(folder), *arguments]
    try:
        return subprocess.run(command, input=given, capture_output=True, env=settings, check=False)
    except OSError:
        message = "an earlier revision is read with git, which isn't installed"
        raise InputError(error("no-git", message, hint=f"install git, {_OTHERWISE}")) from None


def _complaint(result: subprocess.CompletedProcess[bytes]) -> str:
    return result.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")


def _top(folder: Path, since: str) -> Path:
    result = _git(folder, "rev-parse", "--show-cdup")
    if result.returncode:
        message = f'"{since}" is no file or folder, and git can\'t look it up: {_complaint(result)}'
        hint = f"keep the game in a git repository, {_OTHERWISE}"
        raise InputError(error("no-git", message, Span(str(folder)), hint))
    return (folder / os.fsdecode(result.stdout).strip()).resolve()


def _commit(top: Path, since: str) -> str:
    """Resolve a revision. It goes to git on its input, where nothing is taken for an option."""
    name = b"" if re.search(r"[\0\n]", since) else os.fsencode(since)
    for suffix in (b"", b"^{commit}"):
        found = _git(top, "cat-file", "--batch-check=%(objectname)", given=name + suffix + b"\n")
        name = found.stdout.strip()
        if not re.fullmatch(rb"[0-9a-f]{40,}", name):
            message = f'"{since}" is neither a git revision here, nor a file or folder'
            hint = f'name a commit, branch or tag that "git log" knows, such as HEAD, {_OTHERWISE}'
            raise InputError(error("bad-revision", message, hint=hint))
    return name.decode()


def _read(top: Path, *arguments: str, given: bytes = b"") -> bytes:
    result = _git(top, *arguments, given=given)
    if result.returncode:
        message = f"git can't read the earlier version: {_complaint(result)}"
        raise InputError(error("bad-revision", message, hint=f"fetch it, {_OTHERWISE}"))
    return result.stdout


def _export(top: Path, commit: str, places: list[Path], copy: Path) -> None:
    """Write out the files under `places`. A link becomes a copy of its file, if git holds that."""
    listing = _read(top, "ls-tree", "-r", "-l", "-z", commit, "--", *(p.as_posix() for p in places))
    batches: list[list[bytes]] = [[]]
    size = 0
    for entry in filter(None, listing.split(b"\0")):
        facts, name = entry.split(b"\t", 1)
        _, kind, _, length = facts.split()
        if kind == b"blob" and length.isdigit() and int(length) <= ASSET_BYTES:
            size += int(length)
            if size > _BATCH_BYTES * len(batches):
                batches.append([])
            if not re.search(rb"[\r\n]", name):
                batches[-1].append(name)
    if size > EXPORT_BYTES:
        what = f"the game's folder held {size // MB:,} MB at that revision"
        hint = "keep the game in a folder of its own"
        raise InputError(past_limit(what, f"{EXPORT_BYTES // MB:,} MB", None, hint))
    for names in batches:
        wanted = b"".join(b"%s:%s\n" % (commit.encode(), name) for name in names)
        answers = _read(top, "cat-file", "--batch", "--follow-symlinks", given=wanted)
        for name, content in zip(names, _contents(answers), strict=False):
            target = (copy / os.fsdecode(name)).resolve()
            if content is not None and target.is_relative_to(copy):
                _write(target, content)


def _contents(answers: bytes) -> Iterator[bytes | None]:
    """Split git's batch output: a line ending in a length, then so many bytes; or a line alone."""
    start = 0
    while start < len(answers):
        end = answers.index(b"\n", start)
        *facts, length = answers[start:end].split()
        start = end + 1
        if length.isdigit():
            yield answers[start : start + int(length)] if facts[-1] == b"blob" else None
            start += int(length) + 1
        else:
            yield None


def _write(target: Path, content: bytes) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
    except OSError as problem:
        message = f"can't unpack the earlier {target.name}: {problem.strerror}"
        hint = "make room in the temporary folder"
        raise InputError(error("cannot-write", message, hint=hint)) from None


def _relabelled(diagnostic: Diagnostic, copy: Path, since: str) -> Diagnostic:
    """Name a file of the temporary copy, which its reader will never see, as "HEAD:game.yaml"."""

    def label(text: str) -> str:
        return text.replace(f"{copy}{os.sep}", f"{since}:").replace(str(copy), since)

    span = diagnostic.span
    return replace(
        diagnostic,
        message=label(diagnostic.message),
        span=span and span._replace(file=label(str(Path(span.file).resolve()))),
        hint=diagnostic.hint and label(diagnostic.hint),
    )
