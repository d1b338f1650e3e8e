"""What a field's cell reads as (a figure, a tag, a sentence, nothing), and how it prints."""

import re
from collections.abc import Iterable

from cardgen.model.lazy_pattern import lazy_pattern

_FIGURE = lazy_pattern(r"[^\w\s]{0,2}\d[\d.,/d+–-]{0,7} ?[^\d\s]{0,3}|[+-]?[Xx]|[*?∞—–-]")
_LONG_DECIMAL = lazy_pattern(r"-?\d+\.\d{4,}")
_SENTENCE_END = lazy_pattern(r"[.?!…。？！][\"'”’»)]?$|___")
_PHRASES = lazy_pattern(r'\[\s*(?:"[^" \\]* [^"\\]*"[\s,]*)+\]')  # A JSON list of them.
_JOINED_WORDS = lazy_pattern(r"[^\W_]+(?:_[^\W_]+)+")
_BRACED_COST = lazy_pattern(r"(?:\{[0-9]\})?(?:\{[A-Z]\})*")
_LONG_WORD = lazy_pattern(r"\S{25,}")
_LARGE_NUMBER = lazy_pattern(r"-?[1-9]\d{5,14}")
_EMOJI = lazy_pattern(
    "[\u2190-\u2bff\U0001f000-\U0001faff][\ufe0f\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff]?"
    "(?:\u200d.\ufe0f?)*"
)
# As a whole cell, they say that the card has nothing there.
_NOTHING = frozenset(("-", "–", "—", "--", "~", "[]", "{}", "n/a", "none", "null", "nil", "nan"))
# Words that mean nothing without their heading.
_DEGREES = """yes no true false oui non ja nein low high medium mid short long fast slow normal
    early late left right up down all any self si sí sim não да нет 是 否 有 无 無"""


def mostly(answers: Iterable[bool]) -> bool:
    votes = list(answers)
    return 2 * sum(votes) > len(votes)


def is_nothing(cell: str) -> bool:
    return cell.lower() in _NOTHING


def is_sign(cell: str) -> bool:
    """Whether it is a mark such as + or >=, beside which a "-" is a minus and no placeholder."""
    return bool(cell) and not cell.strip("+±=<>≤≥×÷")


def needs_label(cell: str) -> bool:
    """Whether it says nothing without its heading, as a code, a sign, "Any" and "None" do."""
    is_code = len(cell) < 3 and cell.isascii()
    return is_code or is_sign(cell) or is_nothing(cell) or cell.lower() in _DEGREES.split()


def is_figure(cell: str) -> bool:
    """Whether it is a number as a card has them, such as 3, +2, 1d6, 4 gp or X."""
    return bool(_FIGURE.fullmatch(rounded(cell)))


def is_tag(cell: str) -> bool:
    """Whether it is a word or two that make sense with no label."""
    is_short = 1 < length(cell) <= 20 and len(cell.split()) <= 2
    return is_short and not (cell.lower() in _DEGREES.split() or re.search(r"[\d.:!?]", cell))


def is_emoji(cell: str) -> bool:
    return bool(_EMOJI.fullmatch(cell))


def is_phrase(name: str) -> bool:
    """Whether a name is part of a sentence, such as "a broken umbrella", and so no title."""
    words = name.split()
    return len(words) > 4 or (len(words) > 1 and name[0].islower())


def is_sentence(text: str) -> bool:
    return len(text.split()) > 3 or length(text) > 30 or bool(_SENTENCE_END.search(text))


def is_prompt(name: str, has_text: bool) -> bool:
    """Whether a name is a sentence to read out. Over rules, a short "Charge!" is a title."""
    words = max(len(name.split()), (length(name) - len(name)) // 2)  # Chinese has no spaces.
    if has_text and words < 5 and length(name) < 30:
        return words > 2 and name.endswith("?")
    return words > 6 + 2 * has_text or bool(_SENTENCE_END.search(name))


def length(text: str) -> int:
    """In letters, of which a Chinese or Japanese character is as wide as two."""
    return len(text) if text.isascii() else sum(1 + (char >= "\u2e80") for char in text)


def printed(cell: str) -> str:
    """A cell as a reader wants it: rounded, a list in lines, and "ice_cave" as two words."""
    if len(cell) < 6:  # As most are, and too short for any of that.
        return cell
    if _JOINED_WORDS.fullmatch(cell):
        return cell.replace("_", " ")
    if _LARGE_NUMBER.fullmatch(cell):
        return f"{int(cell):,}".replace(",", "\u00a0")
    # One long run such as "fire;ice;…" would shrink all the text until it fitted on a line.
    return _LONG_WORD.sub(_with_spaces, rounded(unlisted(cell)))


def _with_spaces(word: re.Match[str]) -> str:
    return re.sub(r"(?<=[;,|])(?=[^\W\d])", " ", word[0])


def without_braces(cost: str) -> str:
    """A cost such as {2}{R}{R} as 2RR, which a corner has room for. Other text is kept."""
    return cost[1::3] if _BRACED_COST.fullmatch(cost) else cost


def unlisted(text: str) -> str:
    """A JSON list of phrases, as a line for each. Other text is kept."""
    return "\n".join(text.split('"')[1::2]) if _PHRASES.fullmatch(text) else text


def rounded(text: str) -> str:
    """A long decimal to two places, or to two figures if it is tiny. Other text is kept."""
    if not _LONG_DECIMAL.fullmatch(text):
        return text
    number = float(text)
    return f"{number:.2g}" if abs(number) < 0.1 else f"{number:.2f}".rstrip("0").rstrip(".")
