"""Build a game's PDFs: plan them, which finds every problem, then write them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from os.path import exists
from pathlib import Path

from cardgen.imposition import board_fit, paper_fit
from cardgen.imposition.card_sheets import FacePair, SheetPair, card_sheets
from cardgen.imposition.piece_sheets import piece_sheets
from cardgen.imposition.sheet import Sheet
from cardgen.imposition.token_sheets import token_sheets
from cardgen.jobs.atomic_write import transaction
from cardgen.jobs.board_pages import board_pages
from cardgen.jobs.box_plan import plan_box
from cardgen.jobs.build_options import BuildOptions, conflict, unmatched
from cardgen.jobs.changed_cards import Copies, changed_beside_cards, pair_of, surplus, with_faces
from cardgen.jobs.check import CheckResult, check_game
from cardgen.jobs.progress import Progress, no_progress
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.diagnostic import Diagnostic, InputError, error, has_errors, note, warning
from cardgen.model.english import counted, listed, quoted
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import Component, Game, LoadResult, ReadOptions
from cardgen.model.print_settings import Flip, PrintSettings
from cardgen.render.sheet_pdf import margin_problems, write_sheets

Advance = Callable[[int], None]
_BOOK_WORK = 300  # A rulebook takes about as long to write as this many faces.


@frozen_dataclass
class PlannedPdf:
    """A PDF that is ready to be written."""

    name: str
    contents: str  # Such as "147 cards".
    printing: PrintSettings
    duplex: Flip | None
    work: int
    write: Callable[[Path, Advance], int]  # Returns its number of pages.
    behind: str | None = None  # The name of the PDF whose backs it holds.
    folded: bool = False  # Whether fronts and backs lie on either side of a fold.


@dataclass
class BuildJob:
    game: Game
    face_builder: FaceBuilder
    documents: list[PlannedPdf] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    take_out: list[Copies] = field(default_factory=list)  # Of the deck printed before.
    also_changed: list[Component] = field(default_factory=list)  # Tokens and the like, since then.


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
        _plan_cards(job, _copies(job, options, read_options), printing)
    if "tokens" in options.parts and game.tokens:
        _plan_tokens(job, rest)
    if "boards" in options.parts and game.boards:
        _plan_boards(job, rest)
    if "box" in options.parts and game.box:
        misfits = paper_fit.box_misfits(game.box, rest)
        job.diagnostics += misfits
        if not misfits:
            _add(job, "box.pdf", *plan_box(game.box, face_builder, rest.paper), rest)
    if "rulebook" in options.parts and (book := checked.book):
        from cardgen.documents.rulebook.book import write_book

        pages_printing = _book_settings(job, rest, options)

        def write(path: Path, advance: Advance) -> int:
            pages = write_book(book, pages_printing, path)
            advance(_BOOK_WORK)
            return pages

        duplex: Flip | None = "short" if printing.booklet else None
        pdf = PlannedPdf("rulebook.pdf", "the rules", pages_printing, duplex, _BOOK_WORK, write)
        job.documents.append(pdf)
    return job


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


def _copies(job: BuildJob, options: BuildOptions, read_options: ReadOptions) -> list[Copies]:
    game, cards = job.game, options.selected(job.game)
    if not options.changed_since:
        return [Copies(card, card.count) for card in cards]
    from cardgen.jobs.git_revision import earlier_game, not_compared_warnings

    printing = options.printing(game)
    backs = printing.backs != "none"
    as_written = replace(read_options, values={})  # `--set` changes only the new version.
    with earlier_game(game, options.changed_since, as_written) as earlier:
        before = earlier.loaded.valid_game()
        old_builder = FaceBuilder(before, printing.ink)
        old = with_faces(options.selected(before), old_builder, backs)
        job.also_changed = changed_beside_cards(game, job.face_builder, before, old_builder)
        new = with_faces(cards, job.face_builder, backs)
        job.diagnostics += not_compared_warnings(earlier.not_compared("rules"))
        job.take_out = surplus(old, new)
        return surplus(new, old)


def _plan_cards(job: BuildJob, copies: list[Copies], printing: PrintSettings) -> None:
    decks = [job.game.decks[deck] for deck in dict.fromkeys(card.deck for card, _ in copies)]
    if misfits := paper_fit.deck_misfits(decks, printing):
        job.diagnostics += misfits
        return
    backs = printing.backs != "none"
    if not backs:
        cards = [card for card, _ in copies if card.back]
        job.diagnostics += _unprinted_backs(cards, "second face", "those cards with --card NAME")
    pairs = [pair for card, n in copies for pair in [pair_of(card, job.face_builder, backs)] * n]
    sheets = card_sheets((pair for pair in pairs if not pair.front.cut), printing)
    sheets += piece_sheets((pair for pair in pairs if pair.front.cut), printing)
    job.diagnostics += paper_fit.offset_problems(sheets, printing)
    job.diagnostics += paper_fit.mixed_turns(sheets, printing)
    if printing.gap and sheets and not any(sheet.front.layout.guides for sheet in sheets):
        message = "a gap parts the cards on a sheet, but this paper holds one card a page"
        job.diagnostics.append(error("bad-options", message, None, "pass --gap 0"))
    _add_sides(job, "cards.pdf", "backs.pdf", sheets, counted(len(pairs), "card"), printing)


def _plan_tokens(job: BuildJob, printing: PrintSettings) -> None:
    tokens, builder = job.game.tokens, job.face_builder
    if misfits := paper_fit.token_misfits(tokens, printing):
        job.diagnostics += misfits
        return
    backs = printing.backs != "none"
    if not backs:
        sides = [token.back for token in tokens if token.back]
        job.diagnostics += _unprinted_backs(sides, "other side", "the tokens with --only tokens")
    pairs = []
    for token in tokens:
        back = builder.back(token) if backs and token.two_sided else None
        pairs += [FacePair(builder.front(token), back)] * token.count
    two_sided = [pair for pair in pairs if pair.back]
    # One-sided tokens share the sheets of two-sided ones, but for a fold, which wastes half.
    shared = bool(two_sided) and printing.backs != "fold"
    sheets = piece_sheets(pairs if shared else two_sided, printing)
    alone = [] if shared else [front for front, back in pairs if not back]
    sheets += [SheetPair(sheet, None) for sheet in token_sheets(alone, printing)]
    job.diagnostics += paper_fit.offset_problems(sheets, printing)
    job.diagnostics += paper_fit.mixed_turns(sheets, printing)
    contents = counted(len(pairs), "token")
    _add_sides(job, "tokens.pdf", "token-backs.pdf", sheets, contents, printing)


def _add_sides(
    job: BuildJob,
    name: str,
    backs_name: str,
    sheets: list[SheetPair],
    contents: str,
    printing: PrintSettings,
) -> None:
    """Add the PDF of the sheets' fronts. Their backs go between those, or in a second PDF."""
    backs = [back for _, back in sheets if back]
    if backs and printing.backs == "duplex":
        sides = [side for sheet in sheets for side in sheet if side]
        _add(job, name, contents, sides, printing, printing.flip)
    else:
        _add(job, name, contents, [sheet.front for sheet in sheets], printing)
        number = counted(sum(len(back.faces) for back in backs), "back")
        _add(job, backs_name, number, backs, printing, behind=name)


