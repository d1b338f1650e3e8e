"""End a worker whose game never returns, and leave a note of where it was.

A script can catch any exception, and one long sum can keep every other Python thread waiting.
`faulthandler` has a thread outside Python, which writes the stack and ends the process regardless.
"""

import faulthandler
import mmap
import os
from pathlib import Path
from time import monotonic
from typing import NamedTuple, Self

from cardgen.model.lazy_pattern import lazy_pattern

_NUMBER_BYTES = 8  # A note starts with the number of the game in play. The stack follows.
_REWIND = 0.25  # Seconds. Setting the timer takes as long as a short game does.
_FRAME = lazy_pattern(r'File "(.*)", line (\d+) in')


class Watchdog:
    """Times each game of a trial. Its note lies beside the trial's file."""

    def __init__(self, trial_file: Path, seconds: float) -> None:
        self._note = trial_file.with_suffix(f".{os.getpid()}.note").open("w+b", buffering=0)
        self._note.write(bytes(_NUMBER_BYTES))
        self._number = mmap.mmap(self._note.fileno(), _NUMBER_BYTES)
        self._seconds, self._next_rewind = seconds, 0.0

    def begin(self, number: int) -> None:
        self._number[:] = number.to_bytes(_NUMBER_BYTES)
        if (now := monotonic()) >= self._next_rewind:
            self._next_rewind = now + _REWIND
            faulthandler.dump_traceback_later(self._seconds + _REWIND, exit=True, file=self._note)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        faulthandler.cancel_dump_traceback_later()
        self._number.close()
        self._note.close()


class Stuck(NamedTuple):
    number: int  # The game's.
    line: int | None


def find_stuck(trial_file: Path, script_file: str) -> Stuck | None:
    """The first game of a trial for which a watchdog ended its worker, if there is one."""
    # The stack is ASCII, with other letters escaped.
    file = script_file.encode("ascii", "backslashreplace").decode()
    found = []
    for note in trial_file.parent.glob(f"{trial_file.stem}.*.note"):
        content = note.read_bytes()
        if stack := content[_NUMBER_BYTES:].decode(errors="replace"):
            lines = (int(line) for name, line in _FRAME.findall(stack) if name == file)
            found.append(Stuck(int.from_bytes(content[:_NUMBER_BYTES]), next(lines, None)))
    return min(found, key=lambda stuck: stuck.number, default=None)
