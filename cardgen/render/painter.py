"""Paint faces on PDF pages. Every PDF and image of a face comes from here."""

from collections.abc import Iterable
from functools import cache, lru_cache
from operator import is_

from reportlab.pdfgen.canvas import Canvas

from cardgen.files.icons import ICON_BOX, icon_operators
from cardgen.imposition.sheet import Sheet, Slot
from cardgen.model.color import channels
from cardgen.model.face import Face, Gradient, Group, Icon, Item, Outline, Picture, Shape, TextRun
from cardgen.model.length import Rect
from cardgen.model.outline import fitted
from cardgen.render.pdf_fonts import PdfFont
from cardgen.render.pdf_resources import PdfResources
from cardgen.text.font_files import Font
from cardgen.text.glyph_shapes import GLYPH_UNITS, glyph_outline

_WORTH_A_FORM = 400  # Characters of operators; less costs more as a form than it saves.
_TRANSFORM = "{:.5f} {:.5f} {:.5f} {:.5f} {:.3f} {:.3f} cm "
_RECTANGLE = "%.3f %.3f %.3f %.3f re"
_CAPS = {"butt": "", "round": "1 J ", "square": "2 J "}
_JOINS = {"miter": "0 j {:.3f} M ", "round": "", "bevel": "2 j "}  # A face starts with round ones.


# PDF operators, and the names of the forms and pictures that they call.
_Drawing = tuple[str, tuple[str, ...]]


class Painter:
    """Paints faces on one canvas. A part that it meets a second time is stored once, as a form."""

    def __init__(self, canvas: Canvas, resources: PdfResources | None = None) -> None:
        self._resources = resources or PdfResources(canvas)
        self._met_once: dict[Group, _Drawing] = {}  # Long ones, which may yet become forms.
        self._settled: dict[Group, _Drawing] = {}  # Short ones, and the calls of forms.
        self._icons: dict[tuple[str, str], str] = {}
        self._glyphs: dict[tuple[Font, int], str] = {}
        self._last_sheet: tuple[Sheet | None, _Drawing] = None, ("", ())
        self._text_styles: dict[tuple[str, float, str], tuple[PdfFont, str, str]] = {}

    def paint(self, face: Face, x: float, y: float, scale: float = 1.0, bleed: float = 0.0) -> None:
        """Paint a face with its trim's bottom left at (x, y) of the canvas, whose y runs up."""
        top = y + face.size.height * scale
        matrix = f"{scale:.5f} 0 0 {-scale:.5f} {x:.3f} {top:.3f}"
        self._resources.draw(*self._face(face, matrix, Rect(0, 0, *face.size).grown(bleed)))

    def place(self, face: Face, slot: Slot, page_height: float) -> None:
        """Paint a face in a slot, whose y runs down from the top of the page."""
        self._resources.draw(*self._placed(face, slot, page_height))

    def fill(self, sheet: Sheet) -> None:
        """Place a sheet's faces. A run of like sheets, as of backs, is stored once."""
        layout, faces = sheet
        last, drawing = self._last_sheet
        if last is None or last.layout is not layout or not all(map(is_, last.faces, faces)):
            pairs, height = zip(faces, layout.slots, strict=True), layout.page.height
            drawing = _joined([self._placed(face, slot, height) for face, slot in pairs])
        elif len(drawing[0]) > _WORTH_A_FORM:
            drawing = self._called(self._resources.form(*drawing))
        self._last_sheet = sheet, drawing
        self._resources.draw(*drawing)

    def _placed(self, face: Face, slot: Slot, page_height: float) -> _Drawing:
        return self._face(face, *_in_slot(slot, page_height))

    def _face(self, face: Face, matrix: str, shown: Rect) -> _Drawing:
        clip = (
            _path(fitted(face.cut, Rect(0, 0, *face.size), shown))
            if face.cut
            else _RECTANGLE % shown
        )
        operators, uses = self._items(face.parts)
        return f"q {matrix} cm {clip} W n 1 j\n{operators}\nQ", uses

    def _items(self, items: Iterable[Item]) -> _Drawing:
        lines: list[str] = []
        names: list[str] = []
        for item in items:
            if isinstance(item, Group):
                operators, uses = self._settled.get(item) or self._part(item)
            elif isinstance(item, TextRun):
                operators, uses = self._run(item)
            elif isinstance(item, Shape):
                operators, uses = self._shape(item)
            elif isinstance(item, Icon):
                operators, uses = self._icon(item)
            else:
                operators, uses = self._picture(item)
            lines.append(operators)
            names += uses
        return "\n".join(lines), tuple(names)

    def _part(self, group: Group) -> _Drawing:
        """Draw a group that is new, or store as a form one that is long and was met before."""
        if seen := self._met_once.pop(group, None):
            self._settled[group] = drawing = self._called(self._resources.form(*seen))
            return drawing
        operators, uses = drawing = self._items(group.items)
        if group.clip or group.matrix:
            matrix = _TRANSFORM.format(*group.matrix) if group.matrix else ""
            clip = f"{_path(group.clip)} W n " if group.clip else ""
            operators = f"q {matrix}{clip}{operators} Q"
            drawing = operators, uses
        (self._met_once if len(operators) > _WORTH_A_FORM else self._settled)[group] = drawing
        return drawing

    def _run(self, run: TextRun) -> _Drawing:
        _, x, y, font_name, size, color, words = run
        style = self._text_styles.get((font_name, size, color))
        if style is None:
            font = self._resources.font(font_name)
            style = font, f"BT {_rgb(color)} rg 1 0 0 -1", f"Tm /{font.key} {size:g} Tf"
            self._text_styles[font_name, size, color] = style
        font, start, choice = style
        text = f"{start} {x:.2f} {y:.2f} {choice}{font.shown(words)} ET", ()
        if not font.shapes:
            return text
        drawings: list[_Drawing] = [text]
        scale = size / GLYPH_UNITS
        for glyph, right, up in font.left_out(words):
            call, uses = self._glyph_form(font.font, glyph)
            place = _TRANSFORM.format(scale, 0, 0, scale, x + right * size, y - up * size)
            drawings.append((f"q {place}{call} Q", uses))
        return _joined(drawings)

    def _glyph_form(self, font: Font, glyph: int) -> _Drawing:
        """Call a glyph's form, which takes the colour of the text before it."""
        if (font, glyph) not in self._glyphs:
            self._glyphs[font, glyph] = self._resources.form(
                f"{_path(glyph_outline(font, glyph))} f"
            )
        return self._called(self._glyphs[font, glyph])

    def _shape(self, shape: Shape) -> _Drawing:
        fill, stroke = shape.fill, shape.stroke
        if isinstance(fill, Gradient) or isinstance(stroke, Gradient):
            return self._gradient_shape(shape)
        paint = f"{_rgb(fill)} rg " if fill else ""
        if stroke:
            paint += f"{_rgb(stroke)} RG {_line_style(shape)}"
        verb = ("B" if fill else "S") if stroke else ("f" if fill else "n")
        rule = "*" if fill and shape.even_odd else ""
        operators = f"q {paint}{_path(shape.outline)} {verb}{rule} Q"
        if shape.opacity < 1:
            return self._called(self._resources.form(operators, opacity=shape.opacity))
        return operators, ()

    def _gradient_shape(self, shape: Shape) -> _Drawing:
        """A shape's fill and then its stroke, of which one or both are gradients."""
        drawings: list[_Drawing] = []
        path = _path(shape.outline)
        if isinstance(shape.fill, Gradient):
            call, uses = self._called(self._resources.gradient(shape.fill, shape.opacity))
            drawings.append((f"q {path} W{'*' * shape.even_odd} n {call} Q", uses))
        elif shape.fill:
            drawings.append(self._shape(shape._replace(stroke=None)))
        if isinstance(shape.stroke, Gradient):
            form = self._resources.gradient(shape.stroke, shape.opacity, _line_style(shape) + path)
            drawings.append(self._called(form))
        elif shape.stroke:
            drawings.append(self._shape(shape._replace(fill=None)))
        return _joined(drawings)

    def _icon(self, icon: Icon) -> _Drawing:
        scale = icon.size / ICON_BOX
        lines = [f"q {scale:.7f} 0 0 {scale:.7f} {icon.x:.2f} {icon.y:.2f} cm"]
        uses = []
        if icon.stroke:
            uses.append(form := self._icon_form(icon.name, "S"))
            stroke = f"{_rgb(icon.stroke)} RG {icon.stroke_width / scale:.1f} w"
            lines += stroke, self._resources.call(form)
        if icon.fill:
            uses.append(form := self._icon_form(icon.name, "f"))
            lines += f"{_rgb(icon.fill)} rg", self._resources.call(form)
        return "\n".join([*lines, "Q"]), tuple(uses)

    def _icon_form(self, name: str, verb: str) -> str:
        """An icon's form, which has no colour of its own so that it serves for all."""
        if (name, verb) not in self._icons:
            self._icons[name, verb] = self._resources.form(f"{icon_operators(name)} {verb}")
        return self._icons[name, verb]

    def _picture(self, picture: Picture) -> _Drawing:
        box = picture.box
        call, uses = self._called(self._resources.picture(picture.file, box.width))
        matrix = f"{box.width:.3f} 0 0 {-box.height:.3f} {box.x:.3f} {box.bottom:.3f}"
        return f"q {matrix} cm {call} Q", uses

    def _called(self, name: str) -> _Drawing:
        return self._resources.call(name), (name,)


