"""What each chart shows: its series, bins and labels.

The terminal, the preview, the balance report and the rulebook only draw these. To chart a new
kind of odds, make an `OddsChart` of it, and list it in `odds_charts` and `chart_makers`.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import count
from typing import Literal, NamedTuple

from cardgen.model.card import NUMERIC_KINDS, Value
from cardgen.model.english import counted
from cardgen.model.game import Deck, Game
from cardgen.model.meld import NO_MELD, Contest, Range
from cardgen.rules.card_filter import as_fraction, as_number, value_text
from cardgen.rules.composition import tally
from cardgen.rules.number_format import figure, one_in, points, upper_bound
from cardgen.rules.odds.chance_odds import ChanceOdds, chance_odds
from cardgen.rules.odds.distribution import own_margin
from cardgen.rules.odds.game_odds import ContestOdds, MeldOdds, Odds, contest_odds, meld_odds
from cardgen.rules.odds.ranking_odds import RankingOdds, ranking_odds
from cardgen.rules.odds.roll_odds import RollOdds, roll_odds

MOST_BINS = 25
MOST_BARS = 16
SERIES = ("as dealt", "after redraw")
HISTOGRAMS = {"size": "Largest meld", "score": "Best score"}
BY_TURN = "By turn"  # The title of a chart whose bars are chances, and can't be added up.
RESULT = "Result"
Shares = Mapping[int | float, float]
Bins = dict[str, list[float]]  # For each label along the axis, a number in each series.


class Statistic(NamedTuple):
    """One figure. `key` is its name under `expect`, and `guard` the bounds set there."""

    key: str
    label: str
    text: str
    value: float
    margin: float
    guard: Range | None
    is_chance: bool = True


class Series(NamedTuple):
    """The figures as dealt, or after a redraw, with the histograms worth drawing, by title."""

    name: str  # Empty for a chance or a roll, which has only one series.
    exact: bool
    margin: float
    statistics: Sequence[Statistic]
    histograms: Mapping[str, Shares]


class OddsChart(NamedTuple):
    """All that is shown of one meld, contest, roll or the like. Each series has the same rows."""

    kind: str
    id: str
    name: str
    summary: str
    series: Sequence[Series]
    policy: str | None = None
    parts: int = 0  # How many of the first statistics add up to 100%.
    bars: bool = False  # Whether each statistic is a share of all hands, to be drawn as a bar.

    def bins(self, title: str) -> Bins:
        return bin_values([series.histograms[title] for series in self.series], title)


class DeckChart(NamedTuple):
    """Copies by type, or by the values of a field, in each deck compared. Types go by id."""

    key: str
    title: str
    kind: Literal["bars", "columns"]
    bins: Bins


def bin_values(distributions: Sequence[Shares], title: str = "", *, gaps: bool = False) -> Bins:
    """Each value's share or, of more than `MOST_BINS` values, that of round bins of equal width.

    With `gaps`, the values between that never occur get their bins too, as an axis needs.
    """
    if title == BY_TURN:
        return _turn_bins(distributions)
    values = sorted({value for distribution in distributions for value in distribution})
    if values and (gaps or len(values) > MOST_BINS):
        bins = _equal_bins(distributions, [as_fraction(value) for value in values])
    else:
        bins = {value_text(v): [shares.get(v, 0) for shares in distributions] for v in values}
    zero = "none" if title == HISTOGRAMS["size"] else "0"
    return {zero if label == "0" else label: row for label, row in bins.items()}


def _turn_bins(versions: Sequence[Shares]) -> Bins:
    """The first version's turns or, of too many, every second or fifth one and the last."""
    last = len(versions[0]) - 1
    step = next(n for n in (1, 2, *range(5, last + 5, 5)) if math.ceil(last / n) < MOST_BINS)
    return {
        str(turn or "dealt"): [each.get(turn, versions[0][turn]) for each in versions]
        for turn in (*range(0, last, step), last)
    }


