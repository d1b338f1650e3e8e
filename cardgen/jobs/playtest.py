"""Playtest a game: play its runs, and judge them."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext

from cardgen.jobs.interrupts import sigterm_as_interrupt
from cardgen.model.diagnostic import Diagnostic
from cardgen.model.game import Game
from cardgen.model.playtest import PlayOptions
from cardgen.simulation.guards import check_finished, check_run_guards
from cardgen.simulation.results import Playtest, summarize
from cardgen.simulation.runner import play_trials
from cardgen.simulation.script import read_script, require_trust
from cardgen.simulation.trials import chosen_runs, make_trial
from cardgen.simulation.worker import Played, Trial

# Given the number of games, it yields the function that is told of them as they end.
Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]


def no_progress(total: int) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda games: None)


def plan_trials(game: Game, options: PlayOptions, trust: bool) -> list[Trial]:
    """A trial for each chosen run. Every script passes here before it runs. Raises InputError."""
    script = read_script(game)
    require_trust(game, script, trust)
    return [make_trial(game, script, run, options) for run in chosen_runs(game, options.run)]


def play_all(trials: Sequence[Trial], progress: Progress) -> list[Played]:
    with sigterm_as_interrupt(), progress(sum(trial.games for trial in trials)) as advance:
        return play_trials(trials, advance)


def run_playtests(
    plans: Sequence[Sequence[Trial]], progress: Progress = no_progress
) -> list[Playtest]:
    """The playtest of each list of trials, all played by one set of workers."""
    outcomes = iter(play_all([trial for trials in plans for trial in trials], progress))
    playtests = []
    for trials in plans:
        results, problems = [], list[Diagnostic]()
        for trial in trials:
            played = next(outcomes)
            results.append(summarize(trial, played))
            [run] = chosen_runs(trial.game, trial.run)
            problems += [*check_finished(trial, played), *check_run_guards(run, results[-1])]
        playtests.append(Playtest(tuple(results), tuple(problems)))
    return playtests
