"""The report's sections on whole games: the settings side by side, and then each in full."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from cardgen.documents.balance import plots
from cardgen.documents.balance.section_blocks import Panel, key_figures, panel_rows, section
from cardgen.documents.flow.blocks import Align, Block, TableBlock, plain
from cardgen.documents.flow.style import DocumentStyle
from cardgen.model.english import counted
from cardgen.rules.number_format import percent, points
from cardgen.simulation import tables
from cardgen.simulation.results import RunResult

_MOST_BARS = 12
_MOST_COLUMNS = 20


def playtest_sections(runs: Mapping[str, RunResult], style: DocumentStyle) -> Iterator[list[Block]]:
    """`runs` has each result under its label."""
    if len(runs) > 1:
        table = _table(tables.comparison(runs))
        plotted = panel_rows(_comparison_panels(runs, style))
        summary = counted(len(runs), "setting")
        yield section("At a glance", summary, table, *plotted, note=tables.MARGINS)
    for label, run in runs.items():
        turns = ("Mean turns", tables.mean_turns(run))
        figures = [*tables.outcomes(run)[:3], turns]
        body: list[Block] = [key_figures(figures), *panel_rows(_panels(run, style))]
        note = tables.MARGINS
        if len(used := tables.used_cards(run)) > 1:
            body.append(_table(used))
            note = f"{tables.never_used(run)} {tables.ASSOCIATION} {note}".strip()
        yield section(label, tables.summary(run), *body, note=note)


def _comparison_panels(runs: Mapping[str, RunResult], style: DocumentStyle) -> list[Panel]:
    shown = list(runs.items())[:_MOST_COLUMNS]

    def bars(title: str, caption: str, numbers: list[float], text: Callable[[float], str]) -> Panel:
        rows = [
            plots.Bar(label, n, style.accent) for (label, _), n in zip(shown, numbers, strict=True)
        ]
        draw = partial(plots.bars, rows=rows, number_text=text)
        return Panel(title, caption, draw, max(len(rows), 3) * plots.ROW, stretch=0)

    first = [run.wins[0].share for _, run in shown]
    turns = [run.turns.mean for _, run in shown]
    return [
        bars(f"{shown[0][1].wins[0].seat} wins", "Share of all games", first, percent),
        bars("Length", "Mean turns in a game", turns, "{:,.1f}".format),
    ]


def _panels(run: RunResult, style: DocumentStyle) -> list[Panel]:
    def bars(title: str, shares: Mapping[str, float]) -> Panel:
        rows = [plots.Bar(*pair, style.accent) for pair in shares.items()][:_MOST_BARS]
        margin = max(run.margin_of(row.number) for row in rows)
        caption = f"Share of all games, each within {points(margin)}%"
        draw = partial(plots.bars, rows=rows, number_text=percent)
        return Panel(title, caption, draw, max(len(rows), 3) * plots.ROW, stretch=0)

    others = {"Draws": run.draws, "Unfinished": run.unfinished}
    wins = {w.seat: w.share for w in run.wins} | {k: share for k, share in others.items() if share}
    turns = run.turns
    caption = f"In turns: the median is {turns.median}, and 8 in 10 take {turns.p10} to {turns.p90}"
    draw = partial(
        plots.columns, bins=_bins(run.lengths), colors=[style.accent], number_text=percent
    )
    endings = [bars("How games end", run.endings)] if run.endings else []
    return [bars("Who wins", wins), *endings, Panel("Length", caption, draw, wide=True, stretch=0)]


def _bins(lengths: Mapping[int, float]) -> dict[str, list[float]]:
    least, most = min(lengths), max(lengths)
    width = (most - least) // _MOST_COLUMNS + 1
    return {
        f"{low}–{low + width - 1}" if width > 1 else str(low): [
            sum(lengths.get(turns, 0) for turns in range(low, low + width))
        ]
        for low in range(least, most + 1, width)
    }


def _table(rows: Sequence[Sequence[str]]) -> TableBlock:
    head, *body = (tuple(map(plain, row)) for row in rows)
    aligns: list[Align] = ["right" if column else "left" for column in range(len(head))]
    return TableBlock(head, tuple(body), tuple(aligns))
