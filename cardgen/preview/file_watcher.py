"""Poll the files that a game has used or looked for, and report when one changes."""

import time
from pathlib import Path
from threading import Event

from cardgen.files.record import file_stamp
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import FileRecord, FileRole

_ASSETS = ("font", "picture", "rules-picture")  # There may be thousands, so they are polled less.


@frozen_dataclass
class Timing:
    """The preview's delays, in seconds."""

    poll: float = 0.01  # Between polls of the game file, lists, templates and rules.
    asset_poll: float = 0.25  # Between polls of pictures and fonts.
    backoff: float = 30  # A slow poll of those is followed by a pause this many times as long.
    grace: float = 0.3  # A save that looks cut short is held back, in case more follows.
    head_start: float = 0.1  # Without a request for pictures, before the background work begins.
    longest_head_start: float = 1.5


class FileWatcher:
    """A polling watcher. It holds no open files, so a file may go, come back or be replaced."""

    def __init__(self, game_file: Path, stop: Event, timing: Timing) -> None:
        self._stop, self._timing = stop, timing
        self._records: tuple[FileRecord, ...] = ({"game": {game_file: file_stamp(game_file)}},)
        self._polled: FileRecord = {}  # As last seen, which supersedes the stamps on record.
        self._next_asset_poll = 0.0
        self.changed: set[FileRole] = set()  # Of the files changed since its user last emptied it.

    def follow(self, *records: FileRecord) -> None:
        """Watch these records' files from now on, and any that are added to them later."""
        self._records = records

    def wait(self, seconds: float | None = None) -> bool:
        """Wait that long for a file to change, and then until it stops. False if none did."""
        deadline = None if seconds is None else time.monotonic() + seconds
        while not self._poll():
            if (deadline and time.monotonic() >= deadline) or self._stop.wait(self._timing.poll):
                return False
        while not self._stop.wait(self._timing.poll) and self._poll():
            pass
        return not self._stop.is_set()

    def _poll(self) -> bool:
        roles = set[FileRole]().union(*self._records)
        changed = {role for role in roles.difference(_ASSETS) if self._has_changed(role)}
        if time.monotonic() >= self._next_asset_poll:
            began = time.thread_time()
            changed |= {role for role in roles.intersection(_ASSETS) if self._has_changed(role)}
            pause = self._timing.backoff * (time.thread_time() - began)
            self._next_asset_poll = time.monotonic() + max(self._timing.asset_poll, pause)
        self.changed |= changed
        return bool(changed)

    def _has_changed(self, role: FileRole) -> bool:
        # Copies, since other threads add to a record as they lay out cards.
        recorded = [record.get(role, {}).copy() for record in reversed(self._records)]
        known = {path: stamp for files in recorded for path, stamp in files.items()}
        before = known | self._polled.get(role, {})
        now = self._polled[role] = {path: file_stamp(path) for path in known}
        return any(stamp != before[path] for path, stamp in now.items())