@lru_cache(256)  # Every sheet has the same few.
def _in_slot(slot: Slot, page_height: float) -> tuple[str, Rect]:
    """The matrix that puts a face in a slot, and the part of the face that shows there."""
    trim, shown, upside_down = slot
    if upside_down:
        matrix = f"-1 0 0 1 {trim.right:.3f} {page_height - trim.bottom:.3f}"
        x, y = trim.right - shown.right, trim.bottom - shown.bottom
    else:
        matrix = f"1 0 0 -1 {trim.x:.3f} {page_height - trim.y:.3f}"
        x, y = shown.x - trim.x, shown.y - trim.y
    return matrix, Rect(x, y, shown.width, shown.height)


def _joined(drawings: list[_Drawing]) -> _Drawing:
    operators = "\n".join([operators for operators, _ in drawings])
    return operators, tuple([name for _, uses in drawings for name in uses])


@cache
def _rgb(color: str) -> str:
    return " ".join(f"{round(channel, 4):g}" for channel in channels(color))


def _line_style(shape: Shape) -> str:
    lengths = shape.dash if isinstance(shape.dash, tuple) else (shape.dash,)
    dash = " ".join([f"{length:.2f}" for length in lengths]) if sum(lengths) >= 0.01 else ""
    corners = _CAPS[shape.cap] + _JOINS[shape.join].format(max(shape.miter_limit, 1))
    offset = round(shape.dash_offset % (2 * sum(lengths)), 2) if dash else 0
    return f"{shape.stroke_width:.3f} w [{dash}] {offset} d {corners}"


def _path(outline: Outline) -> str:
    return " ".join([("%.2f " * len(numbers)) % numbers + step for step, numbers in outline])
