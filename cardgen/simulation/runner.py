"""Share the games of some trials among worker processes."""

import pickle
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from cardgen.model import limits
from cardgen.model.diagnostic import InputError, Span, error
from cardgen.parallel.worker_pool import Task, run_tasks, spare_cores
from cardgen.simulation.shuffling import BLOCK
from cardgen.simulation.watchdog import find_stuck
from cardgen.simulation.worker import Played, Shown, Trial, play_batch, show_game

_BATCH = 2 * BLOCK  # The same on every machine, since a script is loaded once for each batch.
_KILLED = error(
    "script-failed",
    "the process that ran the script ended before its games did",
    None,
    "see whether the script ends the program, or fills the memory",
)


def play_trials(trials: Sequence[Trial], advance: Callable[[int], None]) -> list[Played]:
    """Play every game of each trial. `advance` is told of games as they end. Raises InputError."""
    batches = [
        (index, range(first, min(first + _BATCH, trial.games + 1)))
        for index, trial in enumerate(trials)
        for first in range(1, trial.games + 1, _BATCH)
    ]
    with _trial_files(trials) as files:
        tasks = [Task(partial(play_batch, files[i], games), len(games)) for i, games in batches]
        workers = min(spare_cores() + 1, len(tasks))
        results = run_tasks(tasks, workers, advance, _KILLED, isolated=True)
    totals = [Played([], [], {}, set(), set()) for _ in trials]
    for (index, _), played in zip(batches, results, strict=True):
        totals[index].endings.extend(played.endings)
        totals[index].turns.extend(played.turns)
        totals[index].decks.update(played.decks)
        totals[index].files.update(played.files)
        for winners, uses in played.uses.items():
            totals[index].uses.setdefault(winners, Counter()).update(uses)
    return totals


def show_trial(trial: Trial, number: int) -> Shown:
    """Play one game of a trial for its transcript. Raises InputError if it never returns."""
    with _trial_files([trial]) as [file]:
        task = Task(partial(show_game, file, number), 1)
        return run_tasks([task], 1, lambda steps: None, _KILLED, isolated=True)[0]


@contextmanager
def _trial_files(trials: Sequence[Trial]) -> Iterator[list[Path]]:
    """Pickle each trial once for all workers, and explain a worker that its watchdog ends."""
    with TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True) as folder:
        files = [Path(folder, f"{index}.pickle") for index in range(len(trials))]
        for file, trial in zip(files, trials, strict=True):
            file.write_bytes(pickle.dumps(trial))
        try:
            yield files
        except InputError as failure:
            if failure.diagnostics == (_KILLED,):
                for file, trial in zip(files, trials, strict=True):
                    _raise_if_stuck(file, trial)
            raise


def _raise_if_stuck(file: Path, trial: Trial) -> None:
    if stuck := find_stuck(file, trial.script.file):
        what = f'game {stuck.number} of the run "{trial.run}" never returned'
        hint = (
            "look for a loop that can't end. If it calls table.turn each time round, such a game"
            " counts as unfinished, and --show can print it"
        )
        span, limit = Span(trial.script.file, stuck.line), f"{trial.seconds} seconds"
        raise InputError(limits.past_limit(what, limit, span, hint)) from None
