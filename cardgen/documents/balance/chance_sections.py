"""The report's sections on chances and rolls."""

from functools import partial

from cardgen.documents.balance import plots
from cardgen.documents.balance.deck_section import deck_color
from cardgen.documents.balance.odds_sections import margin_remarks, rounded_share
from cardgen.documents.balance.section_blocks import Panel, key_figures, panel_rows, section
from cardgen.documents.flow.blocks import Block
from cardgen.documents.flow.style import DocumentStyle
from cardgen.model.game import Game
from cardgen.rules import charts
from cardgen.rules.charts import OddsChart
from cardgen.rules.odds.chance_odds import ChanceOdds
from cardgen.rules.odds.roll_odds import RollOdds


def chance_section(game: Game, odds: ChanceOdds, style: DocumentStyle) -> list[Block]:
    color = deck_color(game.decks[game.chances[odds.id].deck], style)
    return _section(charts.chance_chart(game, odds), "Of all the cards seen so far", color)


def roll_section(game: Game, odds: RollOdds, style: DocumentStyle) -> list[Block]:
    caption = f"Share of all rolls of {game.rolls[odds.id].roll}"
    return _section(charts.roll_chart(game, odds), caption, style.accent)


def _section(chart: OddsChart, caption: str, color: str) -> list[Block]:
    [series] = chart.series
    draw = partial(plots.columns, colors=[color], number_text=rounded_share)
    panels = [
        Panel(title, caption, partial(draw, bins=chart.bins(title)), 80, wide=True)
        for title in series.histograms
    ]
    figures = key_figures([(row.label, row.text) for row in series.statistics])
    title, note = f"{chart.kind.title()}: {chart.name}", " ".join(margin_remarks(chart))
    summary = chart.summary.capitalize() if chart.kind == "chance" else chart.summary
    return section(title, summary, figures, *panel_rows(panels), note=note)
