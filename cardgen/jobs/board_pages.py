"""The pages of boards.pdf: tiles of the large boards, then the small ones, which share sheets."""

from cardgen.imposition.board_fit import one_sided, whole_grid
from cardgen.imposition.board_tiles import best_tiling
from cardgen.imposition.card_sheets import FacePair, card_sheets
from cardgen.imposition.sheet import Sheet
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.game import Game
from cardgen.model.print_settings import PrintSettings
from cardgen.render.board_sheets import tile_sheets


def board_pages(game: Game, face_builder: FaceBuilder, printing: PrintSettings) -> list[Sheet]:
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
