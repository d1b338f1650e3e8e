"""The summary that `build` ends with: which files to print, on how many sheets, and how."""

import math
from collections.abc import Iterator
from pathlib import Path

from cardgen.cli.messages import printable
from cardgen.imposition.paper_fit import paper_name
from cardgen.jobs.build_job import BuildJob, PlannedPdf
from cardgen.jobs.build_options import BuildOptions
from cardgen.model.english import counted, listed

PRINTER_ADVICE = (
    'Print at actual size (100%, not "fit to page"), with cards, tokens and boxes on card stock.'
)
_TO_ADD = {
    "tokens": 'To add some, write "tokens: [{name: Coin, count: 20}]" in the game file.',
    "boards": 'To add one, write "boards: [{name: Map, size: 400x300mm}]" in the game file.',
    "box": 'To add one, write "box: true" in the game file.',
}


def print_advice(
    job: BuildJob, pages: list[int], folder: Path, build_options: BuildOptions
) -> Iterator[str]:
    title = printable(job.game.title)
    if job.documents:
        yield f"{title}, in {printable(str(folder))}:"
    elif build_options.changed_since:
        change = "no card is new or changed" if job.take_out else "no card has changed"
        yield f"{title}: {change} since {printable(build_options.changed_since)}; nothing to print."
    else:
        chosen = " among those chosen" if build_options.picks_cards else ""
        yield f"{title}: it has no {listed(build_options.parts, 'or')} to print{chosen}."
        yield from (f"  {_TO_ADD[part]}" for part in build_options.only if part in _TO_ADD)
    width = max([13, *(len(document.name) for document in job.documents)])
    for document, count in zip(job.documents, pages, strict=True):
        yield f"  {document.name:<{width}} {_instructions(document, count)}"
    if job.take_out:
        yield "  Take out of the old deck:"
        for card, copies in job.take_out:
            deck = f" ({printable(card.deck)})" if len(job.game.decks) > 1 else ""
            yield f"    {copies} × {printable(card.name)}{deck}"
    for kind, part in (("token", "tokens"), ("board", "boards"), ("box", "box")):
        names = [printable(each.name) for each in job.also_changed if each.kind == kind]
        if names and part not in build_options.parts:
            what = "the box" if kind == "box" else f"{counted(len(names), kind)} ({listed(names)})"
            yield f"  Changed, but not printed: {what}. Use --only {part} in a plain build."


def _instructions(document: PlannedPdf, pages: int) -> str:
    printing, contents = document.printing, document.contents
    count = math.ceil(pages / 2) if document.duplex else pages
    sheets = f"{counted(count, 'sheet')} of {paper_name(printing.paper)}"
    if behind := document.behind:
        return f"{contents} behind {behind}, page for page; flip on the {printing.flip} edge"
    if document.duplex:
        fold = "; fold the stack and staple it" if document.name == "rulebook.pdf" else ""
        flip = f"flip on the {document.duplex} edge"
        return f"{contents} on {sheets}, two-sided (duplex); {flip}{fold}"
    if document.name == "rulebook.pdf":
        return f"{contents} on {sheets}, or {math.ceil(pages / 2)} two-sided"
    if document.folded:
        return f"{contents} on {sheets}, one-sided; fold on the dashed line, glue, then cut"
    return f"{contents} on {sheets}, one-sided"
