"""The report's first section: the chief figures, beside the guards on them."""

from collections.abc import Iterator
from functools import partial

from cardgen.documents.balance import plots
from cardgen.documents.balance.pages import Panel, ReportSection
from cardgen.model.game import Game
from cardgen.model.meld import Range
from cardgen.rules.guards import bounds_text, guard_status
from cardgen.rules.number_format import contest_rows, figure, meld_rows
from cardgen.rules.odds.game_odds import OUTCOMES, Odds

_ROWS_A_PANEL = 30


def summary_section(game: Game, odds: Odds) -> ReportSection:
    rows = list(_rows(game, odds))
    guarded = any(row[-1] for row in rows)
    heads = ["Meld or contest", "Figure", "As dealt", *(("Guard", "") if guarded else ("", ""))]
    panels = []
    for start in range(0, len(rows), _ROWS_A_PANEL):
        part = [heads, *rows[start : start + _ROWS_A_PANEL]]
        draw = partial(
            plots.table, rows=part, shares=(0.21, 0.31, 0.21, 0.18, 0.09), alarm="broken"
        )
        panels.append(Panel("", "", draw, plots.ROW * len(part) - 6, wide=True, give=0))
    exact = all(meld.exact for meld in odds.melds)
    summary = "Every hand counted exactly" if exact else "A figure with ± is an estimate"
    return ReportSection("Summary", "At a glance", summary, (), panels)


def _rows(game: Game, odds: Odds) -> Iterator[list[str]]:
    """A guard is for the meld's own hand, so none is shown for another."""
    own = {meld.id for meld in odds.melds if meld.hand == game.melds[meld.id].hand}
    for found in odds.melds:
        meld = game.melds[found.id]
        guards = meld.expect if meld.id in own else {}
        label, shown = meld_rows([found])[0]
        guard = _guard(guards.get("chance"), found.probability, found.margin)
        yield [meld.name, label, shown, *guard]
        if meld.score or "mean_score" in guards:
            mean = found.mean_score, found.mean_score_margin
            shown = figure(mean[0], False, mean[1])
            yield ["", "mean best score", shown, *_guard(guards.get("mean_score"), *mean, False)]
    for outcome in odds.contests:
        contest = game.contests[outcome.id]
        guards = contest.expect if own.issuperset(contest.between) else {}
        for key, row in zip(OUTCOMES, contest_rows(game, [outcome]), strict=True):
            guard = _guard(guards.get(key), getattr(outcome, key), outcome.margin_of(key))
            yield [contest.name if key == "win" else "", *row, *guard]


def _guard(bounds: Range | None, found: float, margin: float, is_chance: bool = True) -> list[str]:
    if bounds is None:
        return ["", ""]
    return [bounds_text(bounds, is_chance), guard_status(found, margin, bounds, is_chance)]
