"""Draw odds as text for a terminal, with small bar charts."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from cardgen.cli.messages import padded, printable, prints_unicode, width_of
from cardgen.model.game import Game
from cardgen.rules.charts import Bins, OddsChart, Series, odds_charts
from cardgen.rules.number_format import percent, points
from cardgen.rules.odds.estimate import CONFIDENCE
from cardgen.rules.odds.game_odds import Odds

_MARGINS = f"A figure with ± is an estimate, within that margin {CONFIDENCE:.0%} of the time."
_BAR_WIDTH = 20
_EIGHTHS = " ▏▎▍▌▋▊▉"


def odds_text(game: Game, odds: Odds) -> str:
    return joined_blocks(map(_lines, odds_charts(game, odds)))


def joined_blocks(blocks: Iterable[Iterable[str]]) -> str:
    """Blocks of lines as one text, which ends by explaining margins if it has any."""
    text = "\n\n".join("\n".join(printable(line).rstrip() for line in block) for block in blocks)
    if "±" in text:
        text += f"\n\n{_MARGINS}"
    return text


def _lines(chart: OddsChart) -> Iterator[str]:
    same = chart.name.lower() == chart.id.replace("-", " ")
    yield f"{chart.name}{'' if same else f' ({chart.id})'}: {chart.summary}"
    rows = [["", *map(_heading, chart.series)]]
    for row in zip(*(series.statistics for series in chart.series), strict=True):
        rows.append([row[0].label, *(statistic.text for statistic in row)])
    if chart.bars:
        shares = [statistic.value for statistic in chart.series[0].statistics]
        for cells, bar in zip(
            rows, ["", *(bar_text(p / max(shares)) for p in shares)], strict=True
        ):
            cells.append(bar)
    for title in chart.series[0].histograms:
        rows += [[], [title.lower()], *_histogram(chart.bins(title))]
    yield from table_lines(rows)
    if chart.policy:
        yield ""
        yield from wrap(f"Redraw: {chart.policy}", 80, initial_indent="  ", subsequent_indent="  ")


def _heading(series: Series) -> str:
    margin = "exact" if series.exact else f"± {points(series.margin)}%"
    return f"{series.name}, {margin}" if series.name else margin


def _histogram(bins: Bins) -> Iterator[list[str]]:
    longest = max(share for shares in bins.values() for share in shares) or 1
    width = max(len(percent(share)) for shares in bins.values() for share in shares)
    for label, shares in bins.items():
        yield [f"  {label}", *(f"{percent(p):>{width}} {bar_text(p / longest)}" for p in shares)]


def bar_text(share: float) -> str:
    if not prints_unicode():
        return "#" * round(share * _BAR_WIDTH)
    full, part = divmod(round(share * _BAR_WIDTH * 8), 8)
    return ("█" * full + _EIGHTHS[part]).rstrip()


def table_lines(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(width_of(row[n]) for row in rows if n < len(row)) for n in range(len(rows[0]))]
    for row in rows:
        yield "  " + "  ".join(map(padded, row, widths))
