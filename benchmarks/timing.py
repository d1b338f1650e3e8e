"""Whole commands, timed in turns.

A child's peak memory is never less than its parent's, so whatever needs much runs as a process too.
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

MB = 1_000_000
ROOT = Path(__file__).resolve().parent.parent
PEERS = Path(__file__).with_name("peers")
CARDGEN = (sys.executable, "-m", "cardgen")
TYPST = (sys.executable, PEERS / "with_typst.py", ROOT / "fonts")


class Target(NamedTuple):
    what: str
    figure: float
    bound: float
    at_least: bool = False


class Command(NamedTuple):
    """A command to time. It runs in `folder`, and may write into its subfolder out/.

    Each run starts with no out/, and so with an empty cache unless `settings` keep it elsewhere.
    """

    folder: Path
    arguments: Sequence[str | Path]
    output: str | None = None  # What must hold every card of cards.csv.
    status: int = 0
    settings: Mapping[str, str] = {}
    slow: bool = False  # It takes its turn in every fifth round only.


class Cost(NamedTuple):
    wall: float
    cpu: float
    memory: float  # Of the largest process, in MB.
    size: float  # Of the output, in MB.


def run_once(command: Command, verify: bool) -> Cost:
    shutil.rmtree(command.folder / "out", ignore_errors=True)
    (command.folder / "out").mkdir()
    settings = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    settings["CARDGEN_CACHE"] = str(command.folder / "out" / "cache")
    log = command.folder / "log.txt"
    with log.open("wb") as stream:
        start = time.perf_counter()
        process = subprocess.Popen(
            command.arguments,
            cwd=command.folder,
            stdout=stream,
            stderr=stream,
            env={**settings, **command.settings},
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    with log.open(encoding="utf-8", errors="replace") as text:
        said = text.read(20_000)
    as_meant = "past-limit" in said if command.status else "warning" not in said.lower()
    if process.returncode != command.status or not as_meant:
        sys.exit(f"{command.arguments} ended with {process.returncode}:\n{said[-2000:]}")
    size = 0
    if command.output:
        output = command.folder / command.output
        size = sum(
            f.stat().st_size for f in (output.rglob("*.png") if output.is_dir() else [output])
        )
        if verify:
            script = Path(__file__).with_name("verify.py")
            subprocess.run(
                [sys.executable, script, command.folder / "cards.csv", output], check=True
            )
    memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(wall, usage.ru_utime + usage.ru_stime, memory / MB, size / MB)


def run_in_turns(commands: Mapping[str, Command], rounds: int) -> dict[str, Cost]:
    """Run the commands in turn for that many rounds, and give each one's median cost."""
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for turn in range(rounds):
        print(f"Round {turn + 1} of {rounds}", file=sys.stderr)
        for name, command in commands.items():
            if turn % 5 == 0 or not command.slow:
                costs[name].append(run_once(command, verify=turn == 0))
    return {name: Cost(*map(median, zip(*runs, strict=True))) for name, runs in costs.items()}
