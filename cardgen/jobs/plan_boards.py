"""Plan boards.pdf: tiles of the large boards, then the small ones, which share sheets."""

from cardgen.imposition.board_fit import board_misfits, edge_notes, one_sided, whole_grid
from cardgen.imposition.board_tiles import best_tiling
from cardgen.imposition.card_sheets import FacePair, card_sheets
from cardgen.imposition.sheet import Sheet
from cardgen.jobs.build_job import BuildJob, add_pdf
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.english import counted
from cardgen.model.game import Game
from cardgen.model.print_settings import PrintSettings
from cardgen.render.board_sheets import tile_sheets


def plan_boards(job: BuildJob, printing: PrintSettings) -> None:
    boards = job.game.boards
    misfits = board_misfits(boards, printing)
    job.diagnostics += misfits + edge_notes(boards, printing)
    if not misfits:
        sheets = _sheets(job.game, job.face_builder, printing)
        add_pdf(job, "boards.pdf", counted(sum(b.count for b in boards), "board"), sheets, printing)


def _sheets(game: Game, face_builder: FaceBuilder, printing: PrintSettings) -> list[Sheet]:
    """The sheets of every copy of every board. `board_misfits` must have found none."""
    tiled: list[Sheet] = []
    whole: list[FacePair] = []
    for board in game.boards:
        face = face_builder.front(board)
        if whole_grid(board, printing):
            whole += [FacePair(face, None)] * board.count
        else:
            tiling = best_tiling(board.size, printing)
            assert tiling
            tiled += [
                *tile_sheets(board, face, tiling, face_builder.fonts, game.words)
            ] * board.count
    return tiled + [sheet.front for sheet in card_sheets(whole, one_sided(printing))]
