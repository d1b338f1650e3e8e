"""Convert RGB to CMYK with a lookup table, and make that table for a SWOP press.

PDFium shows CMYK as a SWOP press prints it. So the inks for a colour are found by trial: show a
guess, see how far off it is, and correct it. Grey goes to black ink as far as it can.
"""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from itertools import product

from PIL import Image, ImageFilter

from cardgen.model.length import INCH, Size
from cardgen.render.raster import page_images

INK_LIMIT = 2.4  # All four together, where 1 is one ink at full.
_MOST = INK_LIMIT - 0.02  # Leaves room for rounding to 8 bits.
STEPS = 17  # Of a table, along each of red, green and blue.
_TRIALS, _GAIN = 14, 0.8
# Cyan ink prints colours past the screen's, which all show as no red at all, so a trial can't see
# that it has too much. A target keeps this share of its green or blue as red, which the eye misses.
_LEAST_RED = 0.14

Inks = tuple[float, float, float, float]


@cache
def ink_table() -> bytes:
    """A 3D lookup table from RGB to CMYK. Any mix of its entries is within the ink limit too."""
    levels = [step / (STEPS - 1) for step in range(STEPS)]
    wanted = [(max(r, _LEAST_RED * max(g, b)), g, b) for b, g, r in product(levels, repeat=3)]
    guesses = [_balanced(1 - red, 1 - green, 1 - blue, 0) for red, green, blue in wanted]
    for _ in range(_TRIALS):
        seen = _as_printed(_packed(guesses))
        for at, (red, green, blue) in enumerate(wanted):
            c, m, y, k = guesses[at]
            c += _GAIN * (seen[3 * at] / 255 - red)
            m += _GAIN * (seen[3 * at + 1] / 255 - green)
            y += _GAIN * (seen[3 * at + 2] / 255 - blue)
            guesses[at] = _balanced(c, m, y, k)
    return _packed(guesses)


def within_ink_limit(table: bytes) -> bytes:
    """The table with black in place of the three colours, as far as an entry has too much ink."""
    entries = []
    for at in range(0, len(table), 4):
        c, m, y, k = (level / 255 for level in table[at : at + 4])
        if (excess := c + m + y + k - _MOST) > 0:
            # A little black darkens as much as three times that of all three colours does.
            k = min(k + min(excess, c, m, y) / 3, 1)
            share = (_MOST - k) / (c + m + y)
            c, m, y = c * share, m * share, y * share
        entries.append((c, m, y, k))
    return _packed(entries)


def to_cmyk(image: Image.Image, table: bytes) -> Image.Image:
    return image.filter(_lookup(table))


@cache
def inks_of(color: tuple[float, float, float], table: bytes) -> Inks:
    """A colour's CMYK, found as a pixel's is, so that a shape and a picture of it match."""
    pixel = Image.frombytes("RGB", (1, 1), _packed([color]))
    c, m, y, k = (level / 255 for level in to_cmyk(pixel, table).tobytes())
    return c, m, y, k


@cache
def _lookup(table: bytes) -> ImageFilter.Color3DLUT:
    return ImageFilter.Color3DLUT(STEPS, [level / 255 for level in table], 4, "CMYK")


def _balanced(c: float, m: float, y: float, k: float) -> Inks:
    """What the three colours have in common moved to black, and all brought within bounds."""
    black = min(max(k + min(c, m, y), 0), 1)
    moved = black - k
    c, m, y = min(max(c - moved, 0), 1), min(max(m - moved, 0), 1), min(max(y - moved, 0), 1)
    share = min((_MOST - black) / (c + m + y or 1), 1)
    return c * share, m * share, y * share, black


def _packed(colors: Iterable[Iterable[float]]) -> bytes:
    return bytes([round(level * 255) for color in colors for level in color])


def _as_printed(inks: bytes) -> bytes:
    """The RGB of CMYK pixels."""
    from cardgen.render.canvas import new_canvas

    size, output = Size(STEPS**2, STEPS), BytesIO()
    canvas = new_canvas(output, "", size)
    header = f"BI /W {size.width} /H {size.height} /BPC 8 /CS /CMYK /F /AHx ID"
    canvas.addLiteral(f"{size.width} 0 0 {size.height} 0 0 cm {header} {inks.hex()}> EI")
    canvas.save()
    [image] = page_images(output.getvalue(), INCH)
    return image.tobytes()
