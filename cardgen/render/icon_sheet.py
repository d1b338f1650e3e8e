"""Icons with their names, as a PDF to choose from."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cardgen.layout.icon_credits import short_credits
from cardgen.model.face import Icon, Item
from cardgen.model.game import Folder
from cardgen.model.length import MM, PAPERS
from cardgen.render.document_pdf import pages_pdf
from cardgen.text.fonts import FontSet
from cardgen.text.single_line import caption, caption_width

_PAGE = PAPERS["letter"]
_COLUMNS, _ROWS = 6, 7
_MARGIN, _ICON = 12 * MM, 21 * MM
_INK = "#211c1a"


def icon_sheet_pdf(names: Sequence[str]) -> bytes:
    fonts, most = FontSet({}, Folder(Path()), []), _COLUMNS * _ROWS
    pages = (_page(names[start : start + most], fonts) for start in range(0, len(names), most))
    return pages_pdf("Icons", _PAGE, pages)


def _page(names: Sequence[str], fonts: FontSet) -> Iterator[Item]:
    width, height = (_PAGE.width - 2 * _MARGIN) / _COLUMNS, (_PAGE.height - 2.5 * _MARGIN) / _ROWS
    for index, name in enumerate(names):
        x, y = _MARGIN + (index % _COLUMNS + 0.5) * width, _MARGIN + index // _COLUMNS * height
        size = min(9, (width - 4) / caption_width(name, fonts))
        yield Icon(name, x - _ICON / 2, y, _ICON, _INK)
        yield from caption(name, fonts, x, y + _ICON + 13, size, _INK, anchor=0.5)
    for credit in short_credits(names)[:1]:
        size = min(7, _COLUMNS * width / caption_width(credit, fonts))
        yield from caption(credit, fonts, _MARGIN, _PAGE.height - _MARGIN, size, _INK)
