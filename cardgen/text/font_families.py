"""Load a family's styles, from the shipped fonts or from a game's own files."""

import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path

from cardgen.files.pictures import read_asset
from cardgen.files.shipped import FONTS
from cardgen.model.diagnostic import InputError, Span, choose_from, error
from cardgen.model.game import Folder, FontChoice
from cardgen.text.font_files import REGULAR_WEIGHT, Font, own_font, shipped_font
from cardgen.text.font_formats import FontError

# The styles to try, for each of (bold, italic).
STYLES = {
    (False, False): ("regular",),
    (True, False): ("bold", "regular"),
    (False, True): ("italic", "regular"),
    (True, True): ("bold_italic", "bold", "italic", "regular"),
}
_BOLDER = 300  # What bold adds to a variable font's weight.


class Family:
    """The styles that a family has. A shipped font is read only when it is asked for."""

    def __init__(self, styles: Mapping[str, Callable[[], Font]], is_shipped: bool) -> None:
        self._styles, self.is_shipped = styles, is_shipped
        self._fonts: dict[tuple[bool, bool], Font] = {}

    def nearest_style(self, bold: bool, italic: bool) -> str:
        return next(style for style in STYLES[bold, italic] if style in self._styles)

    def font(self, bold: bool = False, italic: bool = False) -> Font:
        if (bold, italic) not in self._fonts:
            self._fonts[bold, italic] = self._styles[self.nearest_style(bold, italic)]()
        return self._fonts[bold, italic]


def shipped_families() -> list[str]:
    """The families that a role may name. Those in fonts/fallback/ only fill their gaps."""
    return sorted(file.parent.name for file in FONTS.glob("*/regular.ttf"))


@cache
def shipped_family(folder: str) -> Family:
    files = (FONTS / folder).glob("*.ttf")
    return Family({f.stem.replace("-", "_"): partial(shipped_font, f) for f in files}, True)


def chosen_family(choice: FontChoice, folder: Folder) -> Family:
    """The family that a game or a template names. Raises InputError."""
    name = choice.regular.strip().lower().replace(" ", "-")
    if name in shipped_families():
        return shipped_family(name)
    if not Path(name).suffix:
        hint = choose_from(name, shipped_families())
        message = f'"{choice.regular}" is neither a shipped font nor a font file'
        raise InputError(error("bad-font", message, choice.span, hint))
    files = {style: getattr(choice, style) for style in STYLES[True, True]}
    fonts = {style: _own(folder, file, choice.span) for style, file in files.items() if file}
    varied = _with_axes(fonts, choice.weight or REGULAR_WEIGHT)
    return Family({style: partial(varied.__getitem__, style) for style in varied}, False)


def _with_axes(given: Mapping[str, Font], weight: float) -> dict[str, Font]:
    """The fonts at their weights, and the styles that their axes add."""
    heavy = max(weight + _BOLDER, REGULAR_WEIGHT + _BOLDER / 2)
    fonts = {}
    for style, font in given.items():
        font = font.at_weight(heavy if "bold" in style else weight)
        fonts[style] = font.slanted() if "italic" in style else font
    for style, base, vary in (
        ("bold", "regular", partial(Font.at_weight, weight=heavy)),
        ("italic", "regular", Font.slanted),
        ("bold_italic", "italic", partial(Font.at_weight, weight=heavy)),
        ("bold_italic", "bold", Font.slanted),
    ):
        if style not in fonts and base in fonts and vary(fonts[base]).axes != fonts[base].axes:
            fonts[style] = vary(fonts[base])
    return fonts


def _own(folder: Folder, name: str, span: Span | None) -> Font:
    numbered = re.fullmatch(r"(.+\.[ot]tc)#(\d{1,4})", name, re.IGNORECASE)
    _, content = read_asset(folder, numbered[1] if numbered else name, span, "font")
    try:
        return own_font(content, int(numbered[2]) - 1 if numbered else 0)
    except FontError as cause:
        hint = "use a whole .ttf, .otf, .ttc, .woff or .woff2 file of outlines"
        raise InputError(error("bad-font", f'can\'t use "{name}": {cause}', span, hint)) from None
