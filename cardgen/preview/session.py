"""A game followed from save to save: its cards at once, and its check and odds after them."""

import gc
import secrets
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path
from threading import Condition, Event, Thread
from typing import Any

from cardgen.jobs.build import plan_job
from cardgen.jobs.build_options import Order
from cardgen.jobs.check import Checked, check_as_printed
from cardgen.loader.load_game import read_game
from cardgen.model.diagnostic import Diagnostic, error, has_errors
from cardgen.model.game import Reading, ReadOptions
from cardgen.preview.charts import Panel, composition_panels, odds_panels
from cardgen.preview.diagnostics_json import problems_json
from cardgen.preview.file_watcher import Watcher
from cardgen.preview.image_cache import Pictures
from cardgen.preview.pdf_cache import Proof
from cardgen.preview.render_lock import Press, Unavailable
from cardgen.preview.snapshot import Edition, make_edition
from cardgen.preview.visual_diff import Reviewer

GRACE = 0.3  # Seconds for which a save that looks cut short is held back, in case more follows.
_HEAD_START = 0.1  # Seconds without a call for pictures before the background work begins.
_LONGEST_HEAD_START = 1.5
_SEEN = 24  # About as many cards as a page has in view.


@dataclass(frozen=True)
class State:
    """All that the page shows. After a broken save, all but `problems` are of the last good one."""

    serial: int = 0
    reading: Reading | None = None  # The latest.
    edition: Edition | None = None
    behind: bool = False  # The latest save is broken, and `edition` is an earlier one.
    checking: bool = True
    printable: bool = False
    problems: Mapping[str, object] = field(default_factory=lambda: problems_json((), Path(), None))
    composition: Sequence[Panel] = ()
    odds: Sequence[Panel] = ()
    counted: Edition | None = None  # The one that `odds` are of.
    proofs: Mapping[str, Proof] = field(default_factory=dict)
    proofed: int = 0  # The number of the edition that `proofs` are of.


