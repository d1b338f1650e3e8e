"""Find text that the cut of a tile or a token would run through."""

import math
from collections.abc import Iterator

from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.diagnostic import Diagnostic, warning
from cardgen.model.english import quoted
from cardgen.model.face import Face, TextRun
from cardgen.model.game import Component, Game
from cardgen.model.piece_shape import TokenShape
from cardgen.render.bounds import item_bounds

_SLACK = 1.02  # The corners of a line's box hold little ink.


def cut_text_warnings(game: Game, face_builder: FaceBuilder) -> Iterator[Diagnostic]:
    """Warn once for each deck of tiles, and for each token with a template of its own."""
    if any(d.severity == "error" or d.code == "text-overflow" for d in face_builder.diagnostics):
        return  # Text that overflows, and the marks of a draft, would only be told of twice.
    groups: list[tuple[TokenShape, tuple[Component, ...]]] = []
    groups += [(deck.shape, deck.cards) for deck in game.decks.values()]
    groups += [(token.shape, (token,)) for token in game.tokens if token.template]
    for shape, components in groups:
        if shape not in ("hexagon", "circle"):
            continue
        sides = {face: one for one in components[::-1] for face in face_builder.faces([one])}
        for face, component in reversed(sides.items()):
            if text := _text_outside(face, shape):
                name, words = quoted(component.name), quoted(text.strip(), 30)
                message = f"{name} has text that its {shape} cuts off: {words}"
                hint = "in its template, move the text away from the corners"
                yield warning("unsafe-text", message, component.span, hint)
                break


def _text_outside(face: Face, shape: TokenShape) -> str | None:
    half_width, half_height = face.size.width / 2, face.size.height / 2
    for leaf, box in item_bounds(face.parts):
        if isinstance(leaf, TextRun) and box:
            # Its farthest corner, as shares of the way from the centre to the face's edges.
            x = max(half_width - box.x, box.right - half_width) / half_width
            y = max(half_height - box.y, box.bottom - half_height) / half_height
            if (x + y / 2 if shape == "hexagon" else math.hypot(x, y)) > _SLACK:
                return leaf.text
    return None
