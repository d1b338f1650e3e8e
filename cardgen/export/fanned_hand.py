"""Draw cards as a hand holds them: fanned out, each with a soft shadow, on a clear ground."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PIL import Image, ImageFilter, ImageOps

from cardgen.model import outline
from cardgen.model.color import BLACK
from cardgen.model.face import Face, Group, Shape
from cardgen.model.length import INCH, Rect
from cardgen.render.raster import rasterize

_CARD_PIXELS = 900  # Along the longest side of the largest card.
_STEP, _WIDEST_FAN = 11, 100  # In degrees: from one card to the next, and over them all.
_PIVOT = 1.9 * _CARD_PIXELS  # From a card's centre down to the point that the fan turns about.
_CORNER = 0.05  # Of a card's shorter side.
_SHADOW_PIXELS, _SHADOW_OPACITY = 10, 0.5


def fanned_hand(faces: Sequence[Face]) -> Image.Image:
    """The faces from left to right, each over the one before, so that its top left shows."""
    dpi = _CARD_PIXELS * INCH / max(max(face.size) for face in faces)
    step = min(_STEP, _WIDEST_FAN / len(faces))
    middle, depth = round(_PIVOT + _CARD_PIXELS), _CARD_PIXELS
    hand = Image.new("RGBA", (2 * middle, 3 * depth))
    for place, face in enumerate(faces):
        angle = step * (place - (len(faces) - 1) / 2)
        card = _with_shadow(_cut_out(face, dpi).rotate(-angle, Image.Resampling.BICUBIC, True))
        x = middle + _PIVOT * math.sin(math.radians(angle))
        y = depth + _PIVOT * (1 - math.cos(math.radians(angle)))
        hand.alpha_composite(card, (round(x - card.width / 2), round(y - card.height / 2)))
    return ImageOps.expand(hand.crop(hand.getbbox()), _SHADOW_PIXELS)


def _cut_out(face: Face, dpi: float) -> Image.Image:
    """The face, clear outside its cut. It is painted past that, to leave no pale rim."""
    rim = 4 * _SHADOW_PIXELS * INCH / dpi
    cut = face.cut or outline.rectangle(Rect(0, 0, *face.size), min(face.size) * _CORNER)
    shape = rasterize(Face(face.size, (Group((Shape(cut, BLACK),)),)), dpi, rim)
    image = rasterize(replace(face, cut=None), dpi, rim)
    image.putalpha(ImageOps.invert(shape.convert("L")))
    return image


def _with_shadow(card: Image.Image) -> Image.Image:
    blurred = card.getchannel("A").filter(ImageFilter.GaussianBlur(_SHADOW_PIXELS))
    shadow = Image.new("RGBA", card.size)
    shadow.putalpha(blurred.point(lambda level: round(level * _SHADOW_OPACITY)))
    return Image.alpha_composite(shadow, card)
