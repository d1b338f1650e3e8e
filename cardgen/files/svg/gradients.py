"""Read an SVG's linear and radial gradients."""

import math
from xml.etree.ElementTree import Element

from cardgen.files.svg import values
from cardgen.files.svg.document import SvgDocument
from cardgen.model.face import Gradient, Stop
from cardgen.model.length import Rect, Size

_KINDS = ("linearGradient", "radialGradient")


def read_gradient(document: SvgDocument, id: str, bounds: Rect, view: Size) -> Gradient:
    """The gradient, in the coordinates of a shape with these bounds. Raises ValueError in doubt."""
    chain = _chain(document, id)
    given = {key: value for element in reversed(chain) for key, value in element.attrib.items()}
    stops = _stops(document, next((found for e in chain if (found := e.findall("stop"))), []))
    matrix = values.transform(given.get("gradientTransform", ""))
    if given.get("gradientUnits") != "userSpaceOnUse":
        matrix = values.product((bounds.width, 0, 0, bounds.height, bounds.x, bounds.y), matrix)
        view = Size(1, 1)
    if given.get("spreadMethod", "pad") != "pad" or matrix[0] * matrix[3] == matrix[1] * matrix[2]:
        raise ValueError("a gradient that repeats, or has no area")

    def point(x: str, y: str, default_x: str, default_y: str) -> tuple[float, float]:
        across = values.length(given.get(x, default_x), view.width)
        return across, values.length(given.get(y, default_y), view.height)

    if chain[0].tag == "linearGradient":
        start, end = point("x1", "y1", "0", "0"), point("x2", "y2", "100%", "0")
        if math.dist(start, end) < 1e-3:
            raise ValueError("a gradient of no length")
        return Gradient(stops, (*start, *end), matrix)
    centre = point("cx", "cy", "50%", "50%")
    focus = point("fx", "fy", given.get("cx", "50%"), given.get("cy", "50%"))
    radius = values.length(given.get("r", "50%"), math.hypot(*view) / math.sqrt(2))
    if math.dist(centre, focus) > radius * 0.99 - 1e-3 or values.length(given.get("fr", "0"), 1):
        raise ValueError("a focus on which programs differ")
    return Gradient(stops, (*focus, 0, *centre, radius), matrix)


def _chain(document: SvgDocument, id: str) -> list[Element]:
    """The gradient, and then those from which it takes what it doesn't state."""
    chain: list[Element] = []
    element = document.ids.get(id)
    while element is not None:
        if (
            element.tag not in _KINDS
            or element in chain
            or "gradientTransform" in document.styles.declared(element)
        ):
            raise ValueError("a paint that is no plain gradient")
        chain.append(element)
        element = document.target(element)
    return chain


def _stops(document: SvgDocument, elements: list[Element]) -> tuple[Stop, ...]:
    stops: list[Stop] = []
    for element in elements:
        given = document.styles.of(element)
        color, opacity = values.color(given.get("stop-color", "black"))
        at = max(values.share(element.get("offset", "0")), stops[-1].at if stops else 0)
        stops.append(Stop(at, color, opacity * values.share(given.get("stop-opacity", "1"))))
    if not stops:
        raise ValueError("a gradient with no stops")
    return tuple(stops)
