"""The report's section on a ranking."""

from functools import partial

from cardgen.documents.balance import plots
from cardgen.documents.balance.deck_section import deck_color
from cardgen.documents.balance.odds_sections import margin_remarks
from cardgen.documents.balance.section_blocks import Panel, panel_rows, section
from cardgen.documents.flow.blocks import Block
from cardgen.documents.flow.style import DocumentStyle
from cardgen.model.game import Game
from cardgen.rules.charts import ranking_chart
from cardgen.rules.odds.ranking_odds import RankingOdds

_MOST_BARS = 24  # In one panel, which must fit on a page.


def ranking_section(game: Game, odds: RankingOdds, style: DocumentStyle) -> list[Block]:
    chart = ranking_chart(game, odds)
    color = deck_color(game.decks[game.rankings[odds.id].deck], style)
    rows = chart.series[0].statistics
    texts = {row.value: row.text for row in rows}
    panels = []
    for first in range(0, len(rows), _MOST_BARS):
        bars = [plots.Bar(row.label, row.value, color) for row in rows[first : first + _MOST_BARS]]
        draw = partial(plots.bars, rows=bars, number_text=lambda chance: texts[chance])
        caption = "Share of all hands, each under the first of these that it holds"
        panels.append(Panel("Best meld", caption, draw, plots.ROW * len(bars), wide=True))
    note = " ".join(margin_remarks(chart))
    summary = chart.summary.capitalize()
    return section(f"Ranking: {chart.name}", summary, *panel_rows(panels), note=note)
