"""Plan box.pdf: a game's tuck box, in one piece or two."""

from cardgen.imposition.box_sheets import INSTRUCTIONS_HEIGHT, box_page, box_pieces, box_sheet
from cardgen.imposition.paper_fit import box_misfits
from cardgen.imposition.sheet import printable_area
from cardgen.jobs.build_job import BuildJob, add_pdf
from cardgen.layout.box.instructions import instructions_face
from cardgen.model.box import Box
from cardgen.model.length import Size
from cardgen.model.print_settings import PrintSettings


def plan_box(job: BuildJob, box: Box, printing: PrintSettings) -> None:
    if misfits := box_misfits(box, printing):
        job.diagnostics += misfits
        return
    builder, pieces = job.face_builder, box_pieces(box.size, printing.paper)
    page = box_page(pieces, printing.paper)
    assert page
    room = Size(printable_area(page).width, INSTRUCTIONS_HEIGHT)
    sheets = []
    for number, piece in enumerate(pieces, 1):
        words = instructions_face(number, len(pieces), room, builder.fonts, builder.words)
        sheets.append(box_sheet(builder.box_piece(box, piece), words, page))
    contents = f"a box of {box.size}{' in two parts' * (len(pieces) > 1)}"
    add_pdf(job, "box.pdf", contents, sheets, printing)
