"""Reload a game on each save: publish its cards at once, and its check and odds after them."""

import gc
import secrets
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import field, replace
from itertools import takewhile
from pathlib import Path
from threading import Condition, Event, Thread
from typing import Any

from cardgen.jobs.build import plan_job
from cardgen.jobs.build_options import BuildOptions
from cardgen.jobs.check import CheckResult, check_as_printed
from cardgen.layout.search_text import own_faces
from cardgen.loader.load_game import read_game
from cardgen.model.diagnostic import Diagnostic, error, has_errors
from cardgen.model.face import Face
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import FileRecord, Game, LoadResult, ReadOptions
from cardgen.preview.charts import ChartPanel, composition_panels, odds_panels
from cardgen.preview.diagnostics_json import diagnostics_json
from cardgen.preview.file_watcher import FileWatcher, Timing
from cardgen.preview.image_cache import ImageCache
from cardgen.preview.pdf_cache import PdfCache
from cardgen.preview.render_lock import RenderLock, Unavailable
from cardgen.preview.snapshot import Snapshot, make_snapshot
from cardgen.preview.visual_diff import VisualDiff

_Json = Mapping[str, object]
_LAYOUT_FILES = {"template", "font", "picture"}  # What a face builder reads, and then keeps.
_CARDS_IN_VIEW = 24  # About as many cards as a page has in view.


@frozen_dataclass
class State:
    """All that the page shows. After a broken save, all but `problems` are of the last good one."""

    serial: int = 0
    loaded: LoadResult | None = None  # The latest.
    snapshot: Snapshot | None = None
    behind: bool = False  # The latest save is broken, and `snapshot` is an earlier one.
    checking: bool = True
    printable: bool = False
    problems: _Json = field(default_factory=lambda: diagnostics_json((), Path(), None, None))
    composition: Sequence[ChartPanel] = ()
    odds: Sequence[ChartPanel] = ()
    odds_snapshot: Snapshot | None = None  # The one that `odds` are of.
    pdfs: Mapping[str, PdfCache] = field(default_factory=dict)
    pdf_snapshot: int = 0  # The number of the snapshot that `pdfs` are of.
    book_behind: bool = False  # The rules file is broken, and `pdfs` holds an earlier rulebook.
    faces: Mapping[str, Sequence[Face]] = field(default_factory=dict)  # To search in, by key.
    faces_snapshot: int = 0  # The number of the snapshot that `faces` are of.


