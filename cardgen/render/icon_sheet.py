"""Icons with their names, as a PDF to choose from."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from cardgen.layout.captions import caption, caption_width
from cardgen.layout.credits import short_credits
from cardgen.layout.fonts import FontBook
from cardgen.model.face import Face, Group, Icon, Item
from cardgen.model.game import Folder
from cardgen.model.length import MM, PAPERS
from cardgen.render.document import new_canvas
from cardgen.render.painter import Painter

_COLUMNS, _ROWS = 6, 7
_MARGIN, _ICON = 12 * MM, 21 * MM
_INK = "#211c1a"


def icon_sheet_pdf(names: Sequence[str]) -> bytes:
    page, fonts, output = PAPERS["letter"], FontBook({}, Folder(Path()), []), BytesIO()
    canvas = new_canvas(output, "Icons", page)
    painter = Painter(canvas)
    width, height = (page.width - 2 * _MARGIN) / _COLUMNS, (page.height - 2.5 * _MARGIN) / _ROWS
    for start in range(0, len(names), _COLUMNS * _ROWS):
        shown = names[start : start + _COLUMNS * _ROWS]
        items: list[Item] = []
        for index, name in enumerate(shown):
            x, y = _MARGIN + (index % _COLUMNS + 0.5) * width, _MARGIN + index // _COLUMNS * height
            size = min(9, (width - 4) / caption_width(name, fonts))
            items.append(Icon(name, x - _ICON / 2, y, _ICON, _INK))
            items += caption(name, fonts, x, y + _ICON + 13, size, _INK, anchor=0.5)
        for credit in short_credits(shown)[:1]:
            size = min(7, _COLUMNS * width / caption_width(credit, fonts))
            items += caption(credit, fonts, _MARGIN, page.height - _MARGIN, size, _INK)
        painter.paint(Face(page, (Group(tuple(items)),)), 0, 0)
        canvas.showPage()
    canvas.save()
    return output.getvalue()
