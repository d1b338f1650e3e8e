"""Fonts by role and style, with a fallback for each glyph that they lack."""

import hashlib
import re
import threading
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from itertools import groupby, repeat
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from cardgen.model.diagnostic import Diagnostic, InputError, Span, choose_from, error
from cardgen.model.game import Folder, FontChoice
from cardgen.sources.assets import FONTS
from cardgen.sources.pictures import read_asset

FALLBACKS = ("source-sans-3", "dejavu-sans")
_INVISIBLE = "[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\ufdd0\r]"
_SPACES = "[\t\u2000-\u2006\u2008-\u200a\u205f]"
_HARD_SPACES = "[\u2007\u202f]"
# The styles to try, for each of (bold, italic).
_STYLES = {
    (False, False): ("regular",),
    (True, False): ("bold", "regular"),
    (False, True): ("italic", "regular"),
    (True, True): ("bold_italic", "bold", "italic", "regular"),
}


@dataclass(frozen=True, eq=False)
class Font:
    name: str  # As registered with ReportLab.
    family: str
    glyphs: Mapping[int, int]
    widths: Mapping[int, float]  # In thousandths of the size.
    cap_height: float

    def width(self, text: str) -> float:
        """At a size of 1."""
        return sum(map(self.widths.get, map(ord, text), repeat(600))) / 1000


def shipped_families() -> list[str]:
    return sorted(folder.name for folder in FONTS.iterdir() if folder.is_dir())


def fallback_font() -> Font:
    return _shipped(FALLBACKS[0], False, False)


def printable(text: str) -> str:
    """Text without the characters that take no room, and with two kinds of space only."""
    if text.isascii() and text.isprintable():
        return text
    text = re.sub(_HARD_SPACES, "\u00a0", re.sub(_SPACES, " ", re.sub(_INVISIBLE, "", text)))
    return unicodedata.normalize("NFC", text)


class FontBook:
    """A game's fonts. A role is one that `roles` names, or the name of a shipped family."""

    def __init__(
        self,
        roles: Mapping[str, FontChoice],
        folder: Folder,
        problems: list[Diagnostic],
        sibling: "FontBook | None" = None,
    ) -> None:
        """It shares `families_used` with its `sibling`."""
        self._families: dict[str, str | dict[str, Font]] = {n: n for n in shipped_families()}
        self._own: list[str] = []
        self._used: set[str] = sibling._used if sibling else set()
        for role, choice in roles.items():
            try:
                self._families[role] = _family(choice, folder)
            except InputError as problem:
                problems += problem.diagnostics
                self._families[role] = FALLBACKS[0]
            if not isinstance(self._families[role], str):
                self._own.append(role)

    @property
    def roles(self) -> list[str]:
        return list(self._families)

    @property
    def families_used(self) -> list[str]:
        return sorted(self._used)

    def first(self, role: str, bold: bool = False, italic: bool = False) -> Font:
        family = self._families[role]
        if isinstance(family, str):
            return _shipped(family, bold, italic)
        return next(family[style] for style in _STYLES[bold, italic] if style in family)

    def runs(self, text: str, role: str, bold: bool, italic: bool) -> list[tuple[Font, str]]:
        """Printable text, cut where its font changes. A glyph that none has stays in the first."""
        first = self.first(role, bold, italic)
        text = text.replace("\u00a0", " ")
        if all(map(first.glyphs.get, map(ord, text))):
            found = [(first, text)]
        else:
            groups = groupby(text, lambda char: self._font_of(char, role, bold, italic) or first)
            found = [(font, "".join(chars)) for font, chars in groups]
        self._used.update(font.family for font, _ in found)
        return found

    def missing(self, text: str, role: str, bold: bool = False, italic: bool = False) -> str:
        """The characters that no font has."""
        chars = dict.fromkeys(printable(text))
        return "".join(
            c for c in chars if c not in "\n\u00a0" and not self._font_of(c, role, bold, italic)
        )

    def _font_of(self, char: str, role: str, bold: bool, italic: bool) -> Font | None:
        chain = self._chain(role, bold, italic) if char >= " " else ()
        return next((font for font in chain if font.glyphs.get(ord(char))), None)

    def _chain(self, role: str, bold: bool, italic: bool) -> Iterator[Font]:
        for name in (role, FALLBACKS[0], *self._own, *FALLBACKS[1:]):
            yield self.first(name, bold, italic)
        yield self.first(FALLBACKS[-1])


def _family(choice: FontChoice, folder: Folder) -> str | dict[str, Font]:
    name = choice.regular.strip().lower().replace(" ", "-")
    if name in shipped_families():
        return name
    if not Path(name).suffix:
        hint = choose_from(name, shipped_families())
        message = f'"{choice.regular}" is neither a shipped font nor a .ttf file'
        raise InputError(error("bad-font", message, choice.span, hint))
    files = {style: getattr(choice, style) for style in _STYLES[True, True]}
    return {style: _own(folder, file, choice.span) for style, file in files.items() if file}


@cache
def _shipped(family: str, bold: bool, italic: bool) -> Font:
    files = (FONTS / family / f"{style.replace('_', '-')}.ttf" for style in _STYLES[bold, italic])
    file = next(file for file in files if file.exists())
    return _register(f"{family}-{file.stem}", file.read_bytes())


def _own(folder: Folder, name: str, span: Span | None) -> Font:
    _, content = read_asset(folder, name, span)
    try:
        return _register(hashlib.sha256(content).hexdigest()[:12], content, own=True)
    except Exception as problem:  # A damaged font fails in the parser in many ways.
        if content.startswith(b"OTTO") or "postscript outlines" in str(problem):
            cause = "it has PostScript (CFF) outlines"
        elif "does not allow" in str(problem):
            cause = "its licence bits forbid embedding"
        else:
            cause = "it is damaged, or isn't a TrueType font"
        hint = "use a TrueType font: a .ttf or .ttc file"
        raise InputError(error("bad-font", f'can\'t use "{name}": {cause}', span, hint)) from None


_registered: dict[str, Font] = {}
_registering = threading.Lock()  # The preview lays out cards in more than one thread.


def _register(name: str, content: bytes, own: bool = False) -> Font:
    with _registering:
        if name not in _registered:
            _registered[name] = _loaded(name, content, own)
        return _registered[name]


def _loaded(name: str, content: bytes, own: bool) -> Font:
    font = TTFont(name, BytesIO(content))
    face = font.face
    if own:
        face.makeSubset(list(range(32, 127)))  # Fail now, and not while a PDF is being saved.
        face.name = type(face.name)(face.name + b"-" + name.encode())  # Two files may share one.
    pdfmetrics.registerFont(font)
    cap_height = face.capHeight / 1000 if 550 < face.capHeight < 750 else 0.7
    family = face.familyName.decode("utf-8", "replace")
    return Font(name, family, face.charToGlyph, face.charWidths, cap_height)
