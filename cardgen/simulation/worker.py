"""Play a batch of games in a worker process. This is the only module that runs a script."""

import io
import pickle
import random
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from functools import lru_cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import NamedTuple

from cardgen.model import limits
from cardgen.model.card import Card
from cardgen.model.diagnostic import InputError, Span, error
from cardgen.model.game import Game
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.simulation.file_reads import noting_reads
from cardgen.simulation.script import PlayScript
from cardgen.simulation.setup import Setup, UnknownName
from cardgen.simulation.table import Ending, Table, TooManyTurns
from cardgen.simulation.watchdog import Watchdog

_MODULE = "cardgen_play_script"
_IMPORTS_RANDOM = lazy_pattern(r"\b(import|from) [\w ,.]*?\brandom\b")


class Trial(NamedTuple):
    """A run with every setting decided. With a game's number, it fixes all that happens in it."""

    run: str
    game: Game
    script: PlayScript
    players: int
    games: int
    seed: int
    bots: tuple[str, ...]  # One for each seat.
    flags: str  # Those that choose this trial on the command line.
    seconds: float  # That one game may take.
    notes_files: bool = False  # Whether to fill `Played.files`, which slows play.

    def repeat_hint(self, number: int) -> str:
        return f"to see that game again, run playtest with {self.flags} --show {number}"


class Played(NamedTuple):
    """What happened in some games, in their order."""

    endings: list[Ending | None]  # None for an unfinished game.
    turns: list[int]
    # For each set of winners, the games in which (a card's number, its users' seats as bits).
    uses: dict[tuple[int, ...], Counter[tuple[int, int]]]
    decks: set[str]  # The ids of those that the script asked for.
    files: set[str]  # Any that the script read or imported, other than installed packages'.


class Shown(NamedTuple):
    """One game's transcript, as far as it got, and the error that stopped it if one did."""

    lines: list[str]
    failure: InputError | None


def play_batch(trial_file: Path, numbers: range) -> Played:
    """Play these games of the pickled trial. Raises InputError for a fault in the script."""
    trial, setup = _prepared(trial_file)
    played = Played([], [], {}, set(), set())
    alike: dict[Ending | None, Ending | None] = {}  # So that each is pickled once.
    reads = noting_reads(trial.script.file, played.files) if trial.notes_files else nullcontext()
    with reads, _running(trial_file, numbers[0]) as play:
        for number in numbers:
            users: dict[int, int] = {}
            table = Table._numbered(setup, number, users)
            ending = play(table, number)
            played.endings.append(alike.setdefault(ending, ending))
            played.turns.append(table.turns)
            winners = ending.winners if ending else ()
            if winners not in played.uses:
                played.uses[winners] = Counter()
            played.uses[winners].update(users.items())
            played.decks.update(table._piles)
    return played


def show_game(trial_file: Path, number: int) -> Shown:
    """Play one game of the pickled trial, and keep its transcript."""
    table = Table._numbered(_prepared(trial_file)[1], number, {})
    table.transcript = lines = []
    try:
        with _running(trial_file, number) as play, redirect_stdout(_PrintedLines(table)):
            if play(table, number) is None:
                lines.append(f"Unfinished after {limits.PLAYTEST_TURNS:,} turns")
    except InputError as failure:
        return Shown(lines, failure)
    return Shown(lines, None)


class _PrintedLines(io.StringIO):
    """Puts what a script prints in the transcript."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table, self._unfinished = table, ""

    def write(self, text: str) -> int:
        *lines, self._unfinished = (self._unfinished + text).split("\n")
        for line in lines:
            self._table.log(line)
        return len(text)


@lru_cache(2)
def _prepared(trial_file: Path) -> tuple[Trial, Setup]:
    trial: Trial = pickle.loads(trial_file.read_bytes())
    return trial, Setup(trial.game, trial.players, trial.seed, trial.bots)


@contextmanager
def _running(trial_file: Path, first: int) -> Iterator[Callable[[Table, int], Ending | None]]:
    """Load the script, and yield a function that plays one game with it.

    Each batch loads it afresh, so what a script keeps between games can't depend on which worker
    had which batch.
    """
    trial = _prepared(trial_file)[0]
    # Seeding is slow, so it is done only for a script that may use Python's own `random`.
    seeds_python = _IMPORTS_RANDOM.search(trial.script.source)

    def play(table: Table, number: int) -> Ending | None:
        watchdog.begin(number)
        if seeds_python:
            random.seed(f"{trial.seed} {number}")
        try:
            ending = function(table)
        except TooManyTurns:
            return None
        except BaseException as problem:  # Even exit() is a fault in the script.
            raise _failure(trial, problem, number) from None
        if not isinstance(ending, Ending):
            message = f"in game {number}, play returned {ending!r:.60} and not a result"
            hint = "every way out of it must be: return table.end(winner, reason)"
            line = getattr(getattr(function, "__code__", None), "co_firstlineno", None)
            span = Span(trial.script.file, line)
            hint += f"\n{trial.repeat_hint(number)}"
            raise InputError(error("script-failed", message, span, hint))
        return ending

    with Watchdog(trial_file, trial.seconds) as watchdog:
        watchdog.begin(first)
        function = _load(trial)
        yield play


def _load(trial: Trial) -> Callable[[Table], object]:
    module = sys.modules[_MODULE] = ModuleType(_MODULE)  # Dataclasses look their module up.
    module.__file__ = trial.script.file
    random.seed(trial.seed)
    try:
        exec(_compiled(trial.script), vars(module))
    except BaseException as problem:
        raise _failure(trial, problem, None) from None
    function: Callable[[Table], object] | None = getattr(module, "play", None)
    if not callable(function):
        message, hint = 'the script has no function "play"', "start one with: def play(table):"
        raise InputError(error("script-failed", message, Span(trial.script.file), hint))
    return function


@lru_cache(2)
def _compiled(script: PlayScript) -> CodeType:
    return compile(script.source, script.file, "exec", dont_inherit=True)


def _failure(trial: Trial, problem: BaseException, number: int | None) -> InputError:
    """An exception as an error at the script's last line that led to it."""
    file = trial.script.file
    frames = traceback.walk_tb(problem.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file]
    span = Span(file, lines[-1] if lines else None)
    cause, hints = f"{type(problem).__name__}: {problem}".removesuffix(": "), []
    if isinstance(problem, UnknownName):
        cause, hints = problem.message, [problem.hint]
    elif isinstance(problem, SyntaxError) and problem.filename == file:
        cause, span = problem.msg, Span(file, problem.lineno, problem.offset)
    elif isinstance(problem, AttributeError) and isinstance(problem.obj, Card):
        cause = f'a card has no attribute "{problem.name}"'
        hints = [f'one of the game\'s own fields is read as card.fields["{problem.name}"]']
    elif isinstance(problem, KeyError) and any(problem.args == (id,) for id in trial.game.fields):
        hints = [f"where some cards lack a field, read it as card.fields.get({problem}, 0)"]
    elif isinstance(problem, ModuleNotFoundError):
        hints = ["a script is one file: it can import installed packages, but no file beside it"]
    if callers := [str(line) for line in [*dict.fromkeys(lines[::-1])][1:]][:5]:
        hints.append(f"it was called from line {', from line '.join(callers)}")
    if number is not None:
        hints.append(trial.repeat_hint(number))
    when = "can't start" if number is None else f"failed in game {number}"
    message = f"the script {when}: {cause[:500]}"
    return InputError(error("script-failed", message, span, "\n".join(hints) or "mend that line"))
