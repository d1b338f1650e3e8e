"""Turn an SVG of plain shapes, strokes, clips and gradients into a `Group`.

Only what is listed here is drawn. Any other element, property or value raises ValueError, and the
whole drawing is left to resvg. That is why this is no general SVG library's work: those skip what
they don't know, and so draw a wrong picture.
"""

import math
import re
from typing import Any
from xml.etree.ElementTree import Element

from cardgen.files.svg import geometry, values
from cardgen.files.svg.document import DEFINITIONS, SvgDocument
from cardgen.files.svg.gradients import read_gradient
from cardgen.files.svg.styles import Properties
from cardgen.model import outline
from cardgen.model.face import Gradient, Group, Item, Matrix, Outline, Paint, Shape, leaves
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.model.length import Rect, Size

# The painter writes two decimals, and its forms end at 9,000. So a drawing is scaled to this size.
SIDE = 1000
_FARTHEST = 8000
_MOST_STEPS = 60_000  # Past this, pixels are the smaller and the quicker to print.
_MOST_PATH_DATA = 2_000_000  # Characters in one path.

_INHERITED = {
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "paint-order": "normal",
    "visibility": "visible",
    "color": "black",
}
# Properties that are drawn only at the value that does nothing.
_NEUTRAL = dict.fromkeys(
    ("filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "vector-effect"),
    "none",
) | dict.fromkeys(
    ("transform-origin", "systemLanguage", "requiredFeatures", "background-color"), ""
)
_NEUTRAL |= {"mix-blend-mode": "normal", "requiredExtensions": ""}
_KNOWN = {*_INHERITED, *_NEUTRAL, "opacity", "display", "clip-path", "clip-rule"}
# Properties of text, of filters and of editors, which do nothing to a shape.
_IRRELEVANT = lazy_pattern(
    r"-.*|(font|text|stop|solid|shape|color|inline|block|flood)(-.*)?|.*-(spacing|rendering|baseline)"
    r"|line-height|writing-mode|direction|baseline-shift|white-space|overflow|isolation"
    r"|enable-background|touch-action|cursor|pointer-events"
)


def vector_drawing(document: SvgDocument, size: Size, ink: str) -> Group | None:
    """The drawing with its longer side `SIDE` long, or None if it needs more than shapes.

    `ink` is what it means by "currentColor".
    """
    scale = SIDE / max(size)
    page = Rect(0, 0, size.width * scale, size.height * scale)
    view = document.view_box or Rect(0, 0, *size)
    root = document.root
    try:
        if not document.styles.complete or "transform" in root.attrib:
            return None
        fit = root.get("preserveAspectRatio", "xMidYMid") if document.view_box else "none"
        converter = _Converter(document, Size(view.width, view.height))
        items = converter.items(root, _INHERITED | {"color": ink}, _view_matrix(view, page, fit))
    except (ValueError, ArithmeticError):
        return None
    return Group(tuple(items), outline.rectangle(page))


def _view_matrix(view: Rect, page: Rect, fit: str) -> Matrix:
    across, down = page.width / view.width, page.height / view.height
    x = y = 0.0
    if fit.split()[:1] != ["none"]:
        if not (match := re.fullmatch(r"x(Min|Mid|Max)Y(Min|Mid|Max)(?: +(meet|slice))?", fit)):
            raise ValueError(fit)
        across = down = max(across, down) if match[3] == "slice" else min(across, down)
        shares = {"Min": 0, "Mid": 0.5, "Max": 1}
        x = (page.width - view.width * across) * shares[match[1]]
        y = (page.height - view.height * down) * shares[match[2]]
    return across, 0, 0, down, x - view.x * across, y - view.y * down


class _Converter:
    def __init__(self, document: SvgDocument, view: Size) -> None:
        self._document, self._view = document, view
        self._steps = 0

    def items(self, element: Element, inherited: Properties, matrix: Matrix) -> list[Item]:
        """What an element draws, with `matrix` worked into its points."""
        if _is_hidden(element, self._document):
            return []
        given = self._properties(element)
        own = {
            key: given[key].strip() for key in _INHERITED if given.get(key, "inherit") != "inherit"
        }
        style = inherited | own
        matrix = values.product(matrix, self._own_matrix(element))
        if element.tag in geometry.SHAPES:
            items = self._shape(self._outline(element), style, matrix)
        else:
            children = self._children(element)
            items = [item for child in children for item in self.items(child, style, matrix)]
        if (opacity := values.share(given.get("opacity", "1"))) < 1:
            if len(list(leaves(items))) > 1 and opacity:
                raise ValueError("parts that are see-through together, but hide one another")
            items = [_faded(item, opacity) for item in items if opacity]
        if items and given.get("clip-path", "none") != "none":
            return [Group(tuple(items), self._clip(given["clip-path"], matrix))]
        return items

    def _properties(self, element: Element) -> Properties:
        given = self._document.styles.of(element)
        for key in self._document.styles.declared(element).keys() - _KNOWN:
            if not _IRRELEVANT.fullmatch(key):
                raise ValueError(key)
        if any(given.get(key, neutral) != neutral for key, neutral in _NEUTRAL.items()):
            raise ValueError("an effect")
        if given.get("display", "inline") not in ("inline", "block"):
            raise ValueError("display")
        return given

    def _own_matrix(self, element: Element) -> Matrix:
        matrix = values.transform(element.get("transform", ""))
        if element.tag != "use":
            return matrix
        x = values.length(element.get("x", "0"), self._view.width)
        y = values.length(element.get("y", "0"), self._view.height)
        return values.product(matrix, (1, 0, 0, 1, x, y))

    def _children(self, element: Element) -> list[Element]:
        children = [child for child in element if child.tag not in DEFINITIONS]
        if element.tag in ("g", "a") or element is self._document.root:
            return children
        if element.tag == "switch":  # Illustrator puts its own data first, as a foreignObject.
            return [child for child in children if child.tag != "foreignObject"][:1]
        if element.tag == "use":
            return [] if (target := self._document.target(element)) is None else [target]
        raise ValueError(element.tag)

    def _outline(self, element: Element) -> Outline:
        if len(element.get("d", "")) > _MOST_PATH_DATA:
            raise ValueError("too long a path")
        path = geometry.outline_of(element, self._view)
        self._steps += len(path)
        if self._steps > _MOST_STEPS:
            raise ValueError("too many steps")
        return path

    def _clip(self, reference: str, matrix: Matrix) -> Outline:
        """The outline of a clipping path that is one shape, or a clone of one."""
        clip = self._document.ids.get(values.reference(reference))
        if (
            clip is None
            or clip.tag != "clipPath"
            or clip.get("clipPathUnits") == "objectBoundingBox"
        ):
            raise ValueError("no plain clipping path")
        [shape] = [child for child in clip if child.tag not in DEFINITIONS]
        chain = [clip, shape, *(self._children(shape) if shape.tag == "use" else ())]
        rules = {self._document.styles.of(e).get("clip-rule") for e in self._ancestors(clip)}
        for element in chain:
            given = self._properties(element)
            if given.get("clip-path", "none") != "none" or given.get("visibility") == "hidden":
                raise ValueError("a clipping path that is clipped or hidden")
            rules.add(given.get("clip-rule"))
            matrix = values.product(matrix, self._own_matrix(element))
        tag = chain[-1].tag
        may_cross = tag in ("path", "polygon", "polyline")
        if tag not in geometry.SHAPES or (may_cross and "evenodd" in rules):
            raise ValueError("no plain clipping path")
        path = self._outline(chain[-1])
        if not (path and geometry.has_area(path)):
            raise ValueError("an empty clipping path")
        return _placed(path, matrix)

    def _ancestors(self, element: Element) -> list[Element]:
        parent = self._document.parents.get(element)
        return [] if parent is None else [parent, *self._ancestors(parent)]

    def _shape(self, path: Outline, style: Properties, matrix: Matrix) -> list[Item]:
        if not path or _one_of(style["visibility"], "visible", "hidden", "collapse") != "visible":
            return []
        items = [*self._fill(path, style, matrix), *self._stroke(path, style, matrix)]
        order = [word for word in style["paint-order"].split() if word not in ("normal", "markers")]
        return items[::-1] if order and _one_of(order[0], "fill", "stroke") == "stroke" else items

    def _fill(self, path: Outline, style: Properties, matrix: Matrix) -> list[Item]:
        # A PDF shows a hairline for a fill with no area, where an SVG shows nothing.
        filled = outline.joined(filter(geometry.has_area, geometry.subpaths(path)))
        paint, opacity = self._paint("fill", style, path, matrix) if filled else (None, 0)
        if not (paint and opacity):
            return []
        even_odd = _one_of(style["fill-rule"], "nonzero", "evenodd") == "evenodd"
        return [Shape(_placed(filled, matrix), paint, opacity=opacity, even_odd=even_odd)]

    def _stroke(self, path: Outline, style: Properties, matrix: Matrix) -> list[Item]:
        if style["stroke"] == "none" or not (width := _size(style["stroke-width"])):
            return []
        a, b, c, d, e, f = matrix
        scale = math.sqrt(abs(a * d - b * c))
        # A matrix that stretches or shears does so to the pen too, so it can't go into the points.
        is_even = (
            abs(math.hypot(a, b) - math.hypot(c, d)) + abs(a * c + b * d) / scale < scale / 1e3
        )
        x, y = path[0][1]
        inner = matrix if is_even else (scale, 0, 0, scale, -x * scale, -y * scale)
        paint, opacity = self._paint("stroke", style, path, inner)
        if not (paint and opacity):
            return []
        cap = _one_of(style["stroke-linecap"], "butt", "round", "square")
        parts = [part for part in geometry.subpaths(path) if len(part) > 1]
        lines = [part for part in parts if len(set(geometry.points_of(part))) > 1]
        dashes = (
            []
            if style["stroke-dasharray"] == "none"
            else style["stroke-dasharray"].replace(",", " ").split()
        )
        dash = tuple(_size(length) * scale for length in dashes)
        if (cap != "butt" and lines != parts) or min(dash, default=1) < 1:
            raise ValueError("dots, or dashes too fine, which viewers draw differently")
        shape = Shape(
            _placed(outline.joined(lines), inner),
            stroke=paint,
            stroke_width=width * scale,
            dash=dash,
            opacity=opacity,
            cap=cap,
            join=_one_of(style["stroke-linejoin"], "miter", "round", "bevel"),
            miter_limit=values.length(style["stroke-miterlimit"]),
            dash_offset=values.length(style["stroke-dashoffset"]) * scale,
        )
        if is_even or not lines:
            return [shape] if lines else []
        _placed(path, matrix)  # Only to check its reach.
        outer = a / scale, b / scale, c / scale, d / scale, a * x + c * y + e, b * x + d * y + f
        return [Group((shape,), matrix=outer)]

    def _paint(
        self, key: str, style: Properties, path: Outline, matrix: Matrix
    ) -> tuple[Paint | None, float]:
        """The fill or the stroke, and its opacity."""
        text, opacity = style[key], values.share(style[f"{key}-opacity"])
        if text == "none":
            return None, 0
        if text.startswith("url("):
            bounds = geometry.tight_bounds(path)
            gradient = read_gradient(self._document, values.reference(text), bounds, self._view)
            own = gradient.matrix or values.IDENTITY
            return gradient._replace(matrix=values.product(matrix, own)), opacity
        color, alpha = values.color(style["color"] if text == "currentColor" else text)
        return color, opacity * alpha


def recolored(item: Item, color: str) -> Item:
    """Shapes with every paint in one colour, and as see-through as they were."""

    def paint(old: Paint | None) -> Paint | None:
        if isinstance(old, Gradient) and old.is_translucent:
            return old._replace(stops=tuple(stop._replace(color=color) for stop in old.stops))
        return color if old else None

    if isinstance(item, Group):
        return Group(tuple(recolored(inner, color) for inner in item.items), item.clip, item.matrix)
    assert isinstance(item, Shape)
    return item._replace(fill=paint(item.fill), stroke=paint(item.stroke))


def _faded(item: Item, opacity: float) -> Item:
    if isinstance(item, Group):
        return Group(tuple(_faded(inner, opacity) for inner in item.items), item.clip, item.matrix)
    assert isinstance(item, Shape)
    return item._replace(opacity=item.opacity * opacity)


def _is_hidden(element: Element, document: SvgDocument) -> bool:
    is_empty_text = element.tag in ("text", "flowRoot") and not "".join(element.itertext()).strip()
    return is_empty_text or document.styles.of(element).get("display") == "none"


def _placed(path: Outline, matrix: Matrix) -> Outline:
    placed = outline.moved_outline(path, matrix)
    if not all(abs(number) < _FARTHEST for _, numbers in placed for number in numbers):
        raise ValueError("a shape that reaches far off the page")
    return placed


def _size(text: str) -> float:
    if not 0 <= (size := values.length(text)) < 1e6:
        raise ValueError(text)
    return size


def _one_of(word: str, *options: str) -> Any:
    if word not in options:
        raise ValueError(word)
    return word
