"""Build a game's PDFs: plan them, which finds every problem, then write them."""

from collections.abc import Sequence
from os.path import exists
from pathlib import Path

from cardgen.imposition import paper_fit
from cardgen.jobs.atomic_write import transaction
from cardgen.jobs.build_job import Advance, BuildJob
from cardgen.jobs.build_options import BuildOptions, conflict, unmatched
from cardgen.jobs.check import CheckResult, check_game
from cardgen.jobs.plan_cards import plan_cards
from cardgen.jobs.progress import Progress, no_progress
from cardgen.model.diagnostic import Diagnostic, InputError, error, has_errors
from cardgen.model.game import LoadResult, ReadOptions


def plan_jobs(
    load_results: Sequence[LoadResult],
    options: BuildOptions,
    read_options: ReadOptions,
    progress: Progress = no_progress,
) -> tuple[list[BuildJob], list[Diagnostic]]:
    """A job for each game, with their warnings and notes. Raises InputError with all problems."""
    ink, any_book = options.overrides.get("ink"), "rulebook" in options.only
    checks = [
        check_game(r, ink, draft=options.draft, any_book=any_book, progress=progress)
        for r in load_results
    ]
    found = [d for checked in checks for d in checked.diagnostics]
    if not any(has_errors(loaded.diagnostics) for loaded in load_results):
        found += unmatched(options, [checked.game for checked in checks if checked.game])
    if options.overrides.get("booklet") and not (has_errors(found) or any(c.book for c in checks)):
        hint = "write a rules.md, or add --only rulebook for a book of the cards"
        message = "--booklet folds a rulebook, but there is none"
        found.append(error("bad-options", message, None, hint))
    games = sum(loaded.game is not None for loaded in load_results)
    if games > 1 and options.changed_since and exists(options.changed_since):  # noqa: PTH110
        message = f"--changed-since names the earlier copy of one game, but this builds {games}"
        hint = "build them one at a time, or name a git revision"
        found.append(error("bad-options", message, None, hint))
    if not has_errors(found):
        jobs = [plan_job(checked, options, read_options) for checked in checks]
        found += [d for job in jobs for d in job.diagnostics]
        if not has_errors(found):
            return jobs, found
    raise InputError(*found)


def plan_job(checked: CheckResult, options: BuildOptions, read_options: ReadOptions) -> BuildJob:
    """Plan the PDFs of one game, whose check found no errors."""
    game, face_builder = checked.game, checked.face_builder
    assert game and face_builder
    job, printing = BuildJob(game, face_builder), options.printing(game)
    rest = paper_fit.non_card_settings(game, printing)
    if reason := conflict(options, printing):
        hint = "the game's print: key sets the backs; pass --backs to override it"
        job.diagnostics.append(error("bad-options", reason, game.spans.get("print"), hint))
    if "cards" in options.parts:
        plan_cards(job, printing, options, read_options)
    if "tokens" in options.parts and game.tokens:
        from cardgen.jobs.plan_tokens import plan_tokens

        plan_tokens(job, rest)
    if "boards" in options.parts and game.boards:
        from cardgen.jobs.plan_boards import plan_boards

        plan_boards(job, rest)
    if "box" in options.parts and game.box:
        from cardgen.jobs.plan_box import plan_box

        plan_box(job, game.box, rest)
    if "rulebook" in options.parts and checked.book:
        from cardgen.jobs.plan_rulebook import plan_rulebook

        plan_rulebook(job, checked.book, rest, options)
    return job


def write_jobs(
    jobs: Sequence[BuildJob],
    output: Path,
    complete: bool,
    advance: Advance = lambda work: None,
    *,
    follow_links: bool = True,
) -> tuple[list[list[int]], list[Diagnostic]]:
    """Write the documents of all the games, or none. Gives their numbers of pages, and warnings."""
    pages: list[list[int]] = [[] for _ in jobs]
    with transaction(follow_links=follow_links) as writing:
        for job, counts in zip(jobs, pages, strict=True):
            if job.documents or complete:
                folder = output / job.game.id
                with writing.staging_folder(folder, "complete" if complete else "partial") as new:
                    counts += [pdf.write(new / pdf.name, advance) for pdf in job.documents]
    return pages, writing.warnings
