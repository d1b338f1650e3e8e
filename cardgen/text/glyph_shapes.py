"""Glyphs as shapes: for emoji in colour, and for the outline and the shadow of text."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle
from typing import Any

import uharfbuzz as hb

from cardgen.model.face import Group, Matrix, Outline, Shape, TextRun
from cardgen.model.outline import moved_points
from cardgen.text.font_files import Font, font_named

GLYPH_UNITS = 1000  # To the em, in a glyph's outline, whose y runs down from the baseline.

_IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


def placed_glyphs(run: TextRun) -> Iterator[tuple[int, float, float]]:
    """Each glyph of a run, with its origin on the face."""
    pen, size = run.x, run.size
    for word in run.words:
        for _, advance, glyphs in word.clusters:
            for glyph, x, y in glyphs:
                yield glyph, pen + x * size, run.y - y * size
            pen += advance * size


def color_glyphs(run: TextRun) -> list[Group]:
    """The run's glyphs that have colours of their own. A painter leaves those out of the text."""
    font = font_named(run.font)
    layers = ((color_layers(font, glyph, run.color), x, y) for glyph, x, y in placed_glyphs(run))
    return [_placed(group, x, y, run.size) for group, x, y in layers if group]


def silhouette(run: TextRun, color: str, stroke_width: float) -> list[Group]:
    """The run's letters as shapes of one colour, stroked so wide. They don't copy as text."""
    font, width = font_named(run.font), round(stroke_width / run.size * GLYPH_UNITS)
    return [
        _placed(_silhouette(font, glyph, color, width), x, y, run.size)
        for glyph, x, y in placed_glyphs(run)
        if glyph_outline(font, glyph) or is_colored(font, glyph)
    ]


def is_colored(font: Font, glyph: int) -> bool:
    return font.has_color and bool(
        font.face.glyph_has_color_paint(glyph) or font.face.get_glyph_color_layers(glyph)
    )


@lru_cache(4096)
def glyph_outline(font: Font, glyph: int, matrix: Matrix = _IDENTITY) -> Outline:
    """A glyph's outline, in `GLYPH_UNITS`, after `matrix` has moved it in the font's own."""
    pen = _Pen(matrix, GLYPH_UNITS / font.units)
    functions = hb.DrawFuncs()
    functions.set_move_to_func(lambda x, y, _: pen.add("m", x, y))
    functions.set_line_to_func(lambda x, y, _: pen.add("l", x, y))
    functions.set_cubic_to_func(lambda *given: pen.add("c", *given[:6]))  # Quadratic ones too.
    functions.set_close_path_func(lambda _: pen.add("h"))
    font.harfbuzz.draw_glyph(glyph, functions, None)
    return tuple(pen.steps)


@lru_cache(1024)
def color_layers(font: Font, glyph: int, ink: str) -> Group | None:
    """A colour glyph's layers. A gradient is drawn in the colour of its middle stop."""
    if not is_colored(font, glyph):
        return None
    shapes: list[Shape] = []
    clips: list[Outline] = []
    matrices = [_IDENTITY]

    def fill(color: Any, is_ink: bool, _: object = None) -> None:
        if outline := next(filter(None, reversed(clips)), None):
            own = f"#{color.red:02x}{color.green:02x}{color.blue:02x}"
            shapes.append(Shape(outline, ink if is_ink else own, opacity=color.alpha / 255))

    def blend(line: Any, *_: object) -> None:
        if stops := line.color_stops:
            fill(stops[len(stops) // 2].color, stops[len(stops) // 2].is_foreground)

    def transform(*given: Any) -> None:
        (a, b, c, d, e, f), (g, h, i, j, x, y) = given[:6], matrices[-1]
        linear = a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j
        matrices.append((*linear, e * g + f * i + x, e * h + f * j + y))

    # Asking the face for its palette instead takes memory without end.
    functions = hb.PaintFuncs()
    functions.set_push_transform_func(transform)
    functions.set_pop_transform_func(lambda _: matrices.pop())
    functions.set_push_clip_glyph_func(
        lambda layer, _: clips.append(glyph_outline(font, layer, matrices[-1]))
    )
    functions.set_push_clip_rectangle_func(lambda *_: clips.append(()))
    functions.set_pop_clip_func(lambda _: clips.pop())
    functions.set_color_func(fill)
    functions.set_linear_gradient_func(blend)
    functions.set_radial_gradient_func(blend)
    functions.set_sweep_gradient_func(blend)
    font.harfbuzz.paint_glyph(glyph, functions, None)
    return Group(tuple(shapes))


@lru_cache(4096)
def _silhouette(font: Font, glyph: int, color: str, stroke_width: float) -> Group:
    layers = color_layers(font, glyph, color)
    outlines = [item.outline for item in layers.items if isinstance(item, Shape)] if layers else []
    stroke = color if stroke_width else None
    shapes = outlines or [glyph_outline(font, glyph)]
    return Group(tuple(Shape(outline, color, stroke, stroke_width) for outline in shapes))


def _placed(glyph: Group, x: float, y: float, size: float) -> Group:
    scale = size / GLYPH_UNITS
    return Group((glyph,), matrix=(scale, 0, 0, scale, x, y))


class _Pen:
    def __init__(self, matrix: Matrix, scale: float) -> None:
        self._matrix, self._scale = matrix, scale
        self.steps: list[tuple[str, tuple[float, ...]]] = []

    def add(self, step: str, *numbers: float) -> None:
        scaled = zip(moved_points(numbers, self._matrix), cycle((self._scale, -self._scale)))
        self.steps.append((step, tuple([round(n * scale, 1) for n, scale in scaled])))
