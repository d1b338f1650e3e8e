"""Write a cell's styled text, and the markup of other card tools, as cardgen's markup."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from cardgen.model.lazy_pattern import lazy_pattern

_BREAK = lazy_pattern(r" *(?:\\n|</?br ?/?>|</?BR ?/?>) *")
_TAG = lazy_pattern(r"<(/?)(b|i|strong|em)>", re.IGNORECASE)
_STYLES = {"b": "b", "strong": "b", "i": "i", "em": "i"}
_JOINER = "\u2060"  # Prints as nothing. Stars are no markup where they touch a letter or a star.


class CellRun(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False


def runs_markup(runs: Iterable[CellRun]) -> str:
    """The runs as one text, with **bold** and *italic*."""
    parts = [""]
    for (bold, italic), same in groupby(runs, lambda run: (run.bold, run.italic)):
        text, stars = "".join(run.text for run in same), "*" * (2 * bold + italic)
        if stars and (words := text.strip()) and "*" not in text:
            text = text.replace(words, stars + words + stars, 1)
        meeting = parts[-1][-1:] + text[:1]
        lone_star = re.search(r"[^*]\*$", parts[-1][-2:]) or re.match(r"\*[^*]", text)
        if meeting == "**" or (lone_star and re.fullmatch(r"\*[^\W_]|[^\W_]\*", meeting, re.ASCII)):
            parts.append(_JOINER)
        parts.append(text)
    return "".join(parts)


def from_foreign_markup(text: str, styles: bool) -> str:
    """Read \\n, <br>, and closed <b> and <i>. A tag that is never closed stays as typed.

    Without `styles`, the closed tags are just dropped.
    """
    if "<" not in text and "\\" not in text:
        return text
    text = _BREAK.sub("\n", text)
    opened: dict[str, re.Match[str]] = {}
    paired = []
    for tag in _TAG.finditer(text):
        if not tag[1]:
            opened[tag[2].lower()] = tag
        elif start := opened.pop(tag[2].lower(), None):
            paired += [start, tag]
    runs, done, style = [], 0, {"b": False, "i": False}
    for tag in sorted(paired, key=lambda tag: tag.start()):
        runs.append(CellRun(text[done : tag.start()], style["b"], style["i"]))
        style[_STYLES[tag[2].lower()]], done = styles and not tag[1], tag.end()
    return runs_markup(run for run in (*runs, CellRun(text[done:])) if run.text).strip()
