"""Plan rulebook.pdf."""

from dataclasses import replace
from pathlib import Path

from cardgen.documents.rulebook.book import Book, write_book
from cardgen.jobs.build_job import Advance, BuildJob, PlannedPdf
from cardgen.jobs.build_options import BuildOptions
from cardgen.model.diagnostic import note
from cardgen.model.print_settings import Flip, PrintSettings

_BOOK_WORK = 300  # A rulebook takes about as long to write as this many faces.


def plan_rulebook(
    job: BuildJob, book: Book, printing: PrintSettings, options: BuildOptions
) -> None:
    settings = _book_settings(job, printing, options)

    def write(path: Path, advance: Advance) -> int:
        pages = write_book(book, settings, path)
        advance(_BOOK_WORK)
        return pages

    duplex: Flip | None = "short" if printing.booklet else None
    job.documents.append(
        PlannedPdf("rulebook.pdf", "the rules", settings, duplex, _BOOK_WORK, write)
    )


def _book_settings(job: BuildJob, printing: PrintSettings, options: BuildOptions) -> PrintSettings:
    """The rulebook's paper and bleed. Bleed that is meant for cards must not outgrow the paper."""
    if size := job.game.rulebook_size:
        across = size.width * (2 if printing.booklet else 1)
        return replace(printing, paper=size._replace(width=across))
    if options.overrides.get("bleed"):
        if set(options.parts) == {"rulebook"}:
            return printing
        message = "the rulebook has no bleed, so that it fits its paper"
        hint = "for a print shop, build it with --only rulebook, or give it a size of its own"
        job.diagnostics.append(note("not-shown", message, None, hint))
    return replace(printing, bleed=0)
