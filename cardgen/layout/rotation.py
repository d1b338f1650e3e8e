"""Rotate a whole face by a quarter turn."""

from cardgen.layout.position import transformed
from cardgen.model.face import Face, Group, Matrix


def turned(face: Face, turn: int) -> Face:
    """Rotate a face: 1 is clockwise, -1 the other way, and 0 not at all."""
    if not turn:
        return face
    width, height = face.size
    matrix: Matrix = (0, 1, -1, 0, height, 0) if turn > 0 else (0, -1, 1, 0, 0, width)
    regions = {name: transformed(box, matrix) for name, box in face.regions.items()}
    parts = (Group(face.parts, matrix=matrix),)
    cut = face.cut and tuple((step, _moved(points, matrix)) for step, points in face.cut)
    return Face(face.size.turned(), parts, cut, face.turn + turn, regions)


def upright(face: Face) -> Face:
    """Rotate a design that lies on its side, so that it can be read."""
    return turned(face, -face.turn)


def _moved(points: tuple[float, ...], matrix: Matrix) -> tuple[float, ...]:
    a, b, c, d, e, f = matrix
    pairs = zip(points[::2], points[1::2], strict=True)
    return tuple(n for x, y in pairs for n in (a * x + c * y + e, b * x + d * y + f))
