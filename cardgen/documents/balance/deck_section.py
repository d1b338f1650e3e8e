"""The report's section on a deck: its composition by type and by field."""

from functools import partial

from cardgen.documents.balance import plots
from cardgen.documents.balance.plots import Bar
from cardgen.documents.balance.section_blocks import Panel, panel_rows, section
from cardgen.documents.flow.blocks import Block
from cardgen.documents.flow.style import DocumentStyle
from cardgen.model.color import readable
from cardgen.model.english import counted
from cardgen.model.game import Deck, Game
from cardgen.rules.charts import DeckChart, deck_charts
from cardgen.rules.composition import copies, select, total


def deck_section(game: Game, deck: Deck, style: DocumentStyle) -> list[Block]:
    """Plot a deck by type and by field. The section is empty where it has neither."""
    panels = [_panel(game, deck, chart, style) for chart in deck_charts(game, deck)]
    if not panels:
        return []
    summary = counted(deck.count, "card")
    if len(deck.cards) < deck.count:
        summary += f", {len(deck.cards):,} different"
    return section(f"Deck: {deck.name}", summary, *panel_rows(panels))


def deck_color(deck: Deck, style: DocumentStyle) -> str:
    return readable(deck.color, style.panel, 3) if deck.color else style.accent


def _panel(game: Game, deck: Deck, chart: DeckChart, style: DocumentStyle) -> Panel:
    color, caption = deck_color(deck, style), "Cards of each value"
    rows = [Bar(label, count, color) for label, (count,) in chart.bins.items()]
    if chart.kind == "columns":
        whole = total(deck.cards, chart.key)
        caption += f"; total {whole:,}, mean {whole / sum(row.number for row in rows):,.2f}"
        draw = partial(plots.columns, bins=chart.bins, colors=[color], number_text=None)
        return Panel(chart.title, caption, draw, 84)
    if chart.key == "type":
        duals = [card for card in deck.cards if len(card.types) > 1]
        paler = f"Paler: the {copies(duals):,} with several types, counted under each"
        caption = paler if duals else "Cards of each type"
        for place, row in enumerate(rows):
            if kind := game.types.get(row.label):
                shared = copies(select(duals, {"type": (row.label,)}))
                color = readable(kind.color, style.panel, 2)
                rows[place] = Bar(kind.name, row.number, color, kind.icon, shared)
    elif game.fields[chart.key].kind == "boolean":
        caption = "Cards with and without it"
    draw = partial(plots.bars, rows=rows, number_text="{:,}".format)
    return Panel(chart.title, caption, draw, plots.ROW * len(rows))
