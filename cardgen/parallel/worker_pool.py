"""A process pool, in which this process takes its share of the tasks.

`ProcessPoolExecutor` won't do. It spawns workers that run the caller's own script again (forking
is unsafe beside threads); before Python 3.14 it can't stop a running task on Ctrl-C; and its
workers outlive a parent that was killed. These run this module alone, and end with their input.
"""

import io
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from itertools import takewhile
from queue import Empty, Full, Queue, SimpleQueue
from threading import Event, Thread
from typing import Any, Generic, NamedTuple, TypeVar

from cardgen.model.diagnostic import Diagnostic, InputError

_MOST_WORKERS = 7
_POLL = 0.02  # Seconds. On Windows, Ctrl-C isn't heard during a wait.


_Result = TypeVar("_Result")


class Task(NamedTuple, Generic[_Result]):
    run: Callable[[], _Result]  # It must pickle, and so must its result.
    steps: int  # Its share of the progress.


class _Done(NamedTuple):
    number: int  # The task's place among all.
    steps: int
    result: Any


_Waiting = Queue[tuple[int, Task[Any]]]
_Outcomes = SimpleQueue[_Done | BaseException | None]  # None is the dispatcher's last word.


def spare_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min((len(affinity(0)) if affinity else os.cpu_count() or 1) - 1, _MOST_WORKERS)


def run_tasks(
    tasks: Iterable[Task[_Result]],
    workers: int,
    advance: Callable[[int], None],
    if_killed: Diagnostic,
    *,
    isolated: bool = False,
) -> list[_Result]:
    """Run tasks in `workers` processes and this one, and return their results in the tasks' order.

    `advance` is called with the steps of each as it ends. A task's OSError or InputError is raised
    here, and so is `if_killed` when a worker dies. The calling thread only waits: were it drawing,
    Ctrl-C could strike in a finalizer of PDFium's, where Python ignores it.

    `isolated` is for tasks that may never return. They run only in the workers, which can be
    killed, and which all hash text alike, so that a set has the same order in each.
    """
    waiting = _Waiting(0 if isolated else max(workers, 1))
    results: dict[int, _Result] = {}
    outcomes = _Outcomes()
    stopping = Event()
    expected = 1  # Outcomes: one for each task, and one for the dispatcher.

    def do(number: int, task: Task[_Result]) -> None:
        outcomes.put(_Done(number, task.steps, task.run()))

    def dispatch() -> None:
        nonlocal expected
        try:
            for numbered in takewhile(lambda _: not stopping.is_set(), enumerate(tasks)):
                expected += 1
                try:
                    waiting.put_nowait(numbered)
                except Full:
                    do(*numbered)
            with suppress(Empty):
                while not isolated and not stopping.is_set():
                    do(*waiting.get_nowait())
            outcomes.put(None)
        except Exception as problem:
            outcomes.put(problem)

    with ExitStack() as cleanup:
        for _ in range(workers):
            try:
                _start(cleanup, waiting, outcomes, if_killed, isolated)
            except OSError:  # Where none can start, this process does it all, if it may.
                if isolated:
                    raise InputError(if_killed) from None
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
                if outcome:
                    results[outcome.number] = outcome.result
                    advance(outcome.steps)
    return [results[number] for number in range(len(results))]


def _start(
    cleanup: ExitStack,
    waiting: _Waiting,
    outcomes: _Outcomes,
    if_killed: Diagnostic,
    isolated: bool,
) -> None:
    hashing = {"PYTHONHASHSEED": "0"} if isolated else {}
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],  # -P: no module is taken from the game's folder.
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # Ctrl-C reaches it too, and it has nothing to say.
        env={**os.environ, **hashing, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
    )
    requests, replies = process.stdin, process.stdout
    assert requests and replies

    def feed() -> None:
        started = replies.read(1)
        if isolated and not started:
            outcomes.put(InputError(if_killed))
        try:
            while started and process.poll() is None:
                with suppress(Empty):
                    number, task = waiting.get(timeout=_POLL)
                    pickle.dump(task.run, requests)
                    requests.flush()
                    problem, result = pickle.load(replies)
                    outcomes.put(problem or _Done(number, task.steps, result))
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
    sys.stdout = sys.stderr  # What a task prints must not get among the replies.
    sys.stdin = io.StringIO()  # Nor may it read the requests.
    replies.write(b"!")
    while True:
        replies.flush()
        try:
            run = pickle.load(requests)
        except EOFError:
            return
        try:
            pickle.dump((None, run()), replies)
        except (OSError, InputError) as problem:
            pickle.dump((problem, None), replies)


if __name__ == "__main__":
    _serve()
