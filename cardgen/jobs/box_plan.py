"""Plan the sheets of a game's tuck box."""

from cardgen.imposition.box_sheets import INSTRUCTIONS_HEIGHT, box_page, box_pieces, box_sheet
from cardgen.imposition.sheet import Sheet, printable_area
from cardgen.layout.box.instructions import instructions_face
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.box import Box
from cardgen.model.length import Size


def plan_box(box: Box, face_builder: FaceBuilder, paper: Size) -> tuple[str, list[Sheet]]:
    """What the box's PDF holds, in words, and its sheets. The paper must be large enough."""
    pieces = box_pieces(box.size, paper)
    page = box_page(pieces, paper)
    assert page
    room = Size(printable_area(page).width, INSTRUCTIONS_HEIGHT)
    sheets = []
    for number, piece in enumerate(pieces, 1):
        words = instructions_face(number, len(pieces), room, face_builder.fonts, face_builder.words)
        sheets.append(box_sheet(face_builder.box_piece(box, piece), words, page))
    return f"a box of {box.size}{' in two parts' * (len(pieces) > 1)}", sheets
