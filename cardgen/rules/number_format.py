"""Chances and scores as people read them."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import count

from cardgen.model.game import Game
from cardgen.model.meld import Contest
from cardgen.rules.card_filter import as_fraction, as_number
from cardgen.rules.odds.game_odds import ContestOdds, MeldOdds


def percent(chance: float, digits: int = 1) -> str:
    """ "11.3%". What is possible never shows as 0%, nor what is uncertain as 100%."""
    if chance <= 0 or chance >= 1:
        return f"{chance:.0%}"
    edge = min(chance, 1 - chance) * 100
    finest = 10 ** -(digits + 2)
    if edge < finest:
        return f"<{finest:.{digits + 2}f}%" if chance < 0.5 else f">{100 - finest:.{digits + 2}f}%"
    return f"{chance:.{max(digits, 1 - math.floor(math.log10(edge)))}%}"


def points(margin: float) -> str:
    """A margin in percentage points, rounded up."""
    return f"{math.ceil(margin * 1000) / 10:.1f}"


def figure(number: float, is_chance: bool, margin: float = 0.0, finer: int = 0) -> str:
    """A chance or a mean score, with its margin if it has one, to `finer` more places."""
    if not is_chance:
        text = f"{number:,.{2 + finer}f}"
        return f"{text} ± {math.ceil(margin * 100) / 100:,.2f}" if margin else text
    if margin:
        return f"{number:.{1 + finer}%} ± {points(margin)}%"
    return percent(number, 1 + finer)


def extra_digits(number: float, other: float, is_chance: bool) -> int:
    """The extra places that it takes to tell two figures apart."""
    places = range(7)
    apart = (n for n in places if figure(number, is_chance, 0, n) != figure(other, is_chance, 0, n))
    return next(apart, places[-1])


def one_in(chance: float) -> str:
    """ "1 in 4,165" for a chance that is easier to picture so, else nothing."""
    if not 1e-12 < chance < 0.25:
        return ""
    return f"1 in {1 / chance:,.{1 if chance > 0.1 else 0}f}"


def bin_distributions(
    distributions: Sequence[Mapping[int | float, float]], most: int, gaps: bool = False
) -> dict[str, list[float]]:
    """Each spread's share of each outcome, or of each round band of them if there are too many.

    With `gaps`, outcomes between the others that never occur are listed too, as an axis needs.
    """
    outcomes = sorted(
        {as_fraction(outcome) for distribution in distributions for outcome in distribution}
    )
    if len(outcomes) <= most and not gaps:
        return {
            str(as_number(o)): [s.get(as_number(o), 0) for s in distributions] for o in outcomes
        }
    scale = math.lcm(*(outcome.denominator for outcome in outcomes))
    low, high = int(outcomes[0] * scale), int(outcomes[-1] * scale)
    unit = math.gcd(*(int(outcome * scale) for outcome in outcomes)) or 1
    widths = (unit * step * 10**power for power in count() for step in (1, 2, 5))

    def band(scaled: int | Fraction, width: int) -> int:
        """Bands run 1 to 10, 11 to 20, so that hands with no meld are seen apart."""
        return -(-scaled // width)

    width = next(width for width in widths if band(high, width) - band(low, width) < most)
    reach = range(band(low, width), band(high, width) + 1)
    shares: dict[int, list[float]] = {n: [0] * len(distributions) for n in reach}
    for index, distribution in enumerate(distributions):
        for outcome, share in distribution.items():
            shares[band(as_fraction(outcome) * scale, width)][index] += share

    def label(n: int) -> str:
        ends = dict.fromkeys((max((n - 1) * width + unit, low), min(n * width, high)))
        return ("–" if low >= 0 else " to ").join(str(as_number(Fraction(e, scale))) for e in ends)

    return {label(n): row for n, row in shares.items()}


def meld_rows(versions: Sequence[MeldOdds]) -> list[list[str]]:
    """A meld's chief figures: each a label, and its value in each version."""
    # What every hand holds, or none does, no swap can change.
    certain = versions[0].exact and (0 not in versions[0].size or len(versions[0].size) == 1)
    chances = [figure(odds.probability, True, 0 if certain else odds.margin) for odds in versions]
    rarities = [one_in(odds.probability) if odds.exact else "" for odds in versions]
    pairs = zip(chances, rarities, strict=True)
    rows = [["chance of a meld", *(f"{c} ({rare})" if rare else c for c, rare in pairs)]]
    if any(len(set(odds.score) - {0}) > 1 or odds.score != odds.size for odds in versions):
        means = (figure(odds.mean_score, False, odds.mean_score_margin) for odds in versions)
        rows.append(["mean best score", *means])
    return rows


def contest_rows(game: Game, versions: Sequence[ContestOdds]) -> list[list[str]]:
    """The same for a contest."""
    contest = game.contests[versions[0].id]
    first, second = side_names(game, contest)
    ties = "played again" if contest.ties is None else f"won by {game.melds[contest.ties].name}"
    goal = f"takes {contest.first_to} hands first" if contest.first_to > 1 else "wins"
    labels = {
        "win": f"{first} scores higher",
        "tie": f"a tie, {ties}",
        "loss": f"{second} scores higher",
        "match": f"{first} {goal}",
    }
    return [
        [label, *(figure(getattr(odds, key), True, odds.margin_of(key)) for odds in versions)]
        for key, label in labels.items()
    ]


def side_names(game: Game, contest: Contest) -> tuple[str, str]:
    first, second = (game.melds[side].name for side in contest.between)
    return (first, second) if first != second else (f"the first {first}", f"the second {first}")
