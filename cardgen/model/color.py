"""Colours, held as "#rrggbb"."""

from functools import cache

from cardgen.model.diagnostic import did_you_mean
from cardgen.model.lazy_pattern import lazy_pattern

WHITE = "#ffffff"
BLACK = "#000000"
_COMMONEST = {"white": WHITE, "black": BLACK}  # These needn't wait for Pillow's names.
_HEX = lazy_pattern(r"#([0-9a-f]{3}|[0-9a-f]{6})")


@cache
def parse_color(text: str) -> str:
    """Parse "#f00", "#ff0000" or a CSS name. Raises ValueError with a hint as its text."""
    word = text.strip().lower()
    word = _COMMONEST.get(word, word)
    if _HEX.fullmatch(word):
        return word if len(word) == 7 else "#" + "".join(2 * digit for digit in word[1:])
    if _HEX.fullmatch("#" + word):
        raise ValueError(f'did you mean "#{word}"?')
    from PIL import ImageColor

    if word in ImageColor.colormap:
        return "#" + bytes(ImageColor.getrgb(word)).hex()
    raise ValueError(
        did_you_mean(word, ImageColor.colormap)
        or 'write it as "#b5651d", in quotes, or as a name like teal'
    )


@cache
def channels(color: str) -> tuple[float, float, float]:
    """Red, green and blue, from 0 to 1."""
    return int(color[1:3], 16) / 255, int(color[3:5], 16) / 255, int(color[5:7], 16) / 255


def mix(color: str, other: str, share: float) -> str:
    """Blend `color` with a share of `other`, from 0 to 1."""
    share = min(max(share, 0), 1)
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + "".join(f"{round(255 * (a + (b - a) * share)):02x}" for a, b in pairs)


def luminance(color: str) -> float:
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(color)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(color: str, other: str) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    low, high = sorted((luminance(color), luminance(other)))
    return (high + 0.05) / (low + 0.05)


@cache
def readable(color: str, background: str, ratio: float = 4.6) -> str:
    """`color`, darkened or lightened just enough to be read on `background`."""
    pole = BLACK if contrast(BLACK, background) > contrast(WHITE, background) else WHITE
    shades = (mix(color, pole, step / 20) for step in range(20))
    return next((shade for shade in shades if contrast(shade, background) >= ratio), pole)
