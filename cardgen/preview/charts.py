"""A game's composition and odds as panels of figures and charts, with what a save moved."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from cardgen.model.card import Value
from cardgen.model.diagnostic import InputError
from cardgen.model.game import Deck, Game
from cardgen.model.words import counted
from cardgen.rules.chances import ContestOdds, MeldOdds, contest_odds, meld_odds
from cardgen.rules.composition import tally, total
from cardgen.rules.figures import bands, contest_rows, figure, fineness, meld_rows, percent
from cardgen.rules.selecting import amount, plainly, value_text

_MOST_COLUMNS = 20
_MOST_BARS = 24
_Odds = TypeVar("_Odds", MeldOdds, ContestOdds)
Spread = Mapping[int | float, float]


@dataclass(frozen=True)
class Figure:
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
    figures: Sequence[Figure]


@dataclass(frozen=True)
class Panel:
    title: str
    note: str
    charts: Sequence[Chart] = field(default_factory=list)


def composition_panels(game: Game, before: Game | None) -> list[Panel]:
    return [_deck_panel(game, deck, before) for deck in game.decks.values() if deck.sound]


def odds_panels(game: Game, before: Game | None) -> list[Panel]:
    """A meld whose odds can't be had is left out, and the check says why."""
    panels = []
    for id in game.melds:
        if now := _tried(lambda g, id: meld_odds(g, g.melds[id], redraw=True), game, id):
            was = _tried(lambda g, id: meld_odds(g, g.melds[id], redraw=True), before, id)
            panels.append(_meld_panel(game, now, was))
    for id in game.contests:
        if race := _tried(lambda g, id: contest_odds(g, g.contests[id], redraw=True), game, id):
            old = _tried(lambda g, id: contest_odds(g, g.contests[id], redraw=True), before, id)
            panels.append(_contest_panel(game, race, old))
    return panels


def _tried(odds: Callable[[Game, str], _Odds], game: Game | None, id: str) -> _Odds | None:
    with suppress(InputError, KeyError):  # The game before may have had no such meld or contest.
        return odds(game, id) if game else None
    return None


def _deck_panel(game: Game, deck: Deck, before: Game | None) -> Panel:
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
        if own.kind != "boolean" and (spread := _values(deck, id)):
            rows = bands([spread, _values(earlier, id)], _MOST_COLUMNS, gaps=True)
            columns = [_count(label, round(now), round(was)) for label, (now, was) in rows.items()]
            charts.append(Chart("columns", own.name, columns))
    shown = [Chart("rows", "", totals), *(chart for chart in charts if chart.figures)]
    return Panel(deck.name, f"{len(deck.cards):,} distinct", shown)


def _values(deck: Deck, key: str) -> Spread:
    copies = Counter[int | float]()
    for card in deck.cards:
        if key in card.fields:
            copies[plainly(amount(card, key))] += card.count
    return copies


def _count(label: str, now: float, was: float, color: str | None = None) -> Figure:
    if now == was:
        return Figure(label, f"{now:,}", now, color=color)
    return Figure(label, f"{now:,}", now, f"{was:,}", was, color)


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


def _meld_panel(game: Game, now: MeldOdds, was: MeldOdds | None) -> Panel:
    def rows(title: str, odds: MeldOdds, old: MeldOdds | None) -> Chart:
        chance, mean = meld_rows([odds])
        return Chart(
            "rows",
            title,
            [
                _compared(chance, odds, old, "probability", "margin"),
                _compared(mean, odds, old, "mean_score", "mean_score_margin"),
            ],
        )

    old = was or now
    margin = math.hypot(now.margin, old.margin)
    charts = [rows("", now, was), _columns("Best score", now.score, old.score, margin)]
    if now.size != now.score and len(now.size.keys() - {0}) > 1:
        charts.append(_columns("Cards in the largest meld", now.size, old.size, margin))
    if now.after_redraw:
        charts.append(rows("After the redraw", now.after_redraw, was and was.after_redraw))
    note = f"a hand of {now.hand} · {'exact' if now.exact else 'estimated'}"
    return Panel(game.melds[now.id].name, note, charts)


def _contest_panel(game: Game, now: ContestOdds, was: ContestOdds | None) -> Panel:
    def charts(title: str, odds: ContestOdds, old: ContestOdds | None) -> list[Chart]:
        *hands, match = contest_rows(game, [odds])
        keyed = zip(hands, ("win", "tie", "loss"), strict=True)
        return [
            Chart("shares", title, [_compared(r, odds, old, key, "margin") for r, key in keyed]),
            Chart("rows", "", [_compared(match, odds, old, "match", "match_margin")]),
        ]

    shown = charts("", now, was)
    if now.after_redraw:
        shown += charts("After the redraw", now.after_redraw, was and was.after_redraw)
    note = f"contest · {'exact' if now.exact else 'estimated'}"
    return Panel(game.contests[now.id].name, note, shown)


def _compared(row: Sequence[str], now: _Odds, was: _Odds | None, key: str, margin: str) -> Figure:
    label, text = row
    value, old = getattr(now, key), getattr(was or now, key)
    margins = getattr(now, margin), getattr(was or now, margin)
    if not _moved(value, old, math.hypot(*margins)):
        return Figure(label, text, value)
    is_chance = key != "mean_score"
    finer = fineness(value, old, is_chance)
    text = figure(value, is_chance, margins[0], finer) if finer else text
    return Figure(label, text, value, figure(old, is_chance, 0, finer), old)


def _columns(title: str, now: Spread, was: Spread, margin: float) -> Chart:
    columns = [
        Figure(label, percent(share), share, percent(old), old)
        if _moved(share, old, margin)
        else Figure(label, percent(share), share)
        for label, (share, old) in bands([now, was], _MOST_COLUMNS, gaps=True).items()
    ]
    return Chart("columns", title, columns)


def _moved(now: float, was: float, margin: float) -> bool:
    """An estimate has to move by more than its margin."""
    return abs(now - was) > margin and not math.isclose(now, was, rel_tol=1e-12)
