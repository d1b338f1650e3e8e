"""Load an earlier version of a game, from another folder or git. The repository is only read."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from cardgen.files.record import used_files
from cardgen.jobs.git_repository import OTHERWISE, find_revision
from cardgen.jobs.interrupts import sigterm_as_interrupt
from cardgen.jobs.revision_copy import NOT_FETCHED, OUTSIDE, RevisionCopy
from cardgen.loader.load_game import find_games, read_game
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error, warning
from cardgen.model.english import listed
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import FileRole, Game, LoadResult, ReadOptions


@frozen_dataclass
class EarlierGame:
    loaded: LoadResult
    copy: RevisionCopy | None = None  # Where it came from git.

    def not_compared(self, *without: FileRole) -> dict[str, str]:
        """The files that it has used so far whose earlier content is unknown, each with why."""
        if not (self.copy and self.loaded.game):
            return {}
        reasons = {}
        for name, (role, path) in used_files(self.loaded.game.folder).items():
            real = path.resolve()
            reason = self.copy.unknown.get(real) if real.is_relative_to(self.copy.root) else OUTSIDE
            if reason and role not in without:
                reasons[name] = reason
        return reasons


def not_compared_warnings(reasons: dict[str, str]) -> Iterator[Diagnostic]:
    """A warning for each reason that `EarlierGame.not_compared` gave."""
    for reason in dict.fromkeys(reasons.values()):
        names = listed((name for name in reasons if reasons[name] == reason), most=6)
        hint = "such files are taken as unchanged; to see their changes, name an earlier copy"
        if reason == NOT_FETCHED:
            hint = 'such files are taken as changed; "git lfs fetch --all" gets them'
        yield warning("not-compared", f"couldn't compare {names}: {reason}", None, hint)


@contextmanager
def earlier_game(game: Game, since: str, options: ReadOptions) -> Iterator[EarlierGame]:
    """The game as of `since`: a path if one exists, or else a git revision.

    Lay `game` out first, so that its files are on record. The earlier files last while the context
    is open. Raises InputError where there is no such version.
    """
    if os.path.exists(since):  # noqa: PTH110 - Path.exists raises for a name that is too long.
        yield EarlierGame(read_game(find_games([since])[0], options))
        return
    assert game.span
    folder = game.folder.root.resolve()
    path = folder / Path(game.span.file).name
    repository, commit = find_revision(folder, since)
    with (
        sigterm_as_interrupt(),
        tempfile.TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True) as scratch,
    ):
        copy = RevisionCopy(repository, commit, Path(scratch).resolve())
        places = [folder, *(place.resolve() for place in options.allow)]
        found = (path for name, path in game.folder.pictures.items() if name.startswith("../"))
        places += dict.fromkeys(path.resolve().parent for path in found)
        used = [Path(name) for name, (role, _) in used_files(game.folder).items() if role != "game"]
        try:
            copy.write(places, folder, [name for name in used if not name.is_absolute()])
        except OSError as problem:
            message = f"can't unpack the earlier version: {problem.strerror}"
            hint = "make room in the temporary folder"
            raise InputError(error("cannot-write", message, hint=hint)) from None
        if not os.path.exists(copy.mirror(path)):  # noqa: PTH110
            message = f'{path.relative_to(repository.top).as_posix()} did not exist at "{since}"'
            hint = f"name a revision that has this game, {OTHERWISE}"
            raise InputError(error("bad-revision", message, Span(str(path)), hint))
        allow = (*options.allow, folder, copy.root)
        current = copy.mirror(options.current_folder.resolve())
        loaded = read_game(copy.mirror(path), replace(options, allow=allow, current_folder=current))
        top = copy.mirror(repository.top)
        diagnostics = tuple(_relabelled(d, top, since) for d in loaded.diagnostics)
        yield EarlierGame(replace(loaded, diagnostics=diagnostics), copy)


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