def _equal_bins(distributions: Sequence[Shares], values: Sequence[int | Fraction]) -> Bins:
    """The narrowest bins that fit: 1, 2, 5, 10, 20… times the unit that divides every value."""
    scale = math.lcm(*(value.denominator for value in values))
    unit = Fraction(math.gcd(*(int(value * scale) for value in values)) or 1, scale)
    low, high = values[0], values[-1]
    widths = (unit * step * 10**power for power in count() for step in (1, 2, 5))
    # Rounding up makes them run 1–10, 11–20, so that hands with no meld are seen apart.
    width = next(w for w in widths if math.ceil(high / w) - math.ceil(low / w) < MOST_BINS)
    places = range(math.ceil(low / width), math.ceil(high / width) + 1)
    rows: dict[int, list[float]] = {place: [0] * len(distributions) for place in places}
    for series, shares in enumerate(distributions):
        for value, share in shares.items():
            rows[math.ceil(as_fraction(value) / width)][series] += share

    def label(place: int) -> str:
        ends = dict.fromkeys((max((place - 1) * width + unit, low), min(place * width, high)))
        return ("–" if low >= 0 else " to ").join(str(as_number(end)) for end in ends)

    return {label(place): row for place, row in rows.items()}


def odds_charts(game: Game, odds: Odds) -> list[OddsChart]:
    """Chart odds that are already worked out."""
    changed = {meld.id for meld in odds.melds if meld.hand != game.melds[meld.id].hand}
    charts = [meld_chart(game, meld) for meld in odds.melds]
    charts += [ranking_chart(game, ranking) for ranking in odds.rankings]
    for contest in odds.contests:
        own_hands = changed.isdisjoint(game.contests[contest.id].between)
        charts.append(contest_chart(game, contest, own_hands))
    charts += [chance_chart(game, chance) for chance in odds.chances]
    return charts + [roll_chart(game, roll) for roll in odds.rolls]


def chart_makers(game: Game) -> dict[tuple[str, str], Callable[[], OddsChart]]:
    """By kind and id, a function that works out the odds and charts them, or raises InputError."""

    def meld(id: str) -> OddsChart:
        return meld_chart(game, meld_odds(game, game.melds[id], redraw=True))

    def contest(id: str) -> OddsChart:
        return contest_chart(game, contest_odds(game, game.contests[id], redraw=True))

    def ranking(id: str) -> OddsChart:
        return ranking_chart(game, ranking_odds(game, game.rankings[id]))

    def chance(id: str) -> OddsChart:
        return chance_chart(game, chance_odds(game, game.chances[id]))

    def roll(id: str) -> OddsChart:
        return roll_chart(game, roll_odds(game.rolls[id]))

    kinds = (
        ("meld", game.melds, meld),
        ("ranking", game.rankings, ranking),
        ("contest", game.contests, contest),
        ("chance", game.chances, chance),
        ("roll", game.rolls, roll),
    )
    return {(kind, id): partial(make, id) for kind, ids, make in kinds for id in ids}


def _chance_text(chance: float, margin: float) -> str:
    """An exact chance with its rarity, or an estimate: as a bound, if its margin reaches 0."""
    if not margin:
        return figure(chance, True) + (f" ({rarity})" if (rarity := one_in(chance)) else "")
    if chance * 100 <= float(points(margin)):
        return upper_bound(chance + margin)
    return figure(chance, True, margin)


def _sampled_text(chance: float, widest: float) -> str:
    """Like `_chance_text`, given a sample's widest margin, which says nothing of a rare hand."""
    return _chance_text(chance, own_margin(chance, widest) if chance <= 2 * widest else widest)


