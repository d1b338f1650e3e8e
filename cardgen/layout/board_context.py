"""What a template sees of a board, and the check that its picture has its shape."""

from typing import Any

from cardgen.layout.assets import Assets
from cardgen.layout.faults import Fault
from cardgen.loader.context import board_data
from cardgen.model.board import Board
from cardgen.model.english import quoted
from cardgen.model.length import MM

_UNSEEN_GAP = 0.02  # The share of a side that a picture may leave blank without a word.


def board_context(board: Board, assets: Assets, faults: list[Fault]) -> dict[str, Any]:
    """The value of `board`. An icon or picture that can't be drawn is None, and adds a fault."""
    icon, art = assets.icon(board.icon, faults), assets.art(board.art, faults)
    return board_data(board) | {"icon": icon, "art": art}


def shape_faults(board: Board, assets: Assets) -> list[Fault]:
    """Note a picture of other proportions than its board, with the size that would suit it."""
    if not board.art or isinstance(picture := assets.picture(board.art), Fault):
        return []
    across, down = picture.pixels
    scales = board.size.width / across, board.size.height / down
    if min(scales) >= max(scales) * (1 - _UNSEEN_GAP):
        return []
    scale = max(board.size) / max(across, down) / MM
    says = f"is {board.size}, which is not the shape of {quoted(board.art)}"
    hint = f"size: {across * scale:.0f}x{down * scale:.0f}mm would fit the picture exactly"
    return [Fault("picture-shape", says, hint, "note", board.art)]
