"""Playtest a game: play its runs, judge them, save them, or compare them with an old version's."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.jobs.interrupts import sigterm_as_interrupt
from cardgen.jobs.progress import Progress, no_progress
from cardgen.model.diagnostic import Diagnostic, InputError, error
from cardgen.model.game import Game
from cardgen.model.playtest import SAVED_FILE, PlayOptions, Run
from cardgen.simulation.comparison import PlayChange, compare
from cardgen.simulation.guards import check_finished, check_run_guards
from cardgen.simulation.results import Playtest, summarize
from cardgen.simulation.runner import play_trials, show_trial
from cardgen.simulation.saved import has_saved_figures, require_one_file, saved_text
from cardgen.simulation.script import read_script, require_trust
from cardgen.simulation.trials import chosen_runs, make_trial, own_players, runs_to_play
from cardgen.simulation.worker import Played, Shown, Trial


def plan_trials(
    game: Game, options: PlayOptions, trust: bool, *, to_save: bool = False
) -> list[Trial]:
    """A trial for each chosen run and number of players. Raises InputError, as for no trust."""
    script = read_script(game)
    require_trust(game, script, trust)
    return [
        make_trial(game, script, run, options, players)._replace(notes_files=to_save)
        for run, players in runs_to_play(game, options)
    ]


def show_game(trial: Trial, number: int) -> Shown:
    with sigterm_as_interrupt():
        return show_trial(trial, number)


def run_playtests(
    plans: Sequence[Sequence[Trial]], progress: Progress = no_progress, *, guarded: bool = True
) -> list[Playtest]:
    """The playtest of each list of trials, all played by one set of workers."""
    outcomes = iter(_play([trial for trials in plans for trial in trials], progress))
    playtests = []
    for trials in plans:
        results, problems = [], list[Diagnostic]()
        for trial in trials:
            played = next(outcomes)
            require_one_file(trial, played)
            results.append(summarize(trial, played))
            problems += check_finished(trial, played)
            [run] = chosen_runs(trial.game, trial.run)
            if guarded and _is_as_stated(trial, run):
                problems += check_run_guards(run, results[-1])
        playtests.append(Playtest(tuple(results), tuple(problems)))
    return playtests


def save_playtest(
    game: Game, trials: Sequence[Trial], playtest: Playtest
) -> tuple[Path, list[Diagnostic]]:
    """Save the figures. Gives their file, and a warning if the user's own was moved aside."""
    from cardgen.jobs.atomic_write import write_file

    path = game.folder.root / SAVED_FILE
    content = saved_text(game, zip(trials, playtest.runs, strict=True)).encode()
    return path, write_file(path, content, "named" if has_saved_figures(game) else "unrecorded")


def compare_playtests(
    old: Game, new: Game, options: PlayOptions, trust: bool, progress: Progress
) -> list[PlayChange]:
    """Play each of the new version's runs in both versions. Raises InputError.

    A run that the old version lacks is played there with its new settings.
    """
    if len(options.players) > 1:
        message, hint = (
            "a diff plays one number of players at a time",
            "give one, as in --players 3",
        )
        raise InputError(error("bad-options", message, None, hint))
    trials = plan_trials(new, options, trust)
    script = read_script(old)
    require_trust(old, script, trust or script.source == trials[0].script.source)
    runs = {run.id: run for run in (*new.playtest.runs, *old.playtest.runs)}
    # Seats can be compared only where as many play.
    earlier = [
        make_trial(old, script, replace(runs[trial.run], players=trial.players), options, None)
        for trial in trials
    ]
    played = _play([*earlier, *trials], progress)
    pairs = zip(trials, played, played[len(trials) :], strict=False)
    return [change for pair in pairs for change in compare(*pair)]


def _play(trials: Sequence[Trial], progress: Progress) -> list[Played]:
    games = sum(trial.games for trial in trials)
    with sigterm_as_interrupt(), progress("Playing", games) as advance:
        return play_trials(trials, advance)


def _is_as_stated(trial: Trial, run: Run) -> bool:
    """Whether a run's guards apply. They say nothing of other players, or of random bots."""
    return trial.players == own_players(trial.game, run) and set(trial.bots) == {"sensible"}
