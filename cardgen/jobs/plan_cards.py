"""Plan cards.pdf and backs.pdf: which cards to print, and on which sheets."""

from dataclasses import replace

from cardgen.imposition import paper_fit
from cardgen.imposition.card_sheets import card_sheets
from cardgen.imposition.piece_sheets import piece_sheets
from cardgen.jobs.build_job import BuildJob, add_sides, unprinted_backs
from cardgen.jobs.build_options import BuildOptions
from cardgen.jobs.changed_cards import Copies, changed_beside_cards, pair_of, surplus, with_faces
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.diagnostic import error
from cardgen.model.english import counted
from cardgen.model.game import ReadOptions
from cardgen.model.print_settings import PrintSettings


def plan_cards(
    job: BuildJob, printing: PrintSettings, options: BuildOptions, read_options: ReadOptions
) -> None:
    copies = _copies(job, options, read_options)
    decks = [job.game.decks[deck] for deck in dict.fromkeys(card.deck for card, _ in copies)]
    if misfits := paper_fit.deck_misfits(decks, printing):
        job.diagnostics += misfits
        return
    backs = printing.backs != "none"
    if not backs:
        cards = [card for card, _ in copies if card.back]
        job.diagnostics += unprinted_backs(cards, "second face", "those cards with --card NAME")
    pairs = [pair for card, n in copies for pair in [pair_of(card, job.face_builder, backs)] * n]
    sheets = card_sheets((pair for pair in pairs if not pair.front.cut), printing)
    sheets += piece_sheets((pair for pair in pairs if pair.front.cut), printing)
    job.diagnostics += paper_fit.offset_problems(sheets, printing)
    job.diagnostics += paper_fit.mixed_turns(sheets, printing)
    if printing.gap and sheets and not any(sheet.front.layout.guides for sheet in sheets):
        message = "a gap parts the cards on a sheet, but this paper holds one card a page"
        job.diagnostics.append(error("bad-options", message, None, "pass --gap 0"))
    add_sides(job, "cards.pdf", "backs.pdf", sheets, counted(len(pairs), "card"), printing)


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