class Session:
    def __init__(self, path: Path, options: ReadOptions) -> None:
        self.run = secrets.token_hex(4)  # Tells a page that the preview was started afresh.
        self.state = State()
        self.press = Press()
        self.pictures = Pictures()
        self.seen = deque[str](maxlen=_SEEN)  # Keys of pieces. Used during a turn at the press.
        self._path, self._options = path, options
        self._news = Condition()
        self._stop = Event()
        self._busy_until = 0.0
        self._reviewer = Reviewer()
        self._wary = False  # The look had a fault that a few cards didn't show, so all are tried.
        self._watcher = Watcher(path, options.allow, self._stop)

    def start(self) -> None:
        for work in (self._follow_saves, self._follow_up):
            Thread(target=work, daemon=True).start()

    def close(self) -> None:
        self._stop.set()
        with self._news:
            self._news.notify_all()
        self.press.close()

    def wait(self, until: Callable[[State], object], seconds: float | None = None) -> State:
        """The state once it is as wanted, or when the time is up."""
        with self._news:
            self._news.wait_for(lambda: until(self.state) or self._stop.is_set(), seconds)
            return self.state

    @contextmanager
    def urgently(self) -> Iterator[None]:
        """A turn at the press for a picture in view, which the background work waits for."""
        with self.press:
            try:
                yield
            finally:
                self._busy_until = time.monotonic() + _HEAD_START

    def _publish(self, of: Reading | None = None, **changes: Any) -> bool:
        """News `of` a reading is dropped once there is a later one."""
        with self._news:
            if of is not None and of is not self.state.reading:
                return False
            self.state = replace(self.state, serial=self.state.serial + 1, **changes)
            self._news.notify_all()
        return True

    def _problems(self, found: Sequence[Diagnostic], own: Edition | None) -> Mapping[str, object]:
        return problems_json(found, self._path.parent, own)

    def _follow_saves(self) -> None:
        while not self._stop.is_set():
            overtaken = False
            with self._surviving():
                overtaken = not self._take_save()
            if not overtaken:
                self._watcher.wait()

    def _take_save(self) -> bool:
        """False if the files changed again meanwhile, and so are to be read again."""
        last = self.state.edition
        reading = read_game(self._path, self._options)
        same_look_files = self._watcher.changed <= set(reading.files) and not self.state.behind
        with self.urgently():
            seen = last.keys if last and self._wary else self.seen
            edition = make_edition(reading, last, seen, same_look_files)
            pictures = edition.typesetter.pictures if edition else []
        self._watcher.follow(reading, pictures)
        found = edition.diagnostics if edition else reading.diagnostics
        broken = edition is None or edition.broken
        if last:
            shorter = edition is not None and len(edition.pieces) < len(last.pieces)
            if self._watcher.wait(GRACE if broken or shorter else 0):
                return False
        self._watcher.changed.clear()
        behind = broken and last is not None and (edition is None or not last.broken)
        shown = last if behind else edition
        # Until the check is done its last findings stay, rather than going and coming back.
        stale = last and not (broken or last.broken or self.state.behind)
        problems = (
            self.state.problems if stale else self._problems(found, None if behind else shown)
        )
        self._busy_until = time.monotonic() + _HEAD_START
        return self._publish(
            reading=reading,
            edition=shown,
            behind=behind,
            checking=True,
            printable=False,
            problems=problems,
        )

    def _follow_up(self) -> None:
        done: Reading | None = None
        while True:
            self.wait(lambda state: state.reading is not done)  # noqa: B023
            deadline = time.monotonic() + _LONGEST_HEAD_START
            while (rest := min(self._busy_until, deadline) - time.monotonic()) > 0:
                self._stop.wait(rest)
            state = self.state
            if self._stop.is_set() or state.reading is None:
                return
            done = state.reading
            with self._surviving():
                self._work_out(done, state)

    def _work_out(self, reading: Reading, state: State) -> None:
        """The quickest figures first, and only for as long as no later save has come."""
        edition, behind = state.edition, state.behind
        if edition and edition is not state.counted:
            self._publish(reading, composition=_composition(edition))
        # It takes no turn at the press: it paints nothing, and has a typesetter of its own.
        checked = check_as_printed(reading)
        news: dict[str, Any] = {}
        if edition and checked.typesetter and not (behind or edition.broken):
            reviewed = self._reviewer.review(edition, checked.typesetter)
            sound = self._reviewer.sound
            self._wary = behind = bool(sound and not reviewed)
            if sound and sound is not edition:
                edition = sound
                news = {"edition": edition, "behind": behind, "composition": _composition(edition)}
        news |= self._findings(checked, None if behind else edition)
        current = self._publish(reading, checking=False, **news)
        if current and edition and edition is not state.counted:
            panels = () if edition.broken else odds_panels(edition.game, edition.edits.before)
            odds = list(takewhile(lambda _: self.state.reading is reading, panels))
            if self._publish(reading, odds=odds, counted=edition):
                gc.collect()  # The command line collects rarely, and a preview runs for hours.

    def _findings(self, checked: Checked, edition: Edition | None) -> dict[str, Any]:
        found = list(checked.diagnostics)
        news: dict[str, Any] = {}
        if edition and not edition.broken:
            job = plan_job(checked, Order(), self._options)
            # What doesn't fit the paper is a warning of the check, and an error of the build.
            told = {d.message for d in job.diagnostics}
            found = [d for d in found if d.message not in told] + job.diagnostics
            proofs = {document.name: Proof(document, self.press) for document in job.documents}
            if edition.game.rulebook and not checked.book:
                proofs |= {n: p for n, p in self.state.proofs.items() if n == "rulebook.pdf"}
            news = {"proofs": proofs, "proofed": edition.number, "printable": not has_errors(found)}
        return news | {"problems": self._problems(found, edition)}

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        """A fault in cardgen itself is shown, and the next save is still followed."""
        try:
            yield
        except Unavailable:
            pass
        except Exception as problem:
            traceback.print_exc()
            hint = "this is a fault in cardgen; the terminal has the details to report"
            fault = error("preview-failed", f"the preview failed: {problem!r}", None, hint)
            problems, edition = self._problems([fault], None), self.state.edition
            self._publish(
                checking=False, printable=False, problems=problems, odds=(), counted=edition
            )


def _composition(edition: Edition) -> Sequence[Panel]:
    return composition_panels(edition.game, edition.edits.before)