def _plan_boards(job: BuildJob, printing: PrintSettings) -> None:
    boards = job.game.boards
    misfits = board_fit.board_misfits(boards, printing)
    job.diagnostics += misfits + board_fit.edge_notes(boards, printing)
    if not misfits:
        sheets = board_pages(job.game, job.face_builder, printing)
        _add(job, "boards.pdf", counted(sum(b.count for b in boards), "board"), sheets, printing)


def _unprinted_backs(owners: Sequence[Component], side: str, how: str) -> list[Diagnostic]:
    """Warn that a build with no backs leaves out this `side` of each, and say `how` to print it."""
    if not owners:
        return []
    names = listed(dict.fromkeys(quoted(owner.name) for owner in owners), most=3)
    message = f"this build has no backs, so the {side} of {names} is printed nowhere"
    hint = f"print {how} and --backs separate, duplex or fold"
    return [warning("unprinted-back", message, owners[0].span, hint)]


def _add(
    job: BuildJob,
    name: str,
    contents: str,
    sheets: list[Sheet],
    printing: PrintSettings,
    duplex: Flip | None = None,
    behind: str | None = None,
) -> None:
    if not sheets:
        return
    game, fonts = job.game, job.face_builder.fonts
    job.diagnostics += margin_problems({sheet.layout for sheet in sheets}, game, fonts)

    def write(path: Path, advance: Advance) -> int:
        write_sheets(path, sheets, game, fonts, duplex, advance, printing.lossless)
        return len(sheets)

    work = sum(len(sheet.faces) for sheet in sheets)
    folded = any(sheet.layout.side == "fronts and backs" for sheet in sheets)
    job.documents.append(PlannedPdf(name, contents, printing, duplex, work, write, behind, folded))
