"""What Unicode says of characters: which print, which belong together, and their scripts.

The patterns are kept as text, since compiling them is slow and most games need none.
"""

import re
import unicodedata
from functools import cache

IDEOGRAPHS = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_HANGUL = "\u1100-\u11ff\ua960-\ua97f\uac00-\ud7ff"
# Scripts that run right to left, or whose letters join, stack or change places.
_COMPLEX = "\u0590-\u109f\u1780-\u17ff\ua8e0-\ua8ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc"
# A zero-width space is kept after a complex script, where it is how Thai and Khmer mark a break.
_INVISIBLE = (
    f"[\u00ad\u202a-\u202e\u2060-\u2069\ufe00-\ufe0d\ufeff\ufdd0\r]|(?<![{_COMPLEX}])\u200b"
)
_SPACES = "[\t\u2000-\u2006\u2008-\u200a\u205f]"
_HARD_SPACES = "[\u2007\u202f]"
_JOINER, _AS_TEXT, _AS_EMOJI = "\u200d", "\ufe0e", "\ufe0f"
# These have no glyph: they steer breaks, joining, direction and the look of emoji.
_CONTROLS = "[\u061c\u200b-\u200f\ufe0e\ufe0f\U000e0020-\U000e01ef]"
_FLAG_LETTERS = "[\U0001f1e6-\U0001f1ff]"


def printable(text: str) -> str:
    """Text without the characters that change nothing in print, and with two kinds of space."""
    if text.isascii() and text.isprintable():
        return text
    text = re.sub(_HARD_SPACES, "\u00a0", re.sub(_SPACES, " ", re.sub(_INVISIBLE, "", text)))
    return unicodedata.normalize("NFC", text)


def without_controls(text: str) -> str:
    return text if text.isprintable() and max(text, default="") < "\u0600" else _stripped(text)


def _stripped(text: str) -> str:
    return re.sub(_CONTROLS, "", text)


def graphemes(text: str) -> list[str]:
    """Split text into what must share a font: a letter with its marks, or a whole emoji."""
    found: list[str] = []
    for char in text:
        if found and char >= "\u0300" and _continues(found[-1], char):
            found[-1] += char
        else:
            found.append(char)
    return found


def _continues(grapheme: str, char: str) -> bool:
    if unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf"):
        return True
    if char < "\u2190":
        return False
    is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    is_flag = bool(re.fullmatch(_FLAG_LETTERS * 2, grapheme + char))
    return is_skin_tone or is_flag or (grapheme.endswith(_JOINER) and is_emoji(grapheme))


def is_emoji(grapheme: str) -> bool:
    """Whether it asks for colour, as 🔥 does and ♥ doesn't. The emoji font may yet lack it."""
    first = grapheme[0]
    is_wide_sign = "\u2300" <= first < "\u2c00" and unicodedata.east_asian_width(first) == "W"
    by_default = is_wide_sign or "\U0001f000" <= first < "\U00020000"
    return _AS_EMOJI in grapheme or (by_default and _AS_TEXT not in grapheme)


def is_cjk(char: str) -> bool:
    return char >= "\u1100" and bool(re.match(f"[{IDEOGRAPHS}{_HANGUL}\ufe30-\ufe4f]", char))


@cache
def complex_script(char: str) -> str:
    """The name of a character's script, such as "Arabic", if that is a complex one."""
    if char < "\u0590" or not re.match(f"[{_COMPLEX}]", char):
        return ""
    name = unicodedata.name(char, "Unknown")
    return "Arabic" if "ARABIC" in name else name.split()[0].title()
