"""The report's sections on melds and contests."""

from collections.abc import Iterator, Mapping
from functools import partial

from cardgen.documents.balance import plots
from cardgen.documents.balance.deck_section import deck_color
from cardgen.documents.balance.plots import Bar
from cardgen.documents.balance.section_blocks import Panel, key_figures, panel_rows, section
from cardgen.documents.flow.blocks import Block
from cardgen.documents.flow.style import DocumentStyle
from cardgen.model.color import channels, mix
from cardgen.model.diagnostic import InputError
from cardgen.model.game import Game
from cardgen.rules import charts
from cardgen.rules.charts import OddsChart
from cardgen.rules.number_format import figure, percent, points
from cardgen.rules.odds import sensitivity
from cardgen.rules.odds.estimate import CONFIDENCE
from cardgen.rules.odds.game_odds import ContestOdds, MeldOdds
from cardgen.rules.odds.sensitivity import Measure, Removal

_MOST_REMOVALS = 7
_MOST_NARROW_BARS = 20  # A histogram of more spans the page.
_SURE = 0.995  # Above this chance, only the score has anything to tell.


def meld_section(game: Game, odds: MeldOdds, style: DocumentStyle) -> list[Block]:
    meld = game.melds[odds.id]
    color = deck_color(game.decks[meld.deck], style)
    chart = charts.meld_chart(game, odds)
    legend = {s.name: c for s, c in zip(chart.series, (color, style.gold), strict=False)}
    titles = sorted(chart.series[0].histograms)
    panels = [_histogram(chart, title, odds, legend) for title in titles]
    varied = len([score for score in odds.score if score]) > 1
    side = meld, odds.hand
    remarks: list[str] = []
    if odds.probability < _SURE or not varied:
        panels += _sensitivity(game, "chance", sensitivity.chance_of(side), color, style, remarks)
    if varied and (meld.score or odds.probability >= _SURE):
        mean = sensitivity.mean_score_of(side)
        panels += _sensitivity(game, "mean score", mean, color, style, remarks)
    remarks += margin_remarks(chart)
    if chart.policy:
        remarks.append(f"Its policy: {chart.policy}")
    figures = [
        (f"{row.label}, {series.name}" if place else row.label, row.text)
        for place, series in enumerate(chart.series)
        for row in series.statistics
    ]
    summary = chart.summary.capitalize()
    body = key_figures(figures), *panel_rows(panels)
    return section(f"Meld: {chart.name}", summary, *body, note=" ".join(remarks))


def contest_section(
    game: Game, odds: ContestOdds, melds: Mapping[str, MeldOdds], style: DocumentStyle
) -> list[Block]:
    contest = game.contests[odds.id]
    names = charts.side_names(game, contest)
    colors = [deck_color(game.decks[game.melds[side].deck], style) for side in contest.between]
    if sum(abs(a - b) for a, b in zip(*map(channels, colors), strict=True)) < 0.5:
        colors[1] = style.gold
    legend = dict(zip(names, colors, strict=True))
    chart = charts.contest_chart(game, odds)
    dealt = [melds[side] for side in contest.between]
    redrawn = [side.after_redraw or side for side in dealt]
    panels = []
    outcomes = {}
    hand_bins = charts.contest_bins(dealt)
    for series, sides, bins in zip(chart.series, (dealt, redrawn), hand_bins, strict=False):
        when, (win, tie, loss, _) = series.name, series.statistics
        means = " against ".join(figure(s.mean_score, False, s.mean_score_margin) for s in sides)
        draw = partial(plots.overlay, bins=bins, colors=colors)
        panels.append(Panel(f"Best scores, {when}", f"Means of {means}", draw, 80, True, legend))
        outcomes[when] = [
            Bar(names[0], win.value, colors[0]),
            Bar("tie", tie.value, mix(style.panel, style.ink, 0.2)),
            Bar(names[1], loss.value, colors[1]),
        ]
    draw = partial(plots.stacked_bars, rows=outcomes, number_text=percent)
    height = 23 * len(outcomes)
    panels += [Panel("Who scores higher", "Of all pairs of hands", draw, height, True, stretch=0)]
    hands = tuple((game.melds[side.id], side.hand) for side in dealt)
    remarks: list[str] = []
    measure = sensitivity.win_of(contest, hands)
    panels += _sensitivity(game, "chance to win", measure, colors[0], style, remarks)
    if odds.after_redraw:
        match = chart.series[-1].statistics[-1]
        remarks.append(f"After the redraw, {match.label} with a chance of {match.text}.")
    note = " ".join([*remarks, *margin_remarks(chart)])
    figures = [(row.label, row.text) for row in chart.series[0].statistics]
    body = key_figures(figures), *panel_rows(panels)
    return section(f"Contest: {chart.name}", chart.summary, *body, note=note)


