"""The catalogue of the words that cardgen itself prints on a card, a sheet or a page.

Each file in `languages/` gives every key its wording, in which `{name}` is filled in. One that
depends on the number `n` is a table of CLDR's plural categories. Messages use `english.py`.
"""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.lazy_pattern import lazy_pattern

if TYPE_CHECKING:
    from babel import Locale

Wording = str | Mapping[str, str]
PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
BLANK = lazy_pattern(r"\{(\w+)\}")
_FOLDER = Path(__file__).with_name("languages")


@frozen_dataclass
class Words:
    """A game's catalogue: its `own` wordings, then its language's, then the English ones."""

    language: str = "en"  # A tag that `parse_language` gave, such as "pt-BR".
    own: Mapping[str, Wording] = field(default_factory=dict)

    def __call__(self, key: str, /, n: float | None = None, **blanks: object) -> str:
        """The wording with its blanks filled in: `words("cards", 12)` is "12 cards"."""
        wording, speaker = self.own.get(key) or catalogue(self.language).get(key), self
        if wording is None:
            wording, speaker = catalogue("en")[key], ENGLISH
        if not isinstance(wording, str):
            wording = wording.get(speaker.plural_category(n or 0), wording["other"])
        if n is not None:
            blanks["n"] = self.number(n)
        return BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), wording)

    def fixed(self) -> dict[str, str]:
        """The wordings that have nothing to fill in, by key."""
        return {
            key: self(key) for key, wording in catalogue("en").items() if not blanks_of(wording)
        }

    def listed(self, items: Iterable[str], joiner: str = "and") -> str:
        """Join all the items as "a, b and c". `joiner` is the key "and" or "or"."""
        *rest, last = list(items) or [""]
        return f"{', '.join(rest)} {self(joiner)} {last}" if rest else last

    def number(self, number: float) -> str:
        if self.language == "en":
            return f"{number:,}"
        from babel.numbers import format_decimal

        # Few fonts have the narrow space that French groups digits with.
        return format_decimal(number, locale=_locale(self.language)).replace("\u202f", "\u00a0")

    def decimal(self, figure: str) -> str:
        """A figure such as "11.3%", with the language's own decimal mark."""
        return figure.replace(".", self.number(0.5)[1])

    @property
    def is_right_to_left(self) -> bool:
        return self.language != "en" and _locale(self.language).text_direction == "rtl"

    def plural_category(self, number: float) -> str:
        if self.language == "en":  # Babel is slow to load, and most games never need it.
            return "one" if number == 1 else "other"
        return str(_locale(self.language).plural_form(number))


ENGLISH = Words()


@cache
def catalogue(language: str) -> Mapping[str, Wording]:
    """The shipped wordings of a language, whatever its region. Empty where there are none."""
    path = _FOLDER / f"{language.partition('-')[0]}.json"
    return json.loads(path.read_bytes()) if path.is_file() else {}


def shipped_languages() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.json"))


def blanks_of(wording: Wording) -> set[str]:
    """The names that a wording may have in braces. One with plurals may always have `n`."""
    if isinstance(wording, str):
        return set(BLANK.findall(wording))
    return {"n", *BLANK.findall(" ".join(wording.values()))}


def parse_language(text: str) -> str:
    """A language's tag, in its usual spelling. Raises ValueError with a hint."""
    if text == "en":
        return text
    from babel import UnknownLocaleError

    try:
        if re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,4}){0,2}", text):
            return str(_locale(text.replace("_", "-"))).replace("_", "-")
    except (ValueError, UnknownLocaleError):
        pass
    raise ValueError(f"write the language's code, such as {', '.join(shipped_languages())}")


@cache
def _locale(language: str) -> "Locale":
    from babel import Locale

    return Locale.parse(language, sep="-")
