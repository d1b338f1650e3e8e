"""The report's sections for `odds --vary`: each figure by value, and where its guard holds."""

from collections.abc import Iterator
from functools import partial

from cardgen.documents.balance import plots
from cardgen.documents.balance.section_blocks import Panel, panel_rows, section
from cardgen.documents.flow.blocks import Block
from cardgen.documents.flow.style import DocumentStyle
from cardgen.rules.number_format import figure
from cardgen.rules.vary_charts import VariedFigure, VariedOdds

_STATUS_COLORS = {"holds": "#2e7d46", "unsure": "#d99a1c", "broken": "#c0392b"}
_MOST_NARROW_VALUES = 9  # A plot of more spans the page.


def vary_sections(varied: VariedOdds, style: DocumentStyle) -> Iterator[list[Block]]:
    for chart in varied.charts:
        shown = [each for each in chart.figures if each.moves or each.statuses] or chart.figures
        panels = [_panel(varied, each, style) for each in shown]
        note = varied.unmoved_text() if chart is varied.charts[-1] else ""
        yield section(f"{chart.name}, by {varied.name}", "", *panel_rows(panels), note=note)
    if not varied.charts and varied.unmoved:
        yield section(f"By {varied.name}", "", note=varied.unmoved_text())


def _panel(varied: VariedOdds, shown: VariedFigure, style: DocumentStyle) -> Panel:
    statuses = shown.statuses
    marks = {value: _STATUS_COLORS[status] for value, status in statuses.items()}
    legend = {f"guard {s}": color for s, color in _STATUS_COLORS.items() if s in statuses.values()}
    is_chance = all(row.is_chance for row in shown.by_value.values())
    draw = partial(
        plots.guarded_curve,
        points=shown.by_value,
        marks=marks,
        color=style.accent,
        band=_STATUS_COLORS["holds"],
        number_text=partial(figure, is_chance=is_chance),
    )
    caption = varied.verdict(shown) or f"For each value of {varied.name}"
    wide = bool(statuses) or len(shown.by_value) > _MOST_NARROW_VALUES
    title, caption = (text[:1].upper() + text[1:] for text in (shown.label, caption))
    return Panel(title, caption, draw, 100, wide, legend)
