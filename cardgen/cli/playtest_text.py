"""Set out a playtest's figures as text for a terminal."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import wrap

from cardgen.cli.messages import padded, printable, width_of
from cardgen.simulation import tables
from cardgen.simulation.results import RunResult

_MOST_ROWS = 12  # Of endings, and of cards.


def playtest_text(runs: Mapping[str, RunResult], in_full: bool) -> str:
    """The labelled runs, each `in_full` if asked, and then side by side where there are several."""
    blocks = [_lines(label, run) for label, run in runs.items()] if in_full else []
    if len(runs) > 1 or not in_full:
        blocks.append(iter(["Side by side", *_table(tables.comparison(runs))]))
    notes = f"{tables.MARGINS} {tables.ASSOCIATION}" if in_full else tables.MARGINS
    blocks.append(iter(wrap(notes, 80)))
    return "\n\n".join("\n".join(printable(line).rstrip() for line in block) for block in blocks)


def _lines(label: str, run: RunResult) -> Iterator[str]:
    yield f"{label}: {tables.summary(run)}"
    turns = run.turns
    spread = f"median {turns.median}, and 8 games in 10 take {turns.p10} to {turns.p90}"
    yield from _table([*tables.outcomes(run), ("Turns", f"{tables.mean_turns(run)}; {spread}")])
    for head, *rows in (tables.endings(run), tables.used_cards(run)):
        if rows:
            yield from _table([head, *_ends_of(rows)])
    if sentence := tables.never_used(run):
        yield ""
        yield from wrap(sentence, 80, initial_indent="  ", subsequent_indent="  ")


def _ends_of(rows: list[tables.Row]) -> list[tables.Row]:
    """The first rows and the last, where there are too many to read."""
    if len(rows) <= _MOST_ROWS + 1:
        return rows
    gap = (f"({len(rows) - _MOST_ROWS:,} more in --json)", *[""] * (len(rows[0]) - 1))
    return [*rows[: _MOST_ROWS // 2], gap, *rows[-_MOST_ROWS // 2 :]]


def _table(rows: Sequence[tables.Row]) -> Iterator[str]:
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    yield ""
    for row in rows:
        yield "  " + "  ".join(map(padded, row, widths))
