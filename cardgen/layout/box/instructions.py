"""The lines on a box's sheet that say how to cut, fold and glue it."""

from cardgen.model.color import BLACK
from cardgen.model.face import Face, Group
from cardgen.model.length import Size
from cardgen.text.fonts import FontSet
from cardgen.text.single_line import caption, caption_width

_SIZE = 8.0


def instructions_face(part: int, parts: int, size: Size, fonts: FontSet) -> Face:
    first = (
        "Score each fold with a ruler laid between its dashed lines. "
        "Cut on the solid line, then fold with the print outside."
    )
    second = "Glue the long grey flap inside the far side, then the bottom onto its three tabs."
    if parts > 1:
        second = (
            f"Part {part} of 2. Glue each part's long grey flap inside the other's free edge, "
            "then the bottom onto its three tabs."
        )
    lines = (first, second)
    points = min(_SIZE, size.width / max(caption_width(text, fonts) for text in lines))
    rows = [
        Group(tuple(caption(text, fonts, 0, size.height * share, points, BLACK)))
        for text, share in zip(lines, (0.45, 0.85), strict=True)
    ]
    return Face(size, tuple(rows))
