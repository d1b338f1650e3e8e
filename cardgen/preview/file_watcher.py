"""Noticing that a game's files have changed, by looking at them again and again."""

import os
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from threading import Event
from typing import NamedTuple

from cardgen.model.diagnostic import has_errors
from cardgen.model.game import Game, LoadResult
from cardgen.preview.components import art_owners

GLANCE = 0.01  # Seconds between looks at the files that a game is known to be made of.
SWEEP = 0.25  # The same for its pictures and the rest of its folder.
MOST_ENTRIES = 2_000  # How much of a folder is looked through, nearest first.
_REST = 30  # A slow look is followed by a rest this many times as long.
_CLOCK_SLACK = 100_000_000  # Nanoseconds by which a file's time may trail the clock.
_SKIPPED = frozenset({"output", "node_modules", "__pycache__", "venv", "site-packages"})
_SUFFIXES = frozenset(
    {".yaml", ".yml", ".json", ".md", ".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"}
    | {".png", ".jpg", ".jpeg", ".webp", ".ttf", ".ttc", ".otf"}
)


class FileStamp(NamedTuple):
    modified: int
    changed: int
    size: int
    inode: int  # An editor that saves by renaming may keep all the rest.


class FileWatcher:
    """It holds paths and never open files, so a file may go, come back or be replaced."""

    def __init__(self, path: Path, allowed: Sequence[Path], stop: Event) -> None:
        self._path, self._allowed, self._stop = path, allowed, stop
        self._sources = _stamps([path])
        self._others: dict[Path, FileStamp | None] = {}
        self._assets: set[Path] = set()
        self._folders: list[Path] = []
        self._began = time.time_ns()
        self._next_sweep = 0.0
        self.changed: set[Path] = set()  # Since its user last emptied this.

    def follow(self, loaded: LoadResult, pictures: Iterable[Path]) -> None:
        """Watch what a reading used. One with errors may lack a file, so it only adds to them."""
        game = loaded.game
        sources = {self._path, *loaded.files, *(_templates(game) if game else ())}
        if has_errors(loaded.diagnostics):
            sources.update(self._sources)
        self._sources = self._as_read(_stamps(sources), self._sources | self._others)
        if game:
            self._assets = {*_assets(game), *pictures}
            # A card list alone names all that it uses, and may lie among thousands of downloads.
            self._folders = [] if game.bare else [game.folder.root, *self._allowed]
        self._others = self._as_read(self._swept(), self._others | self._sources)

    def wait(self, seconds: float | None = None) -> bool:
        """Whether a file changed within that time. If so, returns once it has stopped changing."""
        deadline = None if seconds is None else time.monotonic() + seconds
        while not self._look():
            if (deadline and time.monotonic() >= deadline) or self._stop.wait(GLANCE):
                return False
        while not self._stop.wait(GLANCE) and self._look():
            pass
        self._began = time.time_ns()
        return not self._stop.is_set()

    def _look(self) -> bool:
        before, self._sources = self._sources, _stamps(self._sources)
        changed = _differing(before, self._sources)
        if time.monotonic() >= self._next_sweep:
            began = time.thread_time()
            before, self._others = self._others, self._swept()
            changed |= _differing(before, self._others)
            self._next_sweep = time.monotonic() + max(SWEEP, _REST * (time.thread_time() - began))
        self.changed |= changed
        return bool(changed)

    def _swept(self) -> dict[Path, FileStamp | None]:
        near = (file for folder in self._folders for file in _files_in(folder))
        return _stamps({*self._assets, *near}.difference(self._sources))

    def _as_read(
        self, now: dict[Path, FileStamp | None], known: dict[Path, FileStamp | None]
    ) -> dict[Path, FileStamp | None]:
        """A file written since the reading began gets a stamp that the next look won't match."""
        since = self._began - _CLOCK_SLACK
        return {
            path: known.get(path, stamp if stamp and stamp.modified < since else None)
            for path, stamp in now.items()
        }


def _differing(
    before: dict[Path, FileStamp | None], now: dict[Path, FileStamp | None]
) -> set[Path]:
    return {path for path, _ in before.items() ^ now.items()}


def _stamps(paths: Iterable[Path]) -> dict[Path, FileStamp | None]:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> FileStamp | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return FileStamp(status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)


def _templates(game: Game) -> Iterator[Path]:
    return _paths(game, [game.theme.template, *(deck.template for deck in game.decks.values())])


def _assets(game: Game) -> Iterator[Path]:
    """Its pictures and fonts as it names them, whether they exist or not."""
    names = [owner.art for owner in art_owners(game)]
    for font in game.theme.fonts.values():
        names += [font.regular, font.bold, font.italic, font.bold_italic]
    return _paths(game, names)


def _paths(game: Game, names: Iterable[str | None]) -> Iterator[Path]:
    for name in set(filter(None, names)):
        typed = name.strip().replace("\\", "/")
        # Merely looking at a path on a network share would contact its server.
        if Path(typed).suffix and "//" not in typed:
            yield game.folder.root / typed


def _files_in(root: Path) -> Iterator[Path]:
    folders, left = deque([root]), MOST_ENTRIES
    while folders and left:
        with suppress(OSError), os.scandir(folder := folders.popleft()) as listing:
            for entry in islice(listing, left):
                left -= 1
                if entry.name.startswith((".", "~")) or entry.name in _SKIPPED:
                    continue
                if entry.is_dir(follow_symlinks=False):
                    folders.append(folder / entry.name)
                elif entry.name[entry.name.rfind(".") :].lower() in _SUFFIXES:
                    yield folder / entry.name
