"""A game's composition and odds as panels of figures and charts, with what a save moved."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from cardgen.model.card import Value
from cardgen.model.diagnostic import InputError
from cardgen.model.english import counted
from cardgen.model.game import Deck, Game
from cardgen.rules.card_filter import amount, as_number, value_text
from cardgen.rules.composition import tally, total
from cardgen.rules.number_format import (
    bin_distributions,
    contest_rows,
    extra_digits,
    figure,
    meld_rows,
    percent,
)
from cardgen.rules.odds.game_odds import ContestOdds, MeldOdds, contest_odds, meld_odds

_MOST_COLUMNS = 20
_MOST_BARS = 24
_MELD_KEYS = (("probability", "margin"), ("mean_score", "mean_score_margin"))
_Odds = TypeVar("_Odds", MeldOdds, ContestOdds)
Shares = Mapping[int | float, float]


@dataclass(frozen=True)
class ChartValue:
    """A row, a bar or a column. `was` and `old` are given where the last change moved it."""

    label: str
    text: str
    value: float = 0
    was: str | None = None
    old: float | None = None
    color: str | None = None


@dataclass(frozen=True)
class Chart:
    kind: str  # "rows", "bars", "columns" or "shares".
    title: str
    figures: Sequence[ChartValue]


@dataclass(frozen=True)
class ChartPanel:
    title: str
    note: str
    charts: Sequence[Chart]


def composition_panels(game: Game, before: Game | None) -> list[ChartPanel]:
    return [_deck_panel(game, deck, before) for deck in game.decks.values() if deck.valid]


def odds_panels(game: Game, before: Game | None) -> Iterator[ChartPanel]:
    """A meld whose odds can't be had is left out, and the check says why."""
    for id in game.melds:
        if meld := _meld_odds(game, id):
            yield _meld_panel(game, meld, _meld_odds(before, id))
    for id in game.contests:
        if contest := _contest_odds(game, id):
            yield _contest_panel(game, contest, _contest_odds(before, id))


def _meld_odds(game: Game | None, id: str) -> MeldOdds | None:
    with suppress(InputError):
        if game and id in game.melds:
            return meld_odds(game, game.melds[id], redraw=True)
    return None


def _contest_odds(game: Game | None, id: str) -> ContestOdds | None:
    with suppress(InputError):
        if game and id in game.contests:
            return contest_odds(game, game.contests[id], redraw=True)
    return None


def _deck_panel(game: Game, deck: Deck, before: Game | None) -> ChartPanel:
    old = before.decks.get(deck.id) if before else None
    if before is None or old is None:
        before, old = game, deck
    totals = [_count("cards", deck.count, old.count)]
    charts = [_bars(game, "type", "Types", tally(game, deck, "type"), tally(before, old, "type"))]
    for id, own in game.fields.items():
        if own.kind == "text" or not any(id in card.fields for card in (*deck.cards, *old.cards)):
            continue
        same = id in before.fields and before.fields[id].kind == own.kind
        then, earlier = (before, old) if same else (game, deck)
        if own.kind == "choice":
            charts.append(
                _bars(game, id, own.name, tally(game, deck, id), tally(then, earlier, id))
            )
            continue
        label = own.name if own.kind == "boolean" else f"total {own.name}"
        totals.append(_count(label.lower(), total(deck.cards, id), total(earlier.cards, id)))
        if own.kind != "boolean" and (distribution := _values(deck, id)):
            rows = bin_distributions([distribution, _values(earlier, id)], _MOST_COLUMNS, gaps=True)
            columns = [_count(label, round(now), round(was)) for label, (now, was) in rows.items()]
            charts.append(Chart("columns", own.name, columns))
    shown = [Chart("rows", "", totals), *(chart for chart in charts if chart.figures)]
    return ChartPanel(deck.name, f"{len(deck.cards):,} distinct", shown)


def _values(deck: Deck, key: str) -> Shares:
    copies = Counter[int | float]()
    for card in deck.cards:
        if key in card.fields:
            copies[as_number(amount(card, key))] += card.count
    return copies


