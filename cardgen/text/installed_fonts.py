"""Find a font on this computer for Chinese, Japanese or Korean, which are too large to ship."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from cardgen.text.font_files import Font, own_font
from cardgen.text.font_formats import FontError

FOLDERS_VARIABLE = "CARDGEN_FONT_FOLDERS"

_SAMPLE = "一あ가"  # A font with none of these is of no use here.
_BREADTH = "一あ们們働한"  # With more of these, a font is likelier to serve a whole game.


class _Candidate(NamedTuple):
    path: Path
    number: int  # In its collection.
    harfbuzz: Any
    weight: float


def installed_font(text: str, bold: bool) -> Font | None:
    """The best installed font that has `text`. The same fonts always give the same choice."""
    for candidate in _candidates(os.environ.get(FOLDERS_VARIABLE), bold):
        has = all(map(candidate.harfbuzz.get_nominal_glyph, map(ord, text)))
        if has and (font := _load(candidate.path, candidate.number)):
            return font.at_weight(700) if bold else font
    return None


@cache
def _load(path: Path, number: int) -> Font | None:
    with suppress(OSError, FontError):
        return own_font(path.read_bytes(), number)
    return None


@cache
def _candidates(folders: str | None, bold: bool) -> list[_Candidate]:
    def rank(candidate: _Candidate) -> tuple[float, ...]:
        breadth = sum(bool(candidate.harfbuzz.get_nominal_glyph(ord(c))) for c in _BREADTH)
        return -breadth, abs(candidate.weight - (700 if bold else 400))

    return sorted(_scan(folders), key=rank)


@cache
def _scan(folders: str | None) -> list[_Candidate]:
    roots = _usual_folders() if folders is None else filter(None, folders.split(os.pathsep))
    files = (path for root in roots for path in Path(root).rglob("*.[oOtT][tT][fFcC]"))
    found = []
    for path in sorted(files, key=lambda path: (path.name, path)):
        with suppress(hb.HarfBuzzError, OSError):
            blob = hb.Blob.from_file_path(path)
            for number in range(hb.Face(blob).count):
                font = hb.Font(hb.Face(blob, number))
                # macOS has a font that draws a box for every character.
                is_stand_in = "lastresort" in path.name.lower()
                if any(map(font.get_nominal_glyph, map(ord, _SAMPLE))) and not is_stand_in:
                    weight = font.get_style_value(hb.StyleTag.WEIGHT)
                    found.append(_Candidate(path, number, font, weight))
    return found


def _usual_folders() -> list[str]:
    if sys.platform == "win32":
        folders = ["%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"]
    else:
        folders = ["/usr/share/fonts", "/usr/local/share/fonts"]
        folders += ["$HOME/.local/share/fonts", "$HOME/.fonts"]
    return [os.path.expandvars(folder) for folder in folders]
