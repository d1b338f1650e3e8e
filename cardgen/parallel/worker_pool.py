"""A process pool, in which this process takes its share of the tasks.

`ProcessPoolExecutor` won't do. It spawns workers that run the caller's own script again (forking
is unsafe beside threads); before Python 3.14 it can't stop a running task on Ctrl-C; and its
workers outlive a parent that was killed. These run this module alone, and end with their input.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from itertools import takewhile
from queue import Empty, Full, Queue, SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

from cardgen.model.diagnostic import Diagnostic, InputError

_MOST_WORKERS = 7
_POLL = 0.02  # Seconds. On Windows, Ctrl-C isn't heard during a wait.


class Task(NamedTuple):
    run: Callable[[], None]  # It must pickle.
    steps: int  # Its share of the progress.


_Outcomes = SimpleQueue[int | BaseException]


def spare_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min((len(affinity(0)) if affinity else os.cpu_count() or 1) - 1, _MOST_WORKERS)


def run_tasks(
    tasks: Iterable[Task], workers: int, advance: Callable[[int], None], if_killed: Diagnostic
) -> None:
    """Run tasks in `workers` processes and this one, and call `advance` with the steps of each.

    A task's error is raised here, and so is `if_killed` when a worker dies. The calling thread only
    waits: were it drawing, Ctrl-C could strike in a finalizer of PDFium's, where Python ignores it.
    """
    waiting: Queue[Task] = Queue(max(workers, 1))
    outcomes = _Outcomes()
    stopping = Event()
    expected = 1  # Outcomes: one for each task, and one for the dispatcher.

    def do(task: Task) -> None:
        task.run()
        outcomes.put(task.steps)

    def dispatch() -> None:
        nonlocal expected
        try:
            for task in takewhile(lambda _: not stopping.is_set(), tasks):
                expected += 1
                try:
                    waiting.put_nowait(task)
                except Full:
                    do(task)
            with suppress(Empty):
                while not stopping.is_set():
                    do(waiting.get_nowait())
            outcomes.put(0)
        except Exception as problem:
            outcomes.put(problem)

    with ExitStack() as cleanup:
        for _ in range(workers):
            with suppress(OSError):  # Where none can start, this process does it all.
                _start(cleanup, waiting, outcomes, if_killed)
        dispatcher = Thread(target=dispatch, daemon=True)
        dispatcher.start()
        cleanup.callback(dispatcher.join)
        cleanup.callback(stopping.set)
        received = 0
        while received < expected:
            with suppress(Empty):
                outcome = outcomes.get(timeout=_POLL)
                if isinstance(outcome, BaseException):
                    raise outcome
                received += 1
                advance(outcome)


def _start(
    cleanup: ExitStack, waiting: Queue[Task], outcomes: _Outcomes, if_killed: Diagnostic
) -> None:
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],  # -P: no module is taken from the game's folder.
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # Ctrl-C reaches it too, and it has nothing to say.
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
    )
    requests, replies = process.stdin, process.stdout
    assert requests and replies

    def feed() -> None:
        started = replies.read(1)
        try:
            while started and process.poll() is None:
                with suppress(Empty):
                    task = waiting.get(timeout=_POLL)
                    pickle.dump(task.run, requests)
                    requests.flush()
                    outcomes.put(pickle.load(replies) or task.steps)
        except Exception:  # A pipe that breaks off in mid-reply fails in many ways.
            outcomes.put(InputError(if_killed))

    feeder = Thread(target=feed, daemon=True)

    def stop() -> None:
        process.kill()
        process.wait()
        feeder.join()
        replies.close()
        with suppress(OSError):
            requests.close()

    feeder.start()
    cleanup.callback(stop)


def _serve() -> None:
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    replies.write(b"!")
    while True:
        replies.flush()
        try:
            run = pickle.load(requests)
        except EOFError:
            return
        try:
            run()
            pickle.dump(None, replies)
        except OSError as problem:
            pickle.dump(problem, replies)


if __name__ == "__main__":
    _serve()
