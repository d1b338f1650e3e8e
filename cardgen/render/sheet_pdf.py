"""Sheets as a PDF, with their marks, their notice and a ruler."""

from collections import deque
from collections.abc import Callable, Sequence, Set
from pathlib import Path
from typing import BinaryIO

from cardgen.imposition.sheet import Sheet, SheetLayout
from cardgen.layout.icon_credits import icons_on, short_credits
from cardgen.model.color import BLACK, WHITE
from cardgen.model.diagnostic import Diagnostic, note, warning
from cardgen.model.face import Face, Group, Item, Shape
from cardgen.model.game import Game
from cardgen.model.length import INCH, MM, Rect
from cardgen.model.outline import joined, line
from cardgen.model.print_settings import Flip
from cardgen.model.words import Words
from cardgen.render.canvas import new_canvas
from cardgen.render.painter import Painter
from cardgen.render.pdf_resources import PdfResources
from cardgen.text.fonts import FontSet
from cardgen.text.single_line import caption, caption_width

_GREY = "#555555"
_SIZE = 7.0
_SMALLEST_SIZE = 5.0


def write_sheets(
    target: Path | BinaryIO,
    sheets: Sequence[Sheet],
    game: Game,
    fonts: FontSet,
    duplex: Flip | None = None,
    advance: Callable[[int], None] = lambda faces: None,
    lossless: bool = False,
) -> None:
    """Write the sheets as a PDF. `advance` is called with numbers of faces, as they are done."""
    if isinstance(target, Path):
        with target.open("wb") as file:  # So that each picture is written as soon as it is ready.
            write_sheets(file, sheets, game, fonts, duplex, advance, lossless)
        return
    canvas = new_canvas(target, game.title, sheets[0].layout.page, duplex)
    resources = PdfResources(canvas, lossless=lossless)
    painter = Painter(canvas, resources)
    picture_steps: deque[int] = deque()  # A sheet with new pictures is done once they are saved.
    credits = short_credits(icons_on(face for sheet in sheets for face in sheet.faces), game.words)
    overlays: dict[SheetLayout, Face] = {}
    for sheet in sheets:
        layout, faces = sheet
        canvas.setPageSize(layout.page)
        painter.fill(sheet)
        if layout not in overlays:
            items = _marks(layout) + _margins(layout, game, credits, fonts)
            overlays[layout] = Face(layout.page, (Group(tuple(items)),))
        painter.paint(overlays[layout], 0, 0)
        canvas.showPage()
        if new := resources.picture_count - len(picture_steps):
            picture_steps.extend((len(faces) + number) // new for number in range(new))
        else:
            advance(len(faces))
    resources.on_picture = lambda: advance(picture_steps.popleft())
    canvas.save()


def margin_problems(layouts: Set[SheetLayout], game: Game, fonts: FontSet) -> list[Diagnostic]:
    """Report margins too small for the notice. A page of one card (no guides) needs none."""
    needed = caption_width(_notice(game), fonts) * _SMALLEST_SIZE
    if any(layout.guides and not layout.margins for layout in layouts):
        message = "the cards fill some sheets, and leave no margin for the notice and the rulers"
        return [note("not-shown", message, None, "measure a card to check the print's size")]
    if any(layout.margins and needed > max(layout.margins.notice[2:]) for layout in layouts):
        message = "the sheets' margins have no room for the whole notice"
        hint = "shorten it, or use larger paper; the rulebook prints it in full"
        return [warning("not-shown", message, game.spans.get("notice"), hint)]
    return []


def _marks(layout: SheetLayout) -> list[Item]:
    shapes = (
        Shape(layout.marks, stroke=BLACK, stroke_width=0.3),
        Shape(layout.fold, stroke=_GREY, stroke_width=0.4, dash=3),
        # Grey on white shows on a dark frame and on a pale one.
        Shape(layout.guides, stroke=WHITE, stroke_width=0.8),
        Shape(layout.guides, stroke=_GREY, stroke_width=0.2),
    )
    return [shape for shape in shapes if shape.outline]


def _margins(layout: SheetLayout, game: Game, credits: list[str], fonts: FontSet) -> list[Item]:
    if layout.margins is None:
        return []
    notice, ruler = layout.margins
    text, length = _notice(game), max(notice[2:])
    size = max(min(_SIZE, length / max(caption_width(text, fonts), 1)), _SMALLEST_SIZE)
    text = text[: int(length)]
    while caption_width(text, fonts) * size > length + 0.01:
        text = text[:-8] + "…"
    words = caption(text, fonts, 0, 6, size, _GREY)
    rulers = _ruler(max(ruler[2:]), credits, fonts, game.words)
    return [_along(notice, words), _along(ruler, rulers)]


def _notice(game: Game) -> str:
    return " ".join(" · ".join(filter(None, (game.title, game.notice))).split())


def _ruler(room: float, credits: list[str], fonts: FontSet, words: Words) -> list[Item]:
    """Two rulers, then as many words as there is room for."""
    items: list[Item] = []
    x = 0.0
    for step, count, labels in (
        (10 * MM, 5, [words("centimetres", 5)]),
        (INCH / 2, 4, [words("inches", 2)]),
        (0, 0, [words("actual_size")]),
        (0, 0, credits),
    ):
        end = x + step * count
        fitting = (text for text in labels if end + 4 + caption_width(text, fonts) * _SIZE <= room)
        if (label := next(fitting, None)) is None:
            break
        if count:
            ticks = [line((x + n * step, 2), (x + n * step, 6)) for n in range(count + 1)]
            ruler = joined([line((x, 6), (end, 6)), *ticks])
            items.append(Shape(ruler, stroke=BLACK, stroke_width=0.3))
        items += caption(label, fonts, end + 4, 6, _SIZE, _GREY)
        x = end + 14 + caption_width(label, fonts) * _SIZE
    return items


def _along(margin: Rect, items: Sequence[Item]) -> Group:
    if margin.width >= margin.height:
        return Group(tuple(items), matrix=(1, 0, 0, 1, margin.x, margin.y))
    return Group(tuple(items), matrix=(0, -1, 1, 0, margin.x, margin.bottom))
