"""The report's sections on melds and contests."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from cardgen.documents.balance import plots
from cardgen.documents.balance.deck_section import deck_color
from cardgen.documents.balance.pages import Panel, ReportSection
from cardgen.documents.balance.pen import Pen
from cardgen.documents.balance.plots import Bar
from cardgen.model.color import channels, mix
from cardgen.model.english import counted
from cardgen.model.game import Game
from cardgen.rules.number_format import (
    bin_distributions,
    contest_rows,
    figure,
    meld_rows,
    percent,
    points,
    side_names,
)
from cardgen.rules.odds import sensitivity
from cardgen.rules.odds.distribution import CONFIDENCE
from cardgen.rules.odds.game_odds import ContestOdds, MeldOdds
from cardgen.rules.odds.sensitivity import Measure, Removal

_VERSIONS = ("as dealt", "after redraw")
_MOST_REMOVALS = 7
_MOST_COLUMNS = 48
_SURE = 0.995  # Above this chance, only the score has anything to tell.


def meld_section(game: Game, odds: MeldOdds, pen: Pen) -> ReportSection:
    meld = game.melds[odds.id]
    deck = game.decks[meld.deck]
    color = deck_color(deck, pen)
    versions = [odds, odds.after_redraw] if odds.after_redraw else [odds]
    key = dict(zip(_VERSIONS, (color, pen.second)[: len(versions)], strict=False))
    panels = []
    varied = len([score for score in odds.score if score]) > 1
    if varied and odds.score != odds.size:
        panels.append(_spread("Best score", [v.score for v in versions], versions, key))
    if len([size for size in odds.size if size]) > 1:
        panels.append(_spread("Largest meld", [v.size for v in versions], versions, key))
    side = meld, odds.hand
    remarks: list[str] = []
    if odds.probability < _SURE or not varied:
        panels += _levers(game, "chance", sensitivity.chance_of(side), color, pen, remarks)
    if varied and (meld.score or odds.probability >= _SURE):
        panels += _levers(game, "mean score", sensitivity.mean_score_of(side), color, pen, remarks)
    remarks += _margins(versions)
    if odds.after_redraw:
        remarks.append(f"Its policy: {odds.after_redraw.policy}")
    figures = [
        (f"{row[0]}{when}", row[1 + index])
        for index, when in enumerate(("", ", after redraw")[: len(versions)])
        for row in meld_rows(versions)
    ]
    summary = f"A hand of {odds.hand} from {counted(deck.count, 'card')}"
    return ReportSection("Meld", meld.name, summary, figures, panels, " ".join(remarks))


def contest_section(
    game: Game, odds: ContestOdds, melds: Mapping[str, MeldOdds], pen: Pen
) -> ReportSection:
    contest = game.contests[odds.id]
    names = side_names(game, contest)
    colors = [deck_color(game.decks[game.melds[side].deck], pen) for side in contest.between]
    if sum(abs(a - b) for a, b in zip(*map(channels, colors), strict=True)) < 0.5:
        colors[1] = pen.second
    key = dict(zip(names, colors, strict=True))
    versions = [odds, odds.after_redraw] if odds.after_redraw else [odds]
    dealt = [melds[side] for side in contest.between]
    redrawn = [side.after_redraw or side for side in dealt]
    scores = bin_distributions(
        [side.score for side in (*dealt, *redrawn)], _MOST_COLUMNS, gaps=True
    )
    panels = []
    outcomes = {}
    for when, version, sides, first in zip(
        _VERSIONS, versions, (dealt, redrawn), (0, 2), strict=False
    ):
        shown = {label: shares[first : first + 2] for label, shares in scores.items()}
        means = " against ".join(figure(s.mean_score, False, s.mean_score_margin) for s in sides)
        draw = partial(plots.overlay, bands=shown, colors=colors)
        panels.append(Panel(f"Best scores, {when}", f"Means of {means}", draw, 90, True, key))
        outcomes[when] = [
            Bar(names[0], version.win, colors[0]),
            Bar("tie", version.tie, mix(pen.ground, pen.ink, 0.2)),
            Bar(names[1], version.loss, colors[1]),
        ]
    draw = partial(plots.split, rows=outcomes, words=percent)
    panels.append(
        Panel("Who scores higher", "Of all pairs of hands", draw, 23 * len(outcomes), True, give=0)
    )
    hands = tuple((game.melds[side.id], side.hand) for side in dealt)
    remarks: list[str] = []
    measure = sensitivity.win_of(contest, hands)
    panels += _levers(game, "chance to win", measure, colors[0], pen, remarks)
    rows = contest_rows(game, versions)
    if odds.after_redraw:
        remarks.append(f"After the redraw, {rows[-1][0]} with a chance of {rows[-1][2]}.")
    note = " ".join([*remarks, *_margins(versions)])
    figures = [(row[0], row[1]) for row in rows]
    return ReportSection("Contest", contest.name, " against ".join(names), figures, panels, note)


def _margins(versions: Sequence[MeldOdds | ContestOdds]) -> Iterator[str]:
    for subject, odds in zip(("Odds as dealt are", "The redraw is"), versions, strict=False):
        if not odds.exact:
            within = f"within {points(odds.margin)} points, {CONFIDENCE:.0%} of the time"
            yield f"{subject} simulated, and each chance is {within}."
        elif len(versions) > 1:
            yield f"{subject} exact."


def _spread(
    title: str,
    distributions: Sequence[Mapping[float, float]],
    versions: Sequence[MeldOdds],
    key: dict[str, str],
) -> Panel:
    caption = "Share of all hands"
    if 0 in versions[0].size:
        caption += f"; {percent(versions[0].size[0])} are dealt no meld"
        distributions = [_melded(*pair) for pair in zip(distributions, versions, strict=True)]
    shown = bin_distributions(distributions, _MOST_COLUMNS, gaps=True)
    if any("–" in label for label in shown):  # Narrow bands of uneven scores look like a comb.
        shown = bin_distributions(distributions, _MOST_COLUMNS // 4, gaps=True)
    colors = list(key.values())
    wide = len(shown) * len(distributions) > _MOST_COLUMNS
    if wide:
        draw = partial(plots.overlay, bands=shown, colors=colors)
    else:
        draw = partial(plots.columns, bands=shown, colors=colors, words=_rounded)
    return Panel(title, caption, draw, wide=wide, key=key if len(key) > 1 else {})


def _melded(distribution: Mapping[float, float], odds: MeldOdds) -> dict[float, float]:
    """Without the hands that hold no meld, which would tower over the rest."""
    shares = {**distribution, 0: distribution.get(0, 0) - odds.size.get(0, 0)}
    noise = 0 if odds.policy else odds.margin  # A redraw's scores and sizes are of the same hands.
    return {outcome: p for outcome, p in shares.items() if outcome or p > noise}


def _rounded(share: float) -> str:
    if share < 0.0995:
        return f"{share:.1%}" if share >= 0.0005 else ""
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def _levers(
    game: Game, what: str, measure: Measure, color: str, pen: Pen, remarks: list[str]
) -> Iterator[Panel]:
    """How the figure moves with the size of the hand, and without a card."""
    meld, own = measure.sides[0]
    draw = partial(
        plots.curve,
        points=sensitivity.by_hand(game, measure),
        own=own,
        color=color,
        share=measure.is_chance,
        words=partial(figure, is_chance=measure.is_chance),
    )
    caption = f"For {meld.name}, as both hands change" if measure.sides[1:] else "As dealt"
    yield Panel(f"{what.capitalize()} by hand size", caption, draw, 70, give=1.0)
    removals = sensitivity.removals(game, measure)
    if removals is None:
        remarks.append(f"There are too many hands to count the {what} without each card in turn.")
    elif not removals:
        remarks.append(f"No one card can be taken out to change the {what}.")
    else:
        scale = 100 if measure.is_chance else 1
        rows = [
            Bar(
                _label(game, removal),
                removal.change * scale,
                color if removal.change > 0 else pen.second,
            )
            for removal in removals[:_MOST_REMOVALS]
        ]
        draw = partial(plots.bars, rows=rows, words=partial(_signed, like=rows[0].number))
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
    """To as many places as give `like` two digits that count."""
    places = next((n for n in range(2, 9) if abs(like) * 10**n >= 10), 9)
    return f"{number:+,.{places}f}".replace("-", "−")
