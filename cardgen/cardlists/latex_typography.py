"""Read the LaTeX that needs no backslash: ties, quotes, subscripts and superscripts."""

import re
from collections.abc import Sequence

from cardgen.model.lazy_pattern import lazy_pattern

MATH = lazy_pattern(r"(?<!\\)\$([^$\s](?:[^$]{0,200}[^$\s\\])?)\$(?!\d)")
_SCRIPTS = {
    "_": dict(zip("0123456789+-=()aeoxhklmnpst", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₒₓₕₖₗₘₙₚₛₜ", strict=True)),
    "^": dict(zip("0123456789+-=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱ", strict=True)),
}
_SCRIPT = lazy_pattern(r"(?<!\\)([_^])(?:\{([^{}\\]{1,40})\}|([^\s{}\\]))")
_VARIABLE = lazy_pattern(r"[a-z]{3}_|_[A-Za-z]{3}")  # As in $card_name$, for a program to fill.
_QUOTES = lazy_pattern(r"``([^`]{1,500}?)''")
_SINGLE_QUOTES = lazy_pattern(r"(?<![\w`])`(\w[^`]{0,200}?)'(?!\w)")
_TIE = lazy_pattern(r"(?<=[^\W\d]|[.,»”])~(?=[\w«“(?!:;—–])|(?<=\d)~(?=[^\W\d])")
_TIED_WORD = lazy_pattern(r"\b[A-Za-zÀ-ӿ]{1,3}~[A-Za-zÀ-ӿ]{2}")
_STYLE = lazy_pattern(r"\\(?:emph|text(?:bf|it|tt|sc))\{")
_FEWEST_TIES = 3


def uses_latex(cells: Sequence[str]) -> bool:
    """Whether a list is plainly written for LaTeX, so that ~ and $ mean what they do there."""
    text = "\n\n".join(cells)
    return bool(
        ("``" in text and _QUOTES.search(text))
        or ("\\" in text and _STYLE.search(text))
        or ("$" in text and any(_has_scripts(math[1]) for math in MATH.finditer(text)))
        or ("~" in text and len(_TIED_WORD.findall(text)) >= _FEWEST_TIES)
    )


def from_latex_typography(text: str) -> str:
    """The text as LaTeX would print it. Prices, ranges such as 1~3, and ~3 stay as typed."""
    text = _SINGLE_QUOTES.sub(r"‘\1’", _QUOTES.sub(r"“\1”", text)).replace("---", "—")
    return _TIE.sub(" ", MATH.sub(_simple_math, text))


def with_scripts(math: str) -> str:
    """A formula with its subscripts and superscripts as characters, where Unicode has them."""
    return _SCRIPT.sub(_script, math)


def _has_scripts(math: str) -> bool:
    return bool(_SCRIPT.search(math)) and not _VARIABLE.search(math)


def _simple_math(math: re.Match[str]) -> str:
    is_simple = _has_scripts(math[1]) or len(math[1]) == 1 == math[1].isalnum()
    return with_scripts(math[1]) if is_simple and "\\" not in math[1] else math[0]


def _script(script: re.Match[str]) -> str:
    letters, typed = _SCRIPTS[script[1]], script[2] or script[3]
    if all(letter in letters for letter in typed):
        return "".join(letters[letter] for letter in typed)
    return script[1] + (typed if len(typed) == 1 else f"({typed})")
