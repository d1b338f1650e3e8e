"""The report's first section: the chief figures, beside the guards on them."""

from collections.abc import Iterator
from functools import partial

from cardgen.documents.balance import plots
from cardgen.documents.balance.pages import Panel, ReportSection
from cardgen.model.game import Game
from cardgen.rules.charts import odds_charts
from cardgen.rules.guards import bounds_text, guard_status
from cardgen.rules.odds.game_odds import Odds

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
    for chart in odds_charts(game, odds):
        for place, row in enumerate(chart.series[0].statistics):
            guard = ["", ""]
            if row.guard:
                status = guard_status(row.value, row.margin, row.guard, row.is_chance)
                guard = [bounds_text(row.guard, row.is_chance), status]
            yield ["" if place else chart.name, row.label, row.text, *guard]
