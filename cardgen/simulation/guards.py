"""Judge a run's results: its guards, and whether its games finish."""

from collections.abc import Iterator

from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, Span, error, warning
from cardgen.model.english import quoted
from cardgen.model.meld import Range
from cardgen.model.playtest import Run
from cardgen.rules.guard_bounds import bounds_text, guard_status
from cardgen.rules.number_format import figure
from cardgen.simulation.results import RunResult
from cardgen.simulation.worker import Played, Trial


def check_run_guards(run: Run, result: RunResult) -> Iterator[Diagnostic]:
    """A guard on a seat that isn't in play, as with fewer `--players`, is passed over."""
    for wins in result.wins:
        if bounds := run.wins.get(wins.seat):
            what = f"the share of wins for {quoted(wins.seat)}"
            yield from _guard(run, what, wins.share, wins.margin, bounds, True)
    if run.turns:
        mean, margin = result.turns.mean, result.turns.margin
        yield from _guard(run, "the mean number of turns", mean, margin, run.turns, False)


def _guard(
    run: Run, what: str, found: float, margin: float, bounds: Range, is_share: bool
) -> Iterator[Diagnostic]:
    status = guard_status(found, margin, bounds, is_share)
    start = f"in the run {quoted(run.id)}, {what} is {figure(found, is_share, margin)}"
    wanted, span = bounds_text(bounds, is_share), bounds.span or run.span
    if status == "broken":
        hint = 'see what moved it with "cardgen diff --playtest", or change this bound'
        yield error("balance", f"{start}, but should be {wanted}", span, hint)
    elif status == "unsure":
        message = f"{start}, too close to tell whether it is {wanted}"
        yield warning("balance-unsure", message, span, "play more --games, or widen the bound")


def check_finished(trial: Trial, played: Played) -> Iterator[Diagnostic]:
    if count := played.endings.count(None):
        first = played.endings.index(None) + 1
        message = (
            f"in the run {quoted(trial.run)}, {count:,} of {trial.games:,} games passed"
            f" {limits.PLAYTEST_TURNS:,} turns and count as unfinished; the first is game {first}"
        )
        yield warning(
            "unfinished-games", message, Span(trial.script.file), trial.repeat_hint(first)
        )