def meld_chart(game: Game, dealt: MeldOdds) -> OddsChart:
    """Guards are for the meld's own hand, so none is given for another."""
    meld = game.melds[dealt.id]
    guards = meld.expect if dealt.hand == meld.hand else {}
    versions = [dealt, dealt.after_redraw] if dealt.after_redraw else [dealt]
    scored = any(odds.score != odds.size for odds in versions)
    # A histogram of one outcome would say no more than the chance does.
    varied = [k for k in HISTOGRAMS if len({n for v in versions for n in getattr(v, k) if n}) > 1]
    # What every hand holds, or none does, no swap can change.
    certain = dealt.exact and (0 not in dealt.size or len(dealt.size) == 1)
    series = []
    for name, odds in zip(SERIES, versions, strict=False):
        text = _sampled_text(odds.probability, 0 if certain else odds.margin)
        # With the margin that `check` uses, so that both say the same of a guard.
        margin = own_margin(odds.probability, odds.margin)
        chance = text, odds.probability, margin, guards.get("chance")
        rows = [Statistic("chance", "chance of a meld", *chance)]
        if scored or varied or "mean_score" in guards:
            mean, margin = odds.mean_score, odds.mean_score_margin
            score = figure(mean, False, margin), mean, margin, guards.get("mean_score")
            rows.append(Statistic("mean_score", "mean best score", *score, is_chance=False))
        shown = {HISTOGRAMS[key]: getattr(odds, key) for key in varied if scored or key == "size"}
        series.append(Series(name, odds.exact, odds.margin, rows, shown))
    summary = f"a hand of {dealt.hand} from {counted(game.decks[meld.deck].count, 'card')}"
    return OddsChart("meld", meld.id, meld.name, summary, series, versions[-1].policy)


def melded_bins(chart: OddsChart, title: str, dealt: MeldOdds) -> Bins:
    """A meld's histogram without the hands that hold no meld, which would tower over the rest."""
    distributions = []
    for series, odds in zip(chart.series, (dealt, dealt.after_redraw or dealt), strict=False):
        shares = series.histograms[title]
        rest = shares.get(0, 0) - odds.size.get(0, 0)
        noise = 0 if odds.policy else odds.margin  # A redraw's scores and sizes share their hands.
        melded = {n: share for n, share in shares.items() if n}
        distributions.append(melded | {0: rest} if rest > noise else melded)
    return bin_values(distributions, title, gaps=True)


def ranking_chart(game: Game, odds: RankingOdds) -> OddsChart:
    ranking = game.rankings[odds.id]
    rows = []
    for id, chance in odds.best.items():
        text = _sampled_text(chance, odds.margin)
        label = "none of these" if id == NO_MELD else game.melds[id].name
        rows.append(Statistic(id, label, text, chance, odds.margin, None))
    series = [Series(SERIES[0], odds.exact, odds.margin, rows, {})]
    summary = f"a hand of {odds.hand} from {counted(game.decks[ranking.deck].count, 'card')}"
    return OddsChart("ranking", ranking.id, ranking.name, summary, series, bars=True)


def contest_chart(game: Game, dealt: ContestOdds, own_hands: bool = True) -> OddsChart:
    """Guards are given only if both sides were dealt their `own_hands`."""
    contest = game.contests[dealt.id]
    guards = contest.expect if own_hands else {}
    first, second = side_names(game, contest)
    ties = "played again" if contest.ties is None else f"won by {game.melds[contest.ties].name}"
    goal = f"takes {contest.first_to} hands first" if contest.first_to > 1 else "wins"
    labels = {
        "win": f"{first} scores higher",
        "tie": f"a tie, {ties}",
        "loss": f"{second} scores higher",
        "match": f"{first} {goal}",
    }
    series = []
    for name, odds in zip(SERIES, filter(None, (dealt, dealt.after_redraw)), strict=False):
        rows = []
        for key, label in labels.items():
            chance, margin = getattr(odds, key), odds.margin_of(key)
            text = figure(chance, True, margin)
            rows.append(Statistic(key, label, text, chance, margin, guards.get(key)))
        series.append(Series(name, odds.exact, odds.margin, rows, {}))
    summary = f"{first} against {second}"
    return OddsChart("contest", contest.id, contest.name, summary, series, parts=3)


def contest_bins(sides: Sequence[MeldOdds]) -> list[Bins]:
    """Both sides' best scores on one axis: as dealt, and after any redraw."""
    scores = [side.score for side in (*sides, *(side.after_redraw or side for side in sides))]
    bins = bin_values(scores, gaps=True)
    return [{label: row[first : first + 2] for label, row in bins.items()} for first in (0, 2)]


