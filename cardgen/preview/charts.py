"""Arrange a game's charts as the preview's panels, marking what the last save changed."""

import math
from collections.abc import Callable, Iterator, Sequence

from cardgen.model.diagnostic import InputError
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import Deck, Game
from cardgen.rules.charts import OddsChart, Series, Statistic, bin_values, chart_makers, deck_charts
from cardgen.rules.composition import total
from cardgen.rules.number_format import extra_digits, figure, percent
from cardgen.simulation import tables
from cardgen.simulation.saved import read_saved


@frozen_dataclass
class ChartValue:
    """A row, a bar or a column. `was` and `old` are given where the last change moved it."""

    label: str
    text: str
    value: float = 0
    was: str | None = None
    old: float | None = None
    color: str | None = None


@frozen_dataclass
class Chart:
    kind: str  # "rows", "bars", "columns" or "shares".
    title: str
    figures: Sequence[ChartValue]


@frozen_dataclass
class ChartPanel:
    title: str
    note: str
    charts: Sequence[Chart]


def composition_panels(game: Game, before: Game | None) -> list[ChartPanel]:
    return [_deck_panel(game, deck, before) for deck in game.decks.values() if deck.valid]


def odds_panels(game: Game, before: Game | None) -> Iterator[ChartPanel]:
    """A chart whose odds can't be had is left out, and the check says why."""
    earlier = chart_makers(before) if before else {}
    for key, make in chart_makers(game).items():
        if chart := _attempt(make):
            yield _odds_panel(chart, _attempt(earlier.get(key)) or chart)
    yield from _playtest_panels(game)


def _playtest_panels(game: Game) -> Iterator[ChartPanel]:
    """The saved runs that still hold. The check warns of the others."""
    for run in read_saved(game).current.values():
        figures = [*tables.outcomes(run), ("Turns", tables.mean_turns(run))]
        charts = [
            Chart("rows", title, [ChartValue(row[0], row[1]) for row in rows])
            for title, rows in (("", figures), ("How games end", tables.endings(run)[1:9]))
            if rows
        ]
        yield ChartPanel(f"Playtest: {run.id}", tables.summary(run), charts)


def _attempt(make: Callable[[], OddsChart] | None) -> OddsChart | None:
    try:
        return make() if make else None
    except InputError:
        return None


def _deck_panel(game: Game, deck: Deck, before: Game | None) -> ChartPanel:
    old = before.decks.get(deck.id) if before else None
    if before is None or old is None:
        before, old = game, deck
    totals = [_count("cards", deck.count, old.count)]
    charts = []
    for chart in deck_charts(game, deck, (before, old)):
        values = []
        for label, (now, was) in chart.bins.items():
            kind = game.types.get(label) if chart.key == "type" else None
            name, color = (kind.name, kind.color) if kind else (label, None)
            values.append(_count(name, now, was, color))
        charts.append(Chart(chart.kind, chart.title, values))
        if chart.kind == "columns":
            then = before.fields.get(chart.key)
            earlier = old if then and then.kind == game.fields[chart.key].kind else deck
            sums = total(deck.cards, chart.key), total(earlier.cards, chart.key)
            totals.append(_count(f"total {chart.title.lower()}", *sums))
    shown = [Chart("rows", "", totals), *charts]
    return ChartPanel(deck.name, f"{len(deck.cards):,} distinct", shown)


def _count(label: str, now: float, was: float, color: str | None = None) -> ChartValue:
    if now == was:
        return ChartValue(label, f"{now:,}", now, color=color)
    return ChartValue(label, f"{now:,}", now, f"{was:,}", was, color)


def _odds_panel(now: OddsChart, was: OddsChart) -> ChartPanel:
    earlier = {series.name: series for series in was.series}
    charts = []
    for place, series in enumerate(now.series):
        old = earlier.get(series.name, series)
        rows = {row.key: row for row in old.statistics}
        values = [_compared(row, rows.get(row.key, row)) for row in series.statistics]
        title = f"After the redraw{' (a lower bound)' * bool(now.policy)}" if place else ""
        kind = "bars" if now.bars else "rows"
        if now.parts:
            charts.append(Chart("shares", title, values[: now.parts]))
        charts.append(Chart(kind, "" if now.parts else title, values[now.parts :]))
        if not place:
            charts += [_histogram(name, series, old) for name in sorted(series.histograms)]
    note = f"{now.summary} · {'exact' if now.series[0].exact else 'estimated'}"
    return ChartPanel(now.name, note, charts)


def _compared(now: Statistic, was: Statistic) -> ChartValue:
    if not _moved(now.value, was.value, math.hypot(now.margin, was.margin)):
        return ChartValue(now.label, now.text, now.value)
    finer = extra_digits(now.value, was.value, now.is_chance)
    text = figure(now.value, now.is_chance, now.margin, finer) if finer else now.text
    old = figure(was.value, now.is_chance, 0, finer)
    if text == old:  # It moved by less than any figure shows.
        return ChartValue(now.label, now.text, now.value)
    return ChartValue(now.label, text, now.value, old, was.value)


def _histogram(title: str, now: Series, was: Series) -> Chart:
    shares = now.histograms[title]
    bins = bin_values([shares, was.histograms.get(title, shares)], title, gaps=True)
    margin = math.hypot(now.margin, was.margin)
    columns = [_column(label, share, old, margin) for label, (share, old) in bins.items()]
    return Chart("columns", title, columns)


def _column(label: str, share: float, old: float, margin: float) -> ChartValue:
    """A share that moved gets the places that it takes to show that, if any number of them do."""
    if _moved(share, old, margin):
        text, was = (figure(n, True, 0, extra_digits(share, old, True)) for n in (share, old))
        if text != was:
            return ChartValue(label, text, share, was, old)
    return ChartValue(label, percent(share), share)


def _moved(now: float, was: float, margin: float) -> bool:
    """An estimate has to move by more than its margin."""
    return abs(now - was) > margin and not math.isclose(now, was, rel_tol=1e-12)
