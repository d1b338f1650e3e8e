"""What `odds --vary` shows: the figures of each chart by value, and where each guard holds."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.model.english import listed
from cardgen.model.game import Game
from cardgen.rules.card_filter import value_text
from cardgen.rules.charts import OddsChart, Statistic, odds_charts
from cardgen.rules.guard_bounds import GuardStatus, bounds_text, guard_status
from cardgen.rules.odds.game_odds import Odds


class VariedFigure(NamedTuple):
    """One figure, by each value that has it."""

    label: str
    by_value: dict[str, Statistic]

    @property
    def moves(self) -> bool:
        return len({round(row.value, 12) for row in self.by_value.values()}) > 1

    @property
    def statuses(self) -> dict[str, GuardStatus]:
        return {v: status for v, row in self.by_value.items() if (status := _status(row))}


class VariedChart(NamedTuple):
    name: str
    figures: list[VariedFigure]


class VariedOdds(NamedTuple):
    name: str  # Of the value that varies.
    values: list[str]
    charts: list[VariedChart]
    unmoved: list[str]  # The names of those that are left out, as the value does nothing to them.

    def verdict(self, figure: VariedFigure) -> str:
        """Say where a figure's guard holds: "at least 80%: holds for lands = 24 to 28"."""
        rows = figure.by_value.values()
        bounds = {bounds_text(row.guard, row.is_chance) for row in rows if row.guard}
        if not bounds:
            return ""
        held, unsure = (self._values_where(figure, status) for status in ("holds", "unsure"))
        parts = held and f"holds for {held}", unsure and f"too close to tell for {unsure}"
        said = "; ".join(filter(None, parts)) or "holds for none of these"
        return f"{bounds.pop()}: {said}" if len(bounds) == 1 else said

    def unmoved_text(self) -> str:
        if not self.unmoved:
            return ""
        return f"The same for each value of {self.name}: {listed(self.unmoved)}."

    def _values_where(self, figure: VariedFigure, status: str) -> str:
        statuses, parts = figure.statuses, []
        for found, group in groupby(self.values, statuses.get):
            if found == status:
                run = list(group)
                parts += [f"{run[0]} to {run[-1]}"] if _counts_up(run) else run
        return f"{self.name} = {listed(parts)}" if parts else ""


def _counts_up(values: Sequence[str]) -> bool:
    """Whether these are three or more whole numbers in a row."""
    if len(values) < 3 or not values[0].removeprefix("-").isdecimal():
        return False
    return all(value == str(n) for n, value in enumerate(values, int(values[0])))


def _status(row: Statistic) -> GuardStatus | None:
    return guard_status(row.value, row.margin, row.guard, row.is_chance) if row.guard else None


def varied_odds(name: str, results: Sequence[tuple[Game, Odds]]) -> VariedOdds:
    """Line up the odds of games that differ only in the value `name`."""
    by_value = {value_text(game.values[name]): odds_charts(game, odds) for game, odds in results}
    versions: dict[tuple[str, str], dict[str, OddsChart]] = {}
    for value, charts in by_value.items():
        for chart in charts:
            versions.setdefault((chart.kind, chart.id), {})[value] = chart
    shown, unmoved = [], []
    for each in versions.values():
        for varied in _varied_charts(each):
            whole = all(len(figure.by_value) == len(by_value) > 1 for figure in varied.figures)
            statuses = {s for figure in varied.figures for s in figure.statuses.values()}
            bounds = [{row.guard for row in f.by_value.values()} for f in varied.figures]
            moves = any(f.moves for f in varied.figures) or any(len(each) > 1 for each in bounds)
            if whole and statuses <= {"holds"} and not moves:
                unmoved.append(varied.name)
            else:
                shown.append(varied)
    return VariedOdds(name, list(by_value), shown, unmoved)


def _varied_charts(versions: dict[str, OddsChart]) -> Iterator[VariedChart]:
    """A chart for each series. Guards are on hands as dealt, so only the first has them."""
    fullest = max(versions.values(), key=lambda chart: len(chart.series))
    for place, series in enumerate(fullest.series):
        by_key: dict[str, dict[str, Statistic]] = {}
        for value, chart in versions.items():
            # With no cards to swap, the odds after the redraw are those as dealt.
            for row in chart.series[min(place, len(chart.series) - 1)].statistics:
                by_key.setdefault(row.key, {})[value] = row._replace(guard=None) if place else row
        figures = []
        for key, rows in by_key.items():
            labels = {row.label for row in rows.values()}
            figures.append(VariedFigure(labels.pop() if len(labels) == 1 else key, rows))
        yield VariedChart(f"{fullest.name}, {series.name}" if place else fullest.name, figures)


def guards_json(game: Game, odds: Odds) -> list[dict[str, str]]:
    """The state of each guard, as a result of `odds --vary --json` lists them."""
    return [
        {"kind": chart.kind, "id": chart.id, "key": row.key, "status": status}
        for chart in odds_charts(game, odds)
        for row in chart.series[0].statistics
        if (status := _status(row))
    ]