def margin_remarks(chart: OddsChart) -> Iterator[str]:
    first = "Odds as dealt are" if chart.series[0].name else "These odds are"
    for subject, series in zip((first, "The redraw is"), chart.series, strict=False):
        if not series.exact:
            within = f"within {points(series.margin)} points, {CONFIDENCE:.0%} of the time"
            yield f"{subject} simulated, and each chance is {within}."
        elif len(chart.series) > 1:
            yield f"{subject} exact."


def _histogram(chart: OddsChart, title: str, odds: MeldOdds, legend: dict[str, str]) -> Panel:
    caption = "Share of all hands"
    if 0 in odds.size:
        caption += f"; {percent(odds.size[0])} are dealt no meld"
    bins = charts.melded_bins(chart, title, odds)
    draw = partial(
        plots.columns, bins=bins, colors=list(legend.values()), number_text=rounded_share
    )
    wide = len(bins) * len(legend) > _MOST_NARROW_BARS
    return Panel(title, caption, draw, wide=wide, legend=legend if len(legend) > 1 else {})


def rounded_share(share: float) -> str:
    if share < 0.0995:
        return f"{share:.1%}" if share >= 0.0005 else ""
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def _sensitivity(
    game: Game, what: str, measure: Measure, color: str, style: DocumentStyle, remarks: list[str]
) -> Iterator[Panel]:
    """Plot how the figure moves with the size of the hand, and without a card."""
    try:
        points, removals = sensitivity.by_hand(game, measure), sensitivity.removals(game, measure)
    except InputError:  # Past a budget. The odds themselves are known, so the report goes on.
        remarks.append(f"This game has too many odds to plot how the {what} would change.")
        return
    meld, own = measure.sides[0]
    draw = partial(
        plots.curve,
        points=points,
        own=own,
        color=color,
        share=measure.is_chance,
        number_text=partial(figure, is_chance=measure.is_chance),
    )
    caption = f"For {meld.name}, as both hands change" if measure.sides[1:] else "As dealt"
    yield Panel(f"{what.capitalize()} by hand size", caption, draw, 70, stretch=1.0)
    if removals is None:
        remarks.append(f"There are too many hands to count the {what} without each card in turn.")
    elif not removals:
        remarks.append(f"No one card can be taken out to change the {what}.")
    else:
        scale = 100 if measure.is_chance else 1
        rows = [
            Bar(_label(game, one), one.change * scale, color if one.change > 0 else style.gold)
            for one in removals[:_MOST_REMOVALS]
        ]
        draw = partial(plots.bars, rows=rows, number_text=partial(_signed, like=rows[0].number))
        caption = f"Change in the {what}{', in points,' if scale > 1 else ''} with one taken out"
        yield Panel("Cards that matter most", caption, draw, plots.ROW * len(rows))


def _label(game: Game, removal: Removal) -> str:
    first, *others = removal.cards
    if others and len(removal.cards) == len(game.decks[first.deck].cards):
        return f"Any of the {len(removal.cards):,}"
    if len(others) == 1 and len(first.name + others[0].name) < 24:
        return f"{first.name} or {others[0].name}"
    return f"{first.name} (or {len(others):,} alike)" if others else first.name


def _signed(number: float, like: float) -> str:
    """Format a change with its sign, to as many places as give `like` two digits that count."""
    places = next((n for n in range(2, 9) if abs(like) * 10**n >= 10), 9)
    return f"{number:+,.{places}f}".replace("-", "−")
