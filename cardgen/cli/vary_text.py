"""Draw what `odds --vary` found as text for a terminal: tables with a row for each value."""

from collections.abc import Iterator, Sequence

from cardgen.cli.messages import width_of
from cardgen.cli.odds_text import bar_text, joined_blocks, table_lines
from cardgen.rules.number_format import figure
from cardgen.rules.vary_charts import VariedChart, VariedFigure, VariedOdds

_MOST_WIDTH = 90  # A chart with more figures than fit takes several tables.


def vary_text(varied: VariedOdds) -> str:
    blocks = [_lines(varied, chart) for chart in varied.charts]
    return joined_blocks([*blocks, [varied.unmoved_text()]] if varied.unmoved else blocks)


def _lines(varied: VariedOdds, chart: VariedChart) -> Iterator[str]:
    yield chart.name
    values = [varied.name, *varied.values]
    columns = [values]
    for each in chart.figures:
        more = list(_columns(each, varied.values, bars=len(chart.figures) == 1))
        if columns[1:] and max(map(width_of, _table(columns + more))) > _MOST_WIDTH:
            yield from (*_table(columns), "")
            columns = [values]
        columns += more
    yield from _table(columns)
    for each in chart.figures:
        if verdict := varied.verdict(each):
            yield f"  {each.label}, {verdict}"


def _table(columns: list[list[str]]) -> Iterator[str]:
    return table_lines([list(row) for row in zip(*columns, strict=True)])


def _columns(varied: VariedFigure, values: Sequence[str], bars: bool) -> Iterator[list[str]]:
    """A figure's column, then the state of its guard if it has one, and perhaps bars."""
    rows = [varied.by_value.get(value) for value in values]
    texts = (r and (r.text if r.margin else figure(r.value, r.is_chance)) for r in rows)
    yield [varied.label, *(text or "" for text in texts)]
    if statuses := varied.statuses:
        yield ["guard", *(statuses.get(value, "") for value in values)]
    if bars and all(row.is_chance for row in varied.by_value.values()):
        yield ["", *(bar_text(row.value) if row else "" for row in rows)]
