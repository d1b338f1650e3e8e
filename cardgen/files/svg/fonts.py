"""The fonts that text in an SVG is set in: the game's, the shipped ones and the installed ones."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from typing import Any
from xml.sax.saxutils import quoteattr

from cardgen.files.paths import files_in, locate
from cardgen.files.record import file_stamp
from cardgen.files.shipped import FONTS
from cardgen.model.diagnostic import InputError
from cardgen.model.game import Folder

FONT_FOLDER = "fonts"
_SUFFIXES = (".ttf", ".otf", ".ttc")
_SERIF, _SANS = "Source Serif 4", "Source Sans 3"
_GENERIC = {
    "",
    "serif",
    "sans-serif",
    "sans",
    "monospace",
    "cursive",
    "fantasy",
    "system-ui",
    "inherit",
}

FontFiles = tuple[tuple[str, object], ...]  # The path and the stamp of each.


def game_fonts(folder: Folder) -> FontFiles:
    """The font files in the game's `fonts` folder, and those that its theme and templates name."""
    named = [str(path.absolute()) for path in folder.files.get("font", {})]
    found = set()
    for name in (*files_in(folder, FONT_FOLDER, _SUFFIXES, "font"), *named):
        if name.lower().endswith(_SUFFIXES):
            with suppress(InputError):  # It may be missing, or a link that leads out of the folder.
                found.add(locate(folder, name, None, "font").absolute())
    return tuple((str(path), file_stamp(path)) for path in sorted(found))


def font_options(fonts: FontFiles) -> dict[str, Any]:
    """resvg's options for text. It falls back on its serif, and prints nothing without one."""
    return {
        "font_files": [path for path, _ in fonts],
        "font_dirs": [str(FONTS)],
        "font_family": _SERIF,
        "serif_family": _SERIF,
        **{f"{kind}_family": _SANS for kind in ("sans_serif", "monospace", "cursive", "fantasy")},
    }


def missing_fonts(families: Iterable[str], fonts: FontFiles) -> list[str]:
    """The first name of each `font-family` that names fonts, of which none is to be had."""
    missing = set()
    for family in families:
        names = [name.strip(" '\"") for name in family.split(",")]
        named = [name for name in names if name.lower() not in _GENERIC]
        if named and not any(_is_available(name, fonts) for name in named):
            missing.add(named[0])
    return sorted(missing)


@lru_cache(256)
def _is_available(name: str, fonts: FontFiles) -> bool:
    """Ask resvg itself: given no font to fall back on, it draws nothing in one that it lacks."""
    from PIL import Image
    from resvg_py import svg_to_bytes

    text = f"<text y='16' font-family={quoteattr(repr(name))}>Ax</text>"
    sample = f"<svg xmlns='http://www.w3.org/2000/svg' width='20' height='20'>{text}</svg>"
    options: dict[str, Any] = font_options(fonts) | {"serif_family": "-", "font_family": "-"}
    with Image.open(BytesIO(svg_to_bytes(sample, **options))) as image:
        return image.getbbox() is not None
