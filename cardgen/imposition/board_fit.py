"""Check how boards fit the paper: whole, in tiles, or not at all."""

from collections.abc import Iterable
from dataclasses import replace

from cardgen.imposition.board_tiles import best_tiling
from cardgen.imposition.grid import CardGrid, best_grid
from cardgen.imposition.paper_fit import paper_name
from cardgen.imposition.sheet import UNPRINTABLE
from cardgen.model import limits
from cardgen.model.board import Board
from cardgen.model.diagnostic import Diagnostic, error, note
from cardgen.model.english import quoted
from cardgen.model.length import MM
from cardgen.model.print_settings import PrintSettings


def one_sided(printing: PrintSettings) -> PrintSettings:
    return replace(printing, backs="none")


def whole_grid(board: Board, printing: PrintSettings) -> CardGrid | None:
    """How the board lies on a sheet as a card would, or None if it must be tiled."""
    return best_grid(board.size, one_sided(printing))


def board_misfits(boards: Iterable[Board], printing: PrintSettings) -> list[Diagnostic]:
    """An error for each board that this paper can't print, even in tiles."""
    found, paper, hint = [], paper_name(printing.paper), "use larger paper, such as --paper a4"
    for board in (board for board in boards if not whole_grid(board, printing)):
        subject, span = f"the board {quoted(board.name)}", board.spans.get("size", board.span)
        if not (tiling := best_tiling(board.size, printing)):
            message = f"{paper} paper is too small to hold a tile of {subject}"
            found.append(error("too-large", message, span, hint))
        elif tiling.sheets > limits.BOARD_TILES:
            what = f"{subject} takes {tiling.sheets:,} sheets of {paper} paper"
            found.append(limits.past_limit(what, str(limits.BOARD_TILES), span, hint))
    return found


def edge_notes(boards: Iterable[Board], printing: PrintSettings) -> list[Diagnostic]:
    """Note each board of the paper's own size, which fills its page."""
    hint = f"for a margin, make it {2 * UNPRINTABLE / MM:g} mm smaller each way"
    says = f"fills its page, and most printers leave the outer {UNPRINTABLE / MM:g} mm white"
    return [
        note("out-of-reach", f"the board {quoted(b.name)} {says}", b.spans.get("size"), hint)
        for b in boards
        if (grid := whole_grid(b, printing)) and grid.alone
    ]
