"""Layout faults: problems on one face, worded without knowing whose face it is."""

from typing import NamedTuple

from cardgen.files.icons import icon_names
from cardgen.model.diagnostic import Diagnostic, Severity, Span, did_you_mean
from cardgen.model.english import listed, quoted
from cardgen.model.length import Rect
from cardgen.text.characters import complex_script
from cardgen.text.fonts import FontSet

THIS_ELEMENT = "\0"  # In what a fault says, stands for the name of the element that has it.


class Fault(NamedTuple):
    code: str
    says: str  # Follows the card's name in a sentence.
    hint: str | None
    severity: Severity = "error"
    culprit: str = ""  # The card's text that is at fault; none where the template is.
    box: Rect | None = None
    span: Span | None = None  # In the template, where the fault is.
    cause: Diagnostic | None = None  # An error that is already reported, and lacks only a face.

    def diagnostic(self, subject: str, span: Span | None) -> Diagnostic:
        message = f"{subject} {self.says}"
        place, owner = (self.span, span) if self.span else (span, None)
        return Diagnostic(self.severity, self.code, message, place, self.hint, owner)


def unknown_icon(name: str) -> Fault:
    hint = did_you_mean(name, _alike(name)) or 'find one with "cardgen icons WORD"'
    return Fault("unknown-icon", f"has the unknown icon {quoted(name)}", hint, culprit=name)


def _alike(name: str) -> list[str]:
    """Comparing with every icon is too slow for a list in which all are unknown."""
    start, end = name.lower()[:2], name.lower()[-3:]
    return sorted(icon for icon in icon_names() if icon.startswith(start) or icon.endswith(end))


def glyph_faults(
    text: str, fonts: FontSet, role: str, bold: bool = False, italic: bool = False
) -> list[Fault]:
    """Why `text` can't be printed as typed, if it can't."""
    if text.isascii() and text.isprintable():
        return []
    missing = fonts.missing(text, role, bold, italic)
    if char := next(filter(complex_script, missing), None):
        says = f"has {complex_script(char)} text, which no font has"
        hint = "name a font file for that script under theme: fonts:"
        return [Fault("unsupported-script", says, hint, culprit=char)]
    if missing:
        chars = (f"{c if c.isprintable() else '?'} (U+{ord(c):04X})" for c in missing)
        says = f"uses {listed(chars, most=5)}, which no font has"
        hint = "use an :icon-name: instead, or name a font file that has it under theme: fonts:"
        return [Fault("missing-glyph", says, hint, culprit=missing[0])]
    return []