def _count(label: str, now: float, was: float, color: str | None = None) -> ChartValue:
    if now == was:
        return ChartValue(label, f"{now:,}", now, color=color)
    return ChartValue(label, f"{now:,}", now, f"{was:,}", was, color)


def _bars(
    game: Game, key: str, title: str, now: Mapping[Value, int], was: Mapping[Value, int]
) -> Chart:
    values = list({**now, **was})
    bars = []
    for value in values[:_MOST_BARS]:
        kind = game.types.get(str(value)) if key == "type" else None
        label, color = (kind.name, kind.color) if kind else (value_text(value), None)
        bars.append(_count(label, now.get(value, 0), was.get(value, 0), color))
    if rest := values[_MOST_BARS:]:
        sums = (sum(side.get(value, 0) for value in rest) for side in (now, was))
        bars.append(_count(counted(len(rest), "other"), next(sums), next(sums)))
    return Chart("bars", title, bars)


def _meld_panel(game: Game, now: MeldOdds, was: MeldOdds | None) -> ChartPanel:
    versions = [now, now.after_redraw] if now.after_redraw else [now]
    table = meld_rows(versions)

    def rows(title: str, version: int, old: MeldOdds | None) -> Chart:
        keyed = zip(table, _MELD_KEYS, strict=False)  # Some melds have no score to speak of.
        figures = [_compared(r[0], r[1 + version], versions[version], old, *k) for r, k in keyed]
        return Chart("rows", title, figures)

    old = was or now
    margin = math.hypot(now.margin, old.margin)
    charts = [rows("", 0, was)]
    if now.size != now.score:
        charts.append(_columns("Best score", now.score, old.score, margin))
    if len(now.size.keys() - {0}) > 1:
        charts.append(_columns("Cards in the largest meld", now.size, old.size, margin))
    if now.after_redraw:
        charts.append(rows("After the redraw", 1, was and was.after_redraw))
    note = f"a hand of {now.hand} · {'exact' if now.exact else 'estimated'}"
    return ChartPanel(game.melds[now.id].name, note, charts)


def _contest_panel(game: Game, now: ContestOdds, was: ContestOdds | None) -> ChartPanel:
    def charts(title: str, odds: ContestOdds, old: ContestOdds | None) -> list[Chart]:
        *hands, match = contest_rows(game, [odds])
        keyed = zip(hands, ("win", "tie", "loss"), strict=True)
        return [
            Chart(
                "shares",
                title,
                [_compared(r[0], r[1], odds, old, key, "margin") for r, key in keyed],
            ),
            Chart("rows", "", [_compared(match[0], match[1], odds, old, "match", "match_margin")]),
        ]

    shown = charts("", now, was)
    if now.after_redraw:
        shown += charts("After the redraw", now.after_redraw, was and was.after_redraw)
    note = f"contest · {'exact' if now.exact else 'estimated'}"
    return ChartPanel(game.contests[now.id].name, note, shown)


def _compared(
    label: str, text: str, now: _Odds, was: _Odds | None, key: str, margin: str
) -> ChartValue:
    value, old = getattr(now, key), getattr(was or now, key)
    margins = getattr(now, margin), getattr(was or now, margin)
    if not _moved(value, old, math.hypot(*margins)):
        return ChartValue(label, text, value)
    is_chance = key != "mean_score"
    finer = extra_digits(value, old, is_chance)
    text = figure(value, is_chance, margins[0], finer) if finer else text
    return ChartValue(label, text, value, figure(old, is_chance, 0, finer), old)


def _columns(title: str, now: Shares, was: Shares, margin: float) -> Chart:
    columns = [
        ChartValue(label, percent(share), share, percent(old), old)
        if _moved(share, old, margin)
        else ChartValue(label, percent(share), share)
        for label, (share, old) in bin_distributions([now, was], _MOST_COLUMNS, gaps=True).items()
    ]
    return Chart("columns", title, columns)


def _moved(now: float, was: float, margin: float) -> bool:
    """An estimate has to move by more than its margin."""
    return abs(now - was) > margin and not math.isclose(now, was, rel_tol=1e-12)
