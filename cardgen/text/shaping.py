"""Split text into shaped and measured words, between which a line may break."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, groupby, islice

from cardgen.model.font_features import Features
from cardgen.model.glyphs import ShapedText
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.text.bidi import embedding_levels, has_right_to_left
from cardgen.text.break_points import unbreakable_pieces
from cardgen.text.characters import complex_script, printable, without_controls
from cardgen.text.font_files import Font
from cardgen.text.fonts import FontSet
from cardgen.text.markup import StyledText

ICON_WIDTH, ICON_HEIGHT = 1.15, 1.05  # In ems: a square icon in text with its margins, and alone.

_TOKEN = lazy_pattern("[^ ]+ *| +")
_NO_LIGATURES: Features = (("liga", 0), ("clig", 0))  # They would bunch up in spaced-out letters.
_ICON_STAND_IN = "\ufffc"  # Like an icon, it takes its direction from the text around it.
_NO_GLYPHS = ShapedText((), 0)


@dataclass(eq=False, slots=True)
class WordPart:
    """Text in one font and direction, or with no font the name of an icon. Never change one."""

    font: Font | None
    text: str
    width: float
    shaped: ShapedText = _NO_GLYPHS
    level: int = 0  # As `bidi` gives it.
    trimmed: "WordPart | None" = None  # Without the spaces that end it, where it has any.


@dataclass(eq=False, slots=True)
class Word:
    """A measured word, in ems, which every line that has it shares. Never change one.

    Its parts include the space after it, which is `gap` wide.
    """

    width: float
    gap: float
    parts: tuple[WordPart, ...]


class TextMeasurer:
    """Shapes and measures text in one font role, each word once."""

    def __init__(
        self, fonts: FontSet, role: str, tracking: float = 0.0, features: Features = ()
    ) -> None:
        self._fonts, self.role, self._tracking = fonts, role, tracking
        self._asked = tuple(dict((*fonts.choice(role).features, *features)).items())
        self._features = _NO_LIGATURES + self._asked if tracking > 0.02 else self._asked
        self._known: dict[tuple[bool, bool, int], Callable[[str], list[Word]]] = {}
        self._first: dict[tuple[bool, bool], Font] = {}
        self._parts: dict[tuple[Font, str, int], WordPart] = {}
        self._unshaped: dict[Word, Word] = {}
        self._with_features: dict[Features, TextMeasurer] = {}

    def with_features(self, features: Features) -> "TextMeasurer":
        """A measurer like this one, with `features` on top of the role's own."""
        if features not in self._with_features:
            measurer = TextMeasurer(self._fonts, self.role, self._tracking, features)
            self._with_features[features] = measurer
        return self._with_features[features]

    def lines(
        self, styled_texts: list[StyledText], bold: bool = False, italic: bool = False
    ) -> list[list[Word]]:
        """The words of each line as typed."""
        if len(styled_texts) == 1 and styled_texts[0].text != "\n":
            return [self._line(styled_texts, bold, italic)]
        typed: list[list[StyledText]] = [[]]
        for styled in styled_texts:
            if styled.text == "\n":
                typed.append([])
            else:
                typed[-1].append(styled)
        return [self._line(line, bold, italic) for line in typed]

    def plain(self, text: str, bold: bool = False) -> list[Word]:
        """The words of text that has no markup, as one line."""
        return self._line([StyledText(text.replace("\n", " "))], bold, False)

    def sample_width(self, sample: str) -> float:
        """The width of text in the role's own font, with no fallback: for comparing typefaces."""
        font = self._fonts.first(self.role)
        return sum([font.advance(font.glyph_of(c)) if font.has(c) else 0.6 for c in sample])

    def cut_to(self, words: list[Word], room: float) -> list[Word]:
        """The words, with any that is wider than `room` cut into its letters."""
        return [cut for w in words for cut in (_letters(w) if w.width > room else [w])]

    def unshaped(self, word: Word) -> Word:
        """A word as release 1.0 measured it: with no kerning, ligatures, axes or colour emoji."""
        if self._asked or self._fonts.choice(self.role).weight:
            return word
        if word not in self._unshaped:
            self._unshaped[word] = self._measure_unshaped(word)
        return self._unshaped[word]

    def _measure_unshaped(self, word: Word) -> Word:
        width = sum(map(self._unshaped_width, word.parts))
        last = word.parts[-1] if word.parts else None
        gap = word.gap
        if last and last.font and last.font.axes and gap:
            gap *= last.font.unshaped_width(" ") / (last.font.advance(last.font.glyph_of(" ")) or 1)
        return Word(width - gap, gap, word.parts)

    def _unshaped_width(self, part: WordPart) -> float:
        font, text = part.font, without_controls(part.text)
        if font is None or part.level or any(map(complex_script, text)):
            return part.width
        if font.has_color:
            fonts = [self._fonts.text_font(char, self.role, False, False) for char in text]
            widths = [f.unshaped_width(char) for f, char in zip(fonts, text, strict=True) if f]
            return sum(widths) + self._tracking * len(text) if all(fonts) else part.width
        return font.unshaped_width(text) + self._tracking * len(text)

    def _line(self, typed: list[StyledText], bold: bool, italic: bool) -> list[Word]:
        if len(typed) == 1 and typed[0].text.isascii() and not typed[0].icon:  # As most are.
            only = typed[0]
            return self._words(only.text, bold or only.bold, italic != only.italic, 0)
        line: list[Word] = []
        for styled, level in _with_levels(typed):
            if styled.icon:
                width = ICON_WIDTH + ICON_HEIGHT * (styled.aspect - 1)
                icon = WordPart(None, styled.icon, width, level=level)
                _append(line, [Word(width, 0, (icon,))])
            else:
                style = bold or styled.bold, italic != styled.italic
                _append(line, self._words(styled.text, *style, level))
        return line

    def _words(self, text: str, bold: bool, italic: bool, level: int) -> list[Word]:
        style = bold, italic, level
        words_of = self._known.get(style)
        if words_of is None:
            words_of = self._known[style] = cache(partial(self._token_words, *style))
        return list(chain.from_iterable(map(words_of, _tokens(printable(text)))))

    def _token_words(self, bold: bool, italic: bool, level: int, token: str) -> list[Word]:
        """The words of what stands between spaces: several, where a line may break inside it."""
        pieces = unbreakable_pieces(token)
        return [word for piece in pieces if (word := self._word(piece, bold, italic, level)).parts]

    def _word(self, text: str, bold: bool, italic: bool, level: int) -> Word:
        first = self._first.get((bold, italic))
        if first is None:
            first = self._fonts.use(self.role, bold, italic, self._asked)
            self._first[bold, italic] = first
        letters = text.rstrip(" ")
        if letters.isascii() and letters.isprintable() and first.has(letters):
            parts = [self._part(first, letters, level)] if letters else []
            width = parts[0].width if letters else 0.0
        else:
            runs = self._fonts.runs(letters, self.role, bold, italic)
            parts = [self._part(font, run, level) for font, run in runs]
            width = sum([part.width for part in parts])
        if not (spaces := text[len(letters) :]):
            return Word(width, 0, tuple(parts))
        # Words of a script that the role's font lacks are spaced as their own font would have it.
        last = parts[-1].font if parts else None
        font = last if last and complex_script(parts[-1].text[0]) else first
        if not font.has(" "):
            font = self._fonts.runs(" ", self.role, bold, italic)[0][0]
        gap = self._part(font, spaces, level)
        parts[-1:] = [_spaced(parts[-1], gap)] if last is font else [*parts[-1:], gap]
        return Word(width, gap.width, tuple(parts))

    def _part(self, font: Font, text: str, level: int) -> WordPart:
        part = self._parts.get((font, text, level))
        if part is None:
            if complex_script(text[0]):  # Tracking would tear joined letters apart.
                shaped = font.shape(text, level % 2 == 1, self._asked)
            else:
                shaped = font.shape(text, level % 2 == 1, self._features, self._tracking)
            part = self._parts[font, text, level] = WordPart(
                font, text, shaped.width, shaped, level
            )
        return part


