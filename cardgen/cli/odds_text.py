"""Odds as text for a terminal, with small bar charts."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import wrap

from cardgen.cli.messages import padded, printable, prints_unicode, width_of
from cardgen.model.english import counted
from cardgen.model.game import Game
from cardgen.rules.number_format import (
    bin_distributions,
    contest_rows,
    meld_rows,
    percent,
    points,
    side_names,
)
from cardgen.rules.odds.distribution import CONFIDENCE
from cardgen.rules.odds.game_odds import ContestOdds, MeldOdds, Odds

_MARGINS = f"A figure with ± is an estimate, within that margin {CONFIDENCE:.0%} of the time."
_BAR = 20
_MOST_ROWS = 14
_EIGHTHS = " ▏▎▍▌▋▊▉"


def odds_text(game: Game, odds: Odds) -> str:
    blocks = [_meld(game, meld) for meld in odds.melds]
    blocks += [_contest(game, contest) for contest in odds.contests]
    text = "\n\n".join("\n".join(printable(line).rstrip() for line in block) for block in blocks)
    if "±" in text:
        text += f"\n\n{_MARGINS}"
    return text


def _meld(game: Game, odds: MeldOdds) -> Iterator[str]:
    meld = game.melds[odds.id]
    deck = counted(game.decks[meld.deck].count, "card")
    yield f"{_title(meld.name, meld.id)}: a hand of {odds.hand} from {deck}"
    versions = [odds, odds.after_redraw] if odds.after_redraw else [odds]
    rows = [_heads(versions), *meld_rows(versions)]
    sizes = [{size: p for size, p in version.size.items() if size} for version in versions]
    if len({size for distribution in sizes for size in distribution}) > 1:
        rows += _chart("largest meld", [version.size for version in versions], "none")
    if any(version.score != version.size for version in versions):
        rows += _chart("best score", [version.score for version in versions], "0")
    yield from _table(rows)
    if odds.after_redraw:
        yield from _policy(odds.after_redraw.policy or "")


def _contest(game: Game, odds: ContestOdds) -> Iterator[str]:
    contest = game.contests[odds.id]
    first, second = side_names(game, contest)
    yield f"{_title(contest.name, contest.id)}: {first} against {second}"
    versions = [odds, odds.after_redraw] if odds.after_redraw else [odds]
    yield from _table([_heads(versions), *contest_rows(game, versions)])


def _title(name: str, identifier: str) -> str:
    return name if name.lower() == identifier.replace("-", " ") else f"{name} ({identifier})"


def _heads(versions: Sequence[MeldOdds | ContestOdds]) -> list[str]:
    timed = zip(("as dealt", "after redraw"), versions, strict=False)
    return ["", *(f"{when}, {_precision(odds)}" for when, odds in timed)]


def _precision(odds: MeldOdds | ContestOdds) -> str:
    return "exact" if odds.exact else f"± {points(odds.margin)}%"


def _chart(
    title: str, distributions: Sequence[Mapping[float, float]], zero: str
) -> list[list[str]]:
    rows = bin_distributions(distributions, _MOST_ROWS)
    longest = max(share for shares in rows.values() for share in shares)
    width = max(len(percent(share)) for shares in rows.values() for share in shares)
    chart = [[], [title]]
    for label, shares in rows.items():
        bars = (f"{percent(share):>{width}} {_bar(share / longest)}" for share in shares)
        chart.append([f"  {zero if label == '0' else label}", *bars])
    return chart


def _bar(share: float) -> str:
    if not prints_unicode():
        return "#" * round(share * _BAR)
    full, part = divmod(round(share * _BAR * 8), 8)
    return ("█" * full + _EIGHTHS[part]).rstrip()


def _table(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(width_of(row[n]) for row in rows if n < len(row)) for n in range(len(rows[0]))]
    for row in rows:
        yield "  " + "  ".join(map(padded, row, widths))


def _policy(text: str) -> list[str]:
    return ["", *wrap(f"Redraw: {text}", 80, initial_indent="  ", subsequent_indent="  ")]