def side_names(game: Game, contest: Contest) -> tuple[str, str]:
    first, second = (game.melds[side].name for side in contest.between)
    return (first, second) if first != second else (f"the first {first}", f"the second {first}")


def chance_chart(game: Game, odds: ChanceOdds) -> OddsChart:
    """Its guard is for the chance's own hand, so none is given for another."""
    chance = game.chances[odds.id]
    summary = f"a hand of {odds.hand} from {counted(game.decks[chance.deck].count, 'card')}"
    if chance.turns:
        summary += f", drawing {chance.draws} a turn"
    if chance.mulligan and chance.mulligan.times:
        summary += f", with up to {counted(chance.mulligan.times, 'mulligan')}"
    label = f"chance after {counted(chance.turns, 'turn')}" if chance.turns else "chance"
    text = _chance_text(odds.probability, odds.margin)
    guard = chance.expect.get("chance") if odds.hand == chance.hand else None
    row = Statistic("chance", label, text, odds.probability, odds.margin, guard)
    turns: dict[str, Shares] = {BY_TURN: dict(enumerate(odds.by_turn))} if chance.turns else {}
    series = Series("", odds.exact, odds.margin, [row], turns)
    return OddsChart("chance", chance.id, chance.name, summary, [series])


def roll_chart(game: Game, odds: RollOdds) -> OddsChart:
    roll = game.rolls[odds.id]
    labels = {"win": "rolls higher", "tie": "a tie", "loss": "rolls lower"}
    rows = []
    for key, chance in odds.outcomes().items():
        text = figure(chance, True, odds.margin)
        rows.append(Statistic(key, labels[key], text, chance, odds.margin, roll.expect.get(key)))
    mean = figure(odds.mean, False, odds.mean_margin), odds.mean, odds.mean_margin
    rows.append(Statistic("mean", "mean result", *mean, roll.expect.get("mean"), is_chance=False))
    series = Series("", odds.exact, odds.margin, rows, {RESULT: odds.result})
    summary = f"{roll.roll} against {roll.against}" if roll.against else str(roll.roll)
    return OddsChart("roll", roll.id, roll.name, summary, [series], parts=len(odds.outcomes()))


def deck_charts(game: Game, deck: Deck, *earlier: tuple[Game, Deck]) -> Iterator[DeckChart]:
    """Chart a deck's types and fields, with a further series for each `earlier` version of it."""
    for key, own in {"type": None, **game.fields}.items():
        if own and own.kind == "text" and own.show == "none":
            continue  # A designer's notes.
        versions = [(game, deck)]
        for old in earlier:  # A field that is new, or of another kind, has nothing to compare with.
            same = not own or (key in old[0].fields and old[0].fields[key].kind == own.kind)
            versions.append(old if same else (game, deck))
        counts = [tally(*version, key) for version in versions]
        if not any(counts):
            continue
        if own is None:
            yield DeckChart(key, "Types", "bars", _bars(counts))
        elif own.kind == "boolean":
            yes: list[float] = [copies.get(True, 0) for copies in counts]
            no = [version[1].count - n for version, n in zip(versions, yes, strict=True)]
            yield DeckChart(key, own.name, "bars", {"yes": yes, "no": no})
        elif own.kind in NUMERIC_KINDS:
            numbers = [{v: n for v, n in c.items() if not isinstance(v, str)} for c in counts]
            yield DeckChart(key, own.name, "columns", bin_values(numbers, gaps=True))
        elif own.kind == "choice" or len(counts[0]) <= min(MOST_BARS, deck.count / 2):
            yield DeckChart(key, own.name, "bars", _bars(counts))


def _bars(counts: Sequence[Mapping[Value, int]]) -> Bins:
    """A bar for each value or, of too many, for the commonest and one for all the others."""
    rows: Bins = {value_text(v): [c.get(v, 0) for c in counts] for each in counts for v in each}
    if len(rows) <= MOST_BARS:
        return rows
    ranked = sorted(rows, key=lambda label: -rows[label][0])
    rest = [rows.pop(label) for label in ranked[MOST_BARS - 1 :]]
    return {**rows, counted(len(rest), "other"): [sum(side) for side in zip(*rest, strict=True)]}