class Session:
    """The preview of one game. One thread follows saves, and another checks them."""

    def __init__(self, path: Path, options: ReadOptions, timing: Timing) -> None:
        self.run = secrets.token_hex(4)  # Tells a page that the preview was started afresh.
        self.state = State()
        self.render_lock = RenderLock()
        self.pictures = ImageCache()
        self.seen = deque[str](maxlen=_CARDS_IN_VIEW)  # Keys of components. Needs the render lock.
        self._path, self._options, self._timing = path, options, timing
        self._updated = Condition()
        self._stop = Event()
        self._busy_until = 0.0
        self._visual_diff = VisualDiff()
        self._try_all_cards = False  # Set once the theme had a fault that a few cards didn't show.
        self._watcher = FileWatcher(path, self._stop, timing)
        self._builder_files: FileRecord = {}  # The record that the face builder in use adds to.
        self._rules_size = 0  # In bytes, at the last save that was published.

    def start(self) -> None:
        for work in (self._follow_saves, self._check_saves):
            Thread(target=work, daemon=True).start()

    def close(self) -> None:
        self._stop.set()
        with self._updated:
            self._updated.notify_all()
        self.render_lock.close()

    def wait(self, until: Callable[[State], object], seconds: float | None = None) -> State:
        """Wait until the state passes the test or the time is up, and return it."""
        with self._updated:
            self._updated.wait_for(lambda: until(self.state) or self._stop.is_set(), seconds)
            return self.state

    @contextmanager
    def foreground(self) -> Iterator[None]:
        """Hold the render lock for a picture in view, and put off the background work."""
        with self.render_lock:
            try:
                yield
            finally:
                self._busy_until = time.monotonic() + self._timing.head_start

    def _publish(self, of: LoadResult | None = None, **changes: Any) -> bool:
        """Update the state and wake its waiters. Changes `of` a superseded load are dropped."""
        with self._updated:
            if of is not None and of is not self.state.loaded:
                return False
            self.state = replace(self.state, serial=self.state.serial + 1, **changes)
            self._updated.notify_all()
        return True

    def _problems(
        self, found: Sequence[Diagnostic], game: Game | None, shown: Snapshot | None
    ) -> _Json:
        return diagnostics_json(found, self._path.parent, game, shown)

    def _follow_saves(self) -> None:
        while not self._stop.is_set():
            superseded = False
            with self._catching_faults():
                superseded = not self._reload()
            if not superseded:
                self._watcher.wait()

    def _reload(self) -> bool:
        """Load and publish the game. False if its files changed meanwhile, and need reloading."""
        last = self.state.snapshot
        loaded = read_game(self._path, self._options)
        self._watcher.follow(loaded.files, self._builder_files)
        same_layout_files = not (self._watcher.changed & _LAYOUT_FILES or self.state.behind)
        with self.foreground():
            seen = last.keys if last and self._try_all_cards else self.seen
            snapshot = make_snapshot(loaded, last, seen, same_layout_files)
        found = snapshot.diagnostics if snapshot else loaded.diagnostics
        broken = snapshot is None or snapshot.broken
        rules_size = _rules_size(loaded.game)
        if last:
            shorter = snapshot is not None and len(snapshot.components) < len(last.components)
            shorter |= rules_size < self._rules_size
            if self._watcher.wait(self._timing.grace if broken or shorter else 0):
                return False
        self._watcher.changed.clear()
        self._rules_size = rules_size
        behind = broken and last is not None and (snapshot is None or not last.broken)
        shown = last if behind else snapshot
        if shown and not (last and shown.face_builder is last.face_builder):
            self._builder_files = loaded.files
        # Until the check is done its last findings stay, rather than going and coming back.
        stale = last and not (broken or last.broken or self.state.behind)
        problems = self.state.problems if stale else self._problems(found, loaded.game, shown)
        self._busy_until = time.monotonic() + self._timing.head_start
        return self._publish(
            loaded=loaded,
            snapshot=shown,
            behind=behind,
            checking=True,
            printable=False,
            problems=problems,
        )

    def _check_saves(self) -> None:
        done: LoadResult | None = None
        while True:
            self.wait(lambda state: state.loaded is not done)  # noqa: B023
            deadline = time.monotonic() + self._timing.longest_head_start
            while (rest := min(self._busy_until, deadline) - time.monotonic()) > 0:
                self._stop.wait(rest)
            state = self.state
            if self._stop.is_set() or state.loaded is None:
                return
            done = state.loaded
            with self._catching_faults():
                self._check(done, state)

    def _check(self, loaded: LoadResult, state: State) -> None:
        """Publish the composition, check and odds, quickest first, until a later save comes."""
        snapshot, behind = state.snapshot, state.behind
        if snapshot and snapshot is not state.odds_snapshot:
            self._publish(loaded, composition=_composition(snapshot))
        # It needs no render lock: it paints nothing, and has a face builder of its own.
        checked = check_as_printed(loaded)
        changes: dict[str, Any] = {}
        if snapshot and checked.face_builder and not (behind or snapshot.broken):
            reviewed = self._visual_diff.review(snapshot, checked.face_builder)
            valid = self._visual_diff.valid
            self._try_all_cards = behind = bool(valid and not reviewed)
            if valid and valid is not snapshot:
                snapshot, composition = valid, _composition(valid)
                changes = {"snapshot": snapshot, "behind": behind, "composition": composition}
        if snapshot and checked.face_builder and not behind:
            keyed = zip(snapshot.keys, snapshot.components, strict=True)
            faces = {key: own_faces(component, checked.face_builder) for key, component in keyed}
            changes |= {"faces": faces, "faces_snapshot": snapshot.number}
        changes |= self._plan_pdfs(checked, snapshot, behind)
        current = self._publish(loaded, checking=False, **changes)
        if current and snapshot and snapshot is not state.odds_snapshot:
            panels = () if snapshot.broken else odds_panels(snapshot.game, snapshot.edits.before)
            odds = list(takewhile(lambda _: self.state.loaded is loaded, panels))
            if self._publish(loaded, odds=odds, odds_snapshot=snapshot):
                gc.collect()  # The command line collects rarely, and a preview runs for hours.

    def _plan_pdfs(
        self, checked: CheckResult, snapshot: Snapshot | None, behind: bool
    ) -> dict[str, Any]:
        found = list(checked.diagnostics)
        changes: dict[str, Any] = {}
        if snapshot and not (behind or snapshot.broken):
            job = plan_job(checked, BuildOptions(), self._options)
            # What doesn't fit the paper is a warning of the check, and an error of the build.
            as_warnings = {replace(d, severity="warning") for d in job.diagnostics}
            found = [d for d in found if d not in as_warnings] + job.diagnostics
            pdfs = {pdf.name: PdfCache(pdf, self.render_lock) for pdf in job.documents}
            book_behind = bool(snapshot.game.rulebook and not checked.book)
            if book_behind:
                pdfs |= {n: p for n, p in self.state.pdfs.items() if n == "rulebook.pdf"}
            printable = not has_errors(found)
            changes = {"pdfs": pdfs, "pdf_snapshot": snapshot.number, "printable": printable}
            changes["book_behind"] = book_behind
        return changes | {"problems": self._problems(found, checked.game, snapshot)}

    @contextmanager
    def _catching_faults(self) -> Iterator[None]:
        """Show a fault in cardgen itself as a diagnostic, so that the next save is followed."""
        try:
            yield
        except Unavailable:
            pass
        except Exception as problem:
            traceback.print_exc()
            hint = "this is a fault in cardgen; the terminal has the details to report"
            fault = error("preview-failed", f"the preview failed: {problem!r}", None, hint)
            problems, snapshot = self._problems([fault], None, None), self.state.snapshot
            self._publish(
                checking=False, printable=False, problems=problems, odds=(), odds_snapshot=snapshot
            )


def _rules_size(game: Game | None) -> int:
    try:
        return game.rulebook.stat().st_size if game and game.rulebook else 0
    except OSError:
        return 0


def _composition(snapshot: Snapshot) -> Sequence[ChartPanel]:
    return composition_panels(snapshot.game, snapshot.edits.before)
