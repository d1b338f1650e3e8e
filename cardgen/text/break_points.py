"""Find where a line may break in text that has no spaces."""

import re
from functools import cache
from typing import Any

from cardgen.text.characters import IDEOGRAPHS

_NEVER_FIRST = (
    r" 、。，．・：；？！ー〜…）」』】〕〉》”’ぁぃぅぇぉっゃゅょァィゥェォッャュョ々,.:;?!)\]"
)
_NEVER_LAST = r"（「『【〔〈《“‘(\["
_AFTER_DASH = r"(?<=\w\w[-–—/])(?=[^\W\d]{2})"
_BY_IDEOGRAPH = rf"(?:(?<=[{IDEOGRAPHS}])|(?=[{IDEOGRAPHS}]))"
_ANY_BREAK = (
    rf"{_AFTER_DASH}|(?<=\u200b)(?=[^ ])"
    rf"|{_BY_IDEOGRAPH}(?<=[^{_NEVER_LAST}])(?=[^{_NEVER_FIRST}\u200b-\u200f\ufe0e\ufe0f])"
)
_THAI = "[\u0e01-\u0e5b]"
# A Thai word ends with no leading vowel, and starts with one or with a consonant.
_THAI_WORDS_MEET = "[\u0e01-\u0e3a\u0e45-\u0e4e][\u0e01-\u0e2e\u0e40-\u0e44]"


def unbreakable_pieces(text: str) -> list[str]:
    """Split where a line may break. The ideographs' pattern is slow to compile, so it waits."""
    if text.isascii():
        return re.split(_AFTER_DASH, text) if "-" in text or "/" in text else [text]
    is_wide = "\u200b" in text or max(text) >= IDEOGRAPHS[0]
    pieces = re.split(_ANY_BREAK if is_wide else _AFTER_DASH, text)
    if "\u200b" in text or not re.search(_THAI, text):  # Breaks that were typed are the only ones.
        return pieces
    return [word for piece in pieces for word in _thai_words(piece)]


def _thai_words(text: str) -> list[str]:
    words: list[str] = []
    for guess in _thai_parser().parse(text):
        if words and not re.match(_THAI_WORDS_MEET, words[-1][-1] + guess[0]):
            words[-1] += guess
        else:
            words.append(guess)
    return words


@cache
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()
