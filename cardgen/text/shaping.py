"""Split text into measured words, between which a line may break."""

import re
from collections.abc import Iterable
from itertools import chain, filterfalse
from typing import NamedTuple

from cardgen.text.font_files import Font
from cardgen.text.fonts import FontSet, printable
from cardgen.text.markup import StyledText

ICON_WIDTH = 1.15  # Of an icon in text, in ems.

_TOKEN = re.compile("[^ ]+ *| +")
_IDEOGRAPH = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = (
    r" 、。，．・：；？！ー〜…）」』】〕〉》”’ぁぃぅぇぉっゃゅょァィゥェォッャュョ々,.:;?!)\]"
)
_NEVER_LAST = r"（「『【〔〈《“‘(\["
_AFTER_DASH = r"(?<=\w\w[-–—/])(?=[^\W\d]{2})"
_BY_IDEOGRAPH = rf"(?:(?<=[{_IDEOGRAPH}])|(?=[{_IDEOGRAPH}]))"
_ANY_BREAK = rf"{_AFTER_DASH}|{_BY_IDEOGRAPH}(?<=[^{_NEVER_LAST}])(?=[^{_NEVER_FIRST}])"


class WordPart(NamedTuple):
    """Text in one font, or with no font the name of an icon."""

    font: Font | None
    text: str
    width: float


class Word(NamedTuple):
    """A measured word, in ems. Its parts include the space after it, which is `gap` wide."""

    width: float
    gap: float
    parts: tuple[WordPart, ...]


class TextMeasurer:
    """Measures text in one font role, each word once."""

    def __init__(self, fonts: FontSet, role: str, tracking: float = 0.0) -> None:
        self._fonts, self.role, self._tracking = fonts, role, tracking
        self._known: dict[tuple[bool, bool], dict[str, list[Word]]] = {}

    def lines(
        self, styled_texts: Iterable[StyledText], bold: bool = False, italic: bool = False
    ) -> list[list[Word]]:
        """The words of each line as typed."""
        lines: list[list[Word]] = [[]]
        for styled in styled_texts:
            if styled.text == "\n":
                lines.append([])
            elif styled.icon:
                icon = WordPart(None, styled.icon, ICON_WIDTH)
                _append(lines[-1], [Word(ICON_WIDTH, 0, (icon,))])
            else:
                words = self._words(styled.text, bold or styled.bold, italic != styled.italic)
                _append(lines[-1], words)
        return lines

    def plain(self, text: str, bold: bool = False) -> list[Word]:
        """The words of text that has no markup, as one line."""
        return self._words(text.replace("\n", " "), bold, False)

    def sample_width(self, sample: str) -> float:
        """The width of text in the role's own font, with no fallback: for comparing typefaces."""
        return self._fonts.first(self.role).width(sample)

    def cut_to(self, words: list[Word], room: float) -> list[Word]:
        """The words, with any that is wider than `room` cut into its letters."""
        return [cut for w in words for cut in (self._letters(w) if w.width > room else [w])]

    def _letters(self, word: Word) -> list[Word]:
        parts = [
            WordPart(part.font, char, part.font.width(char) + self._tracking) if part.font else part
            for part in word.parts
            for char in (part.text if part.font else "*")
        ]
        return [Word(0, p.width, (p,)) if p.text == " " else Word(p.width, 0, (p,)) for p in parts]

    def _words(self, text: str, bold: bool, italic: bool) -> list[Word]:
        known = self._known.setdefault((bold, italic), {})
        tokens = _TOKEN.findall(printable(text))
        for token in filterfalse(known.__contains__, tokens):
            known[token] = [self._word(part, bold, italic) for part in _unbreakable(token)]
        return list(chain.from_iterable(map(known.__getitem__, tokens)))

    def _word(self, text: str, bold: bool, italic: bool) -> Word:
        parts = tuple(
            WordPart(font, run, font.width(run) + self._tracking * len(run))
            for font, run in self._fonts.runs(text, self.role, bold, italic)
        )
        spaces = len(text) - len(text.rstrip(" "))
        gap = spaces * (self._fonts.first(self.role, bold, italic).width(" ") + self._tracking)
        return Word(sum(part.width for part in parts) - gap, gap, parts)


def _unbreakable(text: str) -> list[str]:
    """Split where a line may break. The ideographs' pattern is slow to compile, so it waits."""
    return re.split(_ANY_BREAK if max(text) >= _IDEOGRAPH[0] else _AFTER_DASH, text)


def _may_break(before: Word, after: Word) -> bool:
    return len(_unbreakable(before.parts[-1].text[-1] + after.parts[0].text[0])) > 1


def _append(line: list[Word], words: list[Word]) -> None:
    """Add words to a line, joining the first to the last: a change of style is no break."""
    if line and words:
        last, first = line[-1], words[0]
        parts = last.parts + first.parts
        if first.width < 1e-6:
            line[-1], words = Word(last.width, last.gap + first.gap, parts), words[1:]
        elif not last.gap and not _may_break(last, first):
            line[-1], words = Word(last.width + first.width, first.gap, parts), words[1:]
    line += words
