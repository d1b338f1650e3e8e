"""The lines on a box's sheet that say how to cut, fold and glue it."""

from cardgen.model.color import BLACK
from cardgen.model.face import Face, Group
from cardgen.model.length import Size
from cardgen.model.words import Words
from cardgen.text.fonts import FontSet
from cardgen.text.single_line import caption, caption_width

_SIZE = 8.0


def instructions_face(part: int, parts: int, size: Size, fonts: FontSet, words: Words) -> Face:
    lines = words("box_fold"), words("box_glue_part", part) if parts > 1 else words("box_glue")
    points = min(_SIZE, size.width / max(caption_width(text, fonts) for text in lines))
    rows = [
        Group(tuple(caption(text, fonts, 0, size.height * share, points, BLACK)))
        for text, share in zip(lines, (0.45, 0.85), strict=True)
    ]
    return Face(size, tuple(rows))