def _tokens(text: str) -> list[str]:
    """Split text after each run of spaces. The pattern is slower, and few texts need it."""
    if "  " in text or "\n" in text or text[-1:] in " ":
        return _TOKEN.findall(text)
    return text.replace(" ", " \n").split("\n")


def is_right_to_left(words: list[Word]) -> bool:
    """Whether a line as typed starts at the right. In one that does, no part has level 0."""
    for word in words:
        for part in word.parts:
            if not part.level:
                return False
    return bool(words)


def justified(words: list[Word], spare: float) -> list[Word]:
    """A line made `spare` ems wider: at its spaces, or between its words where it has none."""
    joints = [index for index, word in enumerate(words[:-1]) if word.parts]
    joints = [index for index in joints if words[index].gap] or joints
    line = list(words)
    for index in joints:
        word, extra = words[index], spare / len(joints)
        parts = *word.parts[:-1], _widened(word.parts[-1], extra)
        line[index] = Word(word.width, word.gap + extra, parts)
    return line


def _widened(part: WordPart, extra: float) -> WordPart:
    clusters, backwards = list(part.shaped.clusters), part.shaped.right_to_left
    if clusters:
        end = 0 if backwards else -1
        clusters[end] = clusters[end]._replace(advance=clusters[end].advance + extra)
    shaped = ShapedText(tuple(clusters), part.width + extra, backwards)
    return WordPart(part.font, part.text, shaped.width, shaped, part.level, part.trimmed)


def _with_levels(typed: list[StyledText]) -> Iterator[tuple[StyledText, int]]:
    """A line as typed, split where its direction changes."""
    if not has_right_to_left("".join([styled.text for styled in typed])):
        for styled in typed:
            yield styled, 0
        return
    texts = [_ICON_STAND_IN if styled.icon else printable(styled.text) for styled in typed]
    levels = iter(embedding_levels("".join(texts)))
    for styled, text in zip(typed, texts, strict=True):
        start = 0
        for level, alike in groupby(islice(levels, len(text))):
            end = start + len(list(alike))
            yield styled._replace(text=text[start:end]), level
            start = end


def _spaced(letters: WordPart, spaces: WordPart) -> WordPart:
    word, gap = letters.shaped, spaces.shaped
    clusters = gap.clusters + word.clusters if word.right_to_left else word.clusters + gap.clusters
    shaped = ShapedText(clusters, word.width + gap.width, word.right_to_left)
    text = letters.text + spaces.text
    return WordPart(letters.font, text, shaped.width, shaped, letters.level, letters)


def _letters(word: Word) -> list[Word]:
    parts = []
    for part in word.parts:
        backwards = part.shaped.right_to_left
        for cluster in part.shaped.clusters[:: -1 if backwards else 1]:
            shaped = ShapedText((cluster,), cluster.advance, backwards)
            parts.append(WordPart(part.font, cluster.text, cluster.advance, shaped, part.level))
        if not part.font:
            parts.append(part)
    return [Word(0, p.width, (p,)) if p.text == " " else Word(p.width, 0, (p,)) for p in parts]


def _may_break(before: Word, after: Word) -> bool:
    return len(unbreakable_pieces(before.parts[-1].text[-1] + after.parts[0].text[0])) > 1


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
