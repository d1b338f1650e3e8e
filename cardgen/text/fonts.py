"""Choose fonts by role and style, with a fallback for each glyph that they lack."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import groupby
from pathlib import Path

from cardgen.files.pictures import read_asset
from cardgen.files.shipped import FONTS
from cardgen.model.diagnostic import Diagnostic, InputError, Span, choose_from, error
from cardgen.model.game import Folder, FontChoice
from cardgen.text.font_files import Font, own_font, shipped_font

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


class FontSet:
    """A game's fonts. A role is one that `roles` names, or the name of a shipped family."""

    def __init__(
        self,
        roles: Mapping[str, FontChoice],
        folder: Folder,
        problems: list[Diagnostic],
        sibling: "FontSet | None" = None,
    ) -> None:
        """It shares `families_used` with its `sibling`."""
        self.roles: dict[str, str | dict[str, Font]] = {n: n for n in shipped_families()}
        self._used: set[str] = sibling._used if sibling else set()
        for role, choice in roles.items():
            try:
                self.roles[role] = _family(choice, folder)
            except InputError as problem:
                problems += problem.diagnostics
                self.roles[role] = FALLBACKS[0]
        self._own = [role for role in roles if not isinstance(self.roles[role], str)]

    @property
    def families_used(self) -> list[str]:
        return sorted(self._used)

    def first(self, role: str, bold: bool = False, italic: bool = False) -> Font:
        """The role's own font, which is tried before any fallback."""
        family = self.roles[role]
        if isinstance(family, str):
            return _shipped(family, bold, italic)
        return next(family[style] for style in _STYLES[bold, italic] if style in family)

    def runs(self, text: str, role: str, bold: bool, italic: bool) -> list[tuple[Font, str]]:
        """Split printable text where its font changes. A glyph that none has stays in the first."""
        first = self.first(role, bold, italic)
        text = text.replace("\u00a0", " ")
        if first.has(text):
            found = [(first, text)]
        else:
            groups = groupby(text, lambda char: self._font_of(char, role, bold, italic) or first)
            found = [(font, "".join(chars)) for font, chars in groups]
        self._used.update(font.family for font, _ in found)
        return found

    def missing(self, text: str, role: str, bold: bool = False, italic: bool = False) -> str:
        """The characters that no font has."""
        chars = (char for char in dict.fromkeys(printable(text)) if char not in "\n\u00a0")
        return "".join(char for char in chars if not self._font_of(char, role, bold, italic))

    def _font_of(self, char: str, role: str, bold: bool, italic: bool) -> Font | None:
        chain = self._chain(role, bold, italic) if char >= " " else ()
        return next((font for font in chain if font.has(char)), None)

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
    return shipped_font(next(file for file in files if file.exists()))


def _own(folder: Folder, name: str, span: Span | None) -> Font:
    _, content = read_asset(folder, name, span, "font")
    try:
        return own_font(content)
    except Exception:  # A damaged font fails in the parser in many ways.
        first_font = int.from_bytes(content[12:16]) if content.startswith(b"ttcf") else 0
        if content.startswith(b"OTTO", first_font):
            cause = "it has PostScript (CFF) outlines"
        else:
            cause = "it is damaged, or isn't a TrueType font"
        hint = "use a TrueType font: a .ttf or .ttc file"
        raise InputError(error("bad-font", f'can\'t use "{name}": {cause}', span, hint)) from None
