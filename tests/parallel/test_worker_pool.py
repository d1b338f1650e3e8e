import os
import signal
import subprocess
import sys
import time
from functools import partial
from itertools import repeat, takewhile

import pytest

from cardgen.export import raster_batches
from cardgen.model.diagnostic import InputError, error
from cardgen.parallel.worker_pool import Task, run_tasks
from tests.support.export_games import card, centre, decoded, files, in_a_worker, shade, write_game

KILLED = error("export-stopped", "a worker stopped before it had finished", None)


def share(action, until=lambda: False):
    """Offer tasks until a worker has taken one."""
    end = time.monotonic() + 60
    tasks = repeat(Task(partial(in_a_worker, os.getpid(), action), 1))
    run_tasks(
        takewhile(lambda _: not until() and time.monotonic() < end, tasks),
        1,
        lambda _: None,
        KILLED,
    )


@pytest.fixture
def started(monkeypatch):
    """The processes that are started."""
    processes, popen = [], subprocess.Popen

    def record(*arguments, **keys):
        processes.append(popen(*arguments, **keys))
        return processes[-1]

    monkeypatch.setattr(subprocess, "Popen", record)
    return processes


def test_a_worker_takes_tasks_but_no_module_from_the_folder(here, write, started):
    write("queue.py", "raise SystemExit")
    share((here / "done").touch, (here / "done").exists)
    assert (here / "done").exists()
    assert [process.returncode is not None for process in started] == [True]


def test_results_come_in_the_order_of_the_tasks(here):
    """Whichever process runs them, and whatever they print."""
    offered = []

    def tasks():
        end = time.monotonic() + 60
        while not (here / "done").exists() and time.monotonic() < end:
            offered.extend([None, None, str(len(offered))])
            yield Task(partial(in_a_worker, os.getpid(), (here / "done").touch), 1)
            yield Task(partial(print, "noise", flush=True), 1)
            yield Task(partial(str, offered[-1]), 1)

    assert run_tasks(tasks(), 1, lambda _: None, KILLED) == offered
    assert (here / "done").exists()


def test_a_dead_worker_is_an_error():
    with pytest.raises(InputError, match="stopped before it had finished"):
        share(partial(os._exit, 1))


def test_a_workers_failure_to_write_is_raised_here(here):
    with pytest.raises(FileNotFoundError):
        share((here / "absent/file").touch)


def test_all_is_done_where_no_worker_can_start(monkeypatch, here):
    monkeypatch.setattr(sys, "executable", str(here / "absent"))
    steps = []
    run_tasks([Task(int, 2**n) for n in range(5)], 2, steps.append, KILLED)
    assert sum(steps) == 31


def test_a_small_export_starts_no_worker(run, write, started, monkeypatch):
    monkeypatch.setattr(raster_batches, "spare_cores", lambda: 3)
    write_game(write, {"main": [card(n) for n in range(4)]})
    run("export", "g", "--to", "png")
    assert not started


def test_a_script_without_a_main_guard_runs_once(write, here):
    write_game(write, {"main": [card(n) for n in range(40)]})
    write(
        "script.py",
        """
        from cardgen.cli.main import cli
        with open("runs", "a") as runs:
            runs.write("run")
        cli(["export", "g", "--to", "png"])
        """,
    )
    subprocess.run([sys.executable, "script.py"], check=True, capture_output=True)
    assert (here / "runs").read_text() == "run"
    images = (decoded(here / f"output/g/png/main/card-{n}.png") for n in range(40))
    assert list(map(centre, images)) == list(map(shade, range(40)))


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C to a process group")
def test_ctrl_c_leaves_the_last_export_and_no_process(run, write, here):
    write_game(write, {"main": [card(1)]})
    run("export", "g", "--to", "png", "--dpi", "20")
    before = files(here / "output")
    write_game(write, {"main": [card(n) for n in range(600)]})
    with subprocess.Popen(
        [sys.executable, "-m", "cardgen", "export", "g", "--to", "png"],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not any(here.glob("output/g/png/.cardgen-*/new/main")):
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        assert process.stderr.read().split() == [b"Aborted!"]
    assert files(here / "output") == before
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
