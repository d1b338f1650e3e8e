"""A game's own symbols, which go wherever a shipped icon does."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import field

from cardgen.model.diagnostic import Span
from cardgen.model.frozen_dataclass import frozen_dataclass


@frozen_dataclass
class Symbol:
    """A picture in `file`, or else the shipped icon `icon`."""

    name: str  # As `symbol_name` spells it.
    file: str | None = None
    icon: str | None = None
    color: str | None = None  # In place of its own colours, or of the text's.
    written: tuple[str, ...] = ()  # What else stands for it in text, such as "{R}".
    span: Span | None = field(default=None, compare=False)  # None for a file that is just there.
    spans: Mapping[str, Span] = field(default_factory=dict, compare=False)


def symbol_name(typed: str) -> str:
    """One spelling for a name in any case, with spaces or underscores for its hyphens."""
    return re.sub(r"[\s_]+", "-", unicodedata.normalize("NFC", typed.strip(" :").lower()))
