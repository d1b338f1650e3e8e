"""Rotate a whole face by a quarter turn."""

from cardgen.layout.position import transformed
from cardgen.model.face import Face, Group, Matrix
from cardgen.model.outline import moved_outline


def turned(face: Face, turn: int) -> Face:
    """Rotate a face: 1 is clockwise, -1 the other way, and 0 not at all."""
    if not turn:
        return face
    width, height = face.size
    matrix: Matrix = (0, 1, -1, 0, height, 0) if turn > 0 else (0, -1, 1, 0, 0, width)
    regions = {name: transformed(box, matrix) for name, box in face.regions.items()}
    parts = (Group(face.parts, matrix=matrix),)
    cut = face.cut and moved_outline(face.cut, matrix)
    return Face(face.size.turned(), parts, cut, face.turn + turn, regions)


def upright(face: Face) -> Face:
    """Rotate a design that lies on its side, so that it can be read."""
    return turned(face, -face.turn)
