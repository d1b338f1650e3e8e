"""Paint faces on PDF pages. Every PDF and image of a face comes from here."""

from functools import cache
from operator import is_
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from cardgen.files.icons import ICON_BOX, icon_operators
from cardgen.imposition.sheet import Sheet, Slot
from cardgen.model.color import channels
from cardgen.model.face import Face, Gradient, Group, Icon, Item, Outline, Picture, Shape, TextRun
from cardgen.model.length import Rect
from cardgen.model.outline import fitted
from cardgen.render.pdf_resources import PdfResources
from cardgen.text.font_files import Font
from cardgen.text.glyph_shapes import GLYPH_UNITS, glyph_outline

_WORTH_A_FORM = 400  # Characters of operators; less costs more as a form than it saves.
_TRANSFORM = "{:.5f} {:.5f} {:.5f} {:.5f} {:.3f} {:.3f} cm "
_CAPS = {"butt": "", "round": "1 J ", "square": "2 J "}
_JOINS = {"miter": "0 j {:.3f} M ", "round": "", "bevel": "2 j "}  # A face starts with round ones.


class _Operators(NamedTuple):
    operators: str
    uses: tuple[str, ...] = ()  # The forms and pictures that the operators call.


class Painter:
    """Paints faces on one canvas. A part that it meets a second time is stored once, as a form."""

    def __init__(self, canvas: Canvas, resources: PdfResources | None = None) -> None:
        self._resources = resources or PdfResources(canvas)
        self._parts: dict[Group, _Operators] = {}
        self._icons: dict[tuple[str, str], str] = {}
        self._glyphs: dict[tuple[Font, int], str] = {}
        self._last_sheet: tuple[Sheet | None, _Operators] = None, _Operators("")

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
        elif len(drawing.operators) > _WORTH_A_FORM:
            drawing = self._called(self._resources.form(*drawing))
        self._last_sheet = sheet, drawing
        self._resources.draw(*drawing)

    def _placed(self, face: Face, slot: Slot, page_height: float) -> _Operators:
        trim, shown, upside_down = slot
        if upside_down:
            matrix = f"-1 0 0 1 {trim.right:.3f} {page_height - trim.bottom:.3f}"
            x, y = trim.right - shown.right, trim.bottom - shown.bottom
        else:
            matrix = f"1 0 0 -1 {trim.x:.3f} {page_height - trim.y:.3f}"
            x, y = shown.x - trim.x, shown.y - trim.y
        return self._face(face, matrix, Rect(x, y, shown.width, shown.height))

    def _face(self, face: Face, matrix: str, shown: Rect) -> _Operators:
        if face.cut:
            clip = _path(fitted(face.cut, Rect(0, 0, *face.size), shown))
        else:
            clip = f"{shown.x:.3f} {shown.y:.3f} {shown.width:.3f} {shown.height:.3f} re"
        drawing = _joined([self._part(part) for part in face.parts])
        return _Operators(f"q {matrix} cm {clip} W n 1 j\n{drawing.operators}\nQ", drawing.uses)

    def _part(self, group: Group) -> _Operators:
        seen = self._parts.get(group)
        if seen is None:
            drawing = self._group(group)
        elif len(seen.operators) > _WORTH_A_FORM:
            drawing = self._called(self._resources.form(*seen))
        else:
            return seen
        self._parts[group] = drawing
        return drawing

    def _group(self, group: Group) -> _Operators:
        drawing = _joined([self._item(item) for item in group.items])
        if not (group.clip or group.matrix):
            return drawing
        matrix = _TRANSFORM.format(*group.matrix) if group.matrix else ""
        clip = f"{_path(group.clip)} W n " if group.clip else ""
        return _Operators(f"q {matrix}{clip}{drawing.operators} Q", drawing.uses)

    def _item(self, item: Item) -> _Operators:
        match item:
            case TextRun():
                return self._run(item)
            case Group():
                return self._part(item)
            case Shape():
                return self._shape(item)
            case Icon():
                return self._icon(item)
            case Picture():
                return self._picture(item)

    def _run(self, run: TextRun) -> _Operators:
        _, x, y, font_name, size, color, words = run
        font = self._resources.font(font_name)
        start = f"BT {_rgb(color)} rg 1 0 0 -1 {x:.2f} {y:.2f} Tm"
        text = _Operators(f"{start} /{font.key} {size:g} Tf{font.shown(words)} ET")
        if not (left_out := font.left_out(words)):
            return text
        drawings, scale = [text], size / GLYPH_UNITS
        for glyph, right, up in left_out:
            call, uses = self._glyph_form(font.font, glyph)
            place = _TRANSFORM.format(scale, 0, 0, scale, x + right * size, y - up * size)
            drawings.append(_Operators(f"q {place}{call} Q", uses))
        return _joined(drawings)

    def _glyph_form(self, font: Font, glyph: int) -> _Operators:
        """Call a glyph's form, which takes the colour of the text before it."""
        if (font, glyph) not in self._glyphs:
            self._glyphs[font, glyph] = self._resources.form(
                f"{_path(glyph_outline(font, glyph))} f"
            )
        return self._called(self._glyphs[font, glyph])

    def _shape(self, shape: Shape) -> _Operators:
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
        return _Operators(operators)

    def _gradient_shape(self, shape: Shape) -> _Operators:
        """A shape's fill and then its stroke, of which one or both are gradients."""
        drawings, path = [], _path(shape.outline)
        if isinstance(shape.fill, Gradient):
            call, uses = self._called(self._resources.gradient(shape.fill, shape.opacity))
            drawings.append(_Operators(f"q {path} W{'*' * shape.even_odd} n {call} Q", uses))
        elif shape.fill:
            drawings.append(self._shape(shape._replace(stroke=None)))
        if isinstance(shape.stroke, Gradient):
            form = self._resources.gradient(shape.stroke, shape.opacity, _line_style(shape) + path)
            drawings.append(self._called(form))
        elif shape.stroke:
            drawings.append(self._shape(shape._replace(fill=None)))
        return _joined(drawings)

    def _icon(self, icon: Icon) -> _Operators:
        scale = icon.size / ICON_BOX
        drawings = [_Operators(f"q {scale:.7f} 0 0 {scale:.7f} {icon.x:.2f} {icon.y:.2f} cm")]
        if icon.stroke:
            stroke = f"{_rgb(icon.stroke)} RG {icon.stroke_width / scale:.1f} w"
            drawings += [_Operators(stroke), self._icon_form(icon.name, "S")]
        if icon.fill:
            drawings += [_Operators(f"{_rgb(icon.fill)} rg"), self._icon_form(icon.name, "f")]
        return _joined([*drawings, _Operators("Q")])

    def _icon_form(self, name: str, verb: str) -> _Operators:
        """Call an icon's form, which has no colour of its own so that it serves for all."""
        if (name, verb) not in self._icons:
            self._icons[name, verb] = self._resources.form(f"{icon_operators(name)} {verb}")
        return self._called(self._icons[name, verb])

    def _picture(self, picture: Picture) -> _Operators:
        box = picture.box
        call, uses = self._called(self._resources.picture(picture.file, box.width))
        matrix = f"{box.width:.3f} 0 0 {-box.height:.3f} {box.x:.3f} {box.bottom:.3f}"
        return _Operators(f"q {matrix} cm {call} Q", uses)

    def _called(self, name: str) -> _Operators:
        return _Operators(self._resources.call(name), (name,))


def _joined(drawings: list[_Operators]) -> _Operators:
    if len(drawings) == 1:
        return drawings[0]
    operators = "\n".join([drawing.operators for drawing in drawings])
    return _Operators(operators, tuple([name for drawing in drawings for name in drawing.uses]))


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
