"""Set out a playtest's figures as text for a terminal."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from cardgen.cli.messages import padded, printable, width_of
from cardgen.model.english import counted, listed
from cardgen.rules.number_format import figure
from cardgen.simulation.results import Playtest, RunResult

_MOST_ROWS = 12  # Of endings, and of cards.
_NOTES = (
    "Each figure is within its ± margin 99 times in 100. A card's figure shows association, not"
    " cause: a card that is played by whoever leads looks strong. --json gives every card."
)


def playtest_text(playtest: Playtest) -> str:
    blocks = ["\n".join(printable(line).rstrip() for line in _lines(run)) for run in playtest.runs]
    return "\n\n".join([*blocks, "\n".join(wrap(_NOTES, 80))])


def _lines(run: RunResult) -> Iterator[str]:
    def share(part: float) -> str:
        return figure(part, True, run.margin_of(part))

    bots = ", ".join(run.bots) if len(set(run.bots)) > 1 else run.bots[0]
    size = f"{counted(run.games, 'game')}, {counted(run.players, 'player')}"
    yield f"{run.id}: {size}, {bots} bots, seed {run.seed}"
    rows = [(f"{wins.seat} wins", share(wins.share)) for wins in run.wins]
    others = ("draws", run.draws), ("unfinished", run.unfinished)
    rows += [(label, share(part)) for label, part in others if part]
    turns = run.turns
    spread = f"median {turns.median}, 8 games in 10 take {turns.p10} to {turns.p90}"
    yield from _table([*rows, ("turns", f"{figure(turns.mean, False, turns.margin)}; {spread}")])
    if endings := [(reason, share(part)) for reason, part in run.endings.items()]:
        yield from _table([("ending", "games"), *_ends_of(endings)])
    several_decks = len({card.deck for card in run.cards}) > 1
    used, unused = [], []
    for card in sorted(run.cards, key=lambda card: -(card.win_share or 0)):
        name = f"{card.name} ({card.deck})" if several_decks else card.name
        if card.win_share is None:
            unused.append(name)
        else:
            used.append((name, share(card.used), figure(card.win_share, True, card.margin or 0)))
    if used:
        yield from _table([("card", "used in", "its user wins"), *_ends_of(used)])
    if unused:
        names = listed(unused, most=len(unused)) if used else "any card; call table.use for each"
        yield ""
        yield from wrap(f"Never used: {names}", 80, initial_indent="  ", subsequent_indent="  ")


def _ends_of(rows: Iterable[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """The first rows and the last, where there are too many to read."""
    every, half = list(rows), _MOST_ROWS // 2
    if len(every) <= _MOST_ROWS + 1:
        return every
    gap = (f"({len(every) - _MOST_ROWS:,} more)", *[""] * (len(every[0]) - 1))
    return [*every[:half], gap, *every[-half:]]


def _table(rows: list[tuple[str, ...]]) -> Iterator[str]:
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    yield ""
    for row in rows:
        yield "  " + "  ".join(map(padded, row, widths))
