"""Sharing tasks between this process and freshly spawned ones.

multiprocessing's spawn would run the caller's own script again in each worker. These workers run
this module alone, and end with their input, so none outlives a parent that was killed.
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

from cardgen.model.diagnostic import InputError, error

_MOST_WORKERS = 7
_PATIENCE = 0.02  # Seconds. On Windows, Ctrl-C isn't heard during a wait.


class Task(NamedTuple):
    run: Callable[[], None]  # It must pickle.
    steps: int


def spare_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min((len(affinity(0)) if affinity else os.cpu_count() or 1) - 1, _MOST_WORKERS)


def run_tasks(tasks: Iterable[Task], workers: int, advance: Callable[[int], None]) -> None:
    """This process does whatever the workers have no time for. A task's error is raised here.

    The calling thread only listens. Were it drawing, Ctrl-C could strike in one of PDFium's
    finalizers, where Python ignores it.
    """
    waiting: Queue[Task] = Queue(max(workers, 1))
    outcomes: SimpleQueue[int | BaseException] = SimpleQueue()
    stopping = Event()
    owed = 1  # Outcomes: one for each task, and one for the dealing.

    def do(task: Task) -> None:
        task.run()
        outcomes.put(task.steps)

    def deal() -> None:
        nonlocal owed
        try:
            for task in takewhile(lambda _: not stopping.is_set(), tasks):
                owed += 1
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

    with ExitStack() as crew:
        for _ in range(workers):
            with suppress(OSError):  # Where none can start, this process does it all.
                _start(crew, waiting, outcomes)
        dealer = Thread(target=deal, daemon=True)
        dealer.start()
        crew.callback(dealer.join)
        crew.callback(stopping.set)
        heard = 0
        while heard < owed:
            with suppress(Empty):
                outcome = outcomes.get(timeout=_PATIENCE)
                if isinstance(outcome, BaseException):
                    raise outcome
                heard += 1
                advance(outcome)


def _start(
    crew: ExitStack, waiting: "Queue[Task]", outcomes: "SimpleQueue[int | BaseException]"
) -> None:
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],  # -P: no module is taken from the game's folder.
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # Ctrl-C reaches it too, and it has nothing to say.
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
    )
    orders, answers = process.stdin, process.stdout
    assert orders and answers

    def feed() -> None:
        started = answers.read(1)
        try:
            while started and process.poll() is None:
                with suppress(Empty):
                    task = waiting.get(timeout=_PATIENCE)
                    pickle.dump(task.run, orders)
                    orders.flush()
                    outcomes.put(pickle.load(answers) or task.steps)
        except Exception:  # A pipe that breaks off in mid-answer fails in many ways.
            message = "a process that was drawing images stopped before it had finished"
            hint = "if memory ran short, close other programs or lower --dpi; then export again"
            outcomes.put(InputError(error("export-stopped", message, None, hint)))

    feeder = Thread(target=feed, daemon=True)

    def stop() -> None:
        process.kill()
        process.wait()
        feeder.join()
        answers.close()
        with suppress(OSError):
            orders.close()

    feeder.start()
    crew.callback(stop)


def _serve() -> None:
    orders, answers = sys.stdin.buffer, sys.stdout.buffer
    answers.write(b"!")
    while True:
        answers.flush()
        try:
            run = pickle.load(orders)
        except EOFError:
            return
        try:
            run()
            pickle.dump(None, answers)
        except OSError as problem:
            pickle.dump(problem, answers)


if __name__ == "__main__":
    _serve()
