"""Find the one quote, bracket, colon or indent that was added or left out of a YAML file.

YAML often notices such a slip many lines later, and calls it something else. So each small edit of
the suspect lines is tried, and the one that leaves the most ordinary YAML is taken for the slip.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

import yaml

from cardgen.model.diagnostic import Diagnostic, Span, error
from cardgen.model.english import quoted
from cardgen.model.lazy_pattern import lazy_pattern

Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

LONGEST_LINE = 2000  # A longer one is not searched for slips.
_MARGIN = 6  # Lines that are read on each side of the suspects.
_MOST_PARSED = 500_000  # Characters, over all the edits that are tried for one slip.
_UNREADABLE = 1000.0  # The oddness of YAML that can't be parsed.
_NAMES = {'"': "quote", "'": "quote", ":": "colon"} | dict.fromkeys("[]{}", "bracket")
_PAIRS = {"]": "[", "}": "{"}
_ENTRY = lazy_pattern(r" *(?:- |[\w-]+:(?: |$))")
_KEY = lazy_pattern(r"[\w-]+|<<")
_FIRST_WORD = lazy_pattern(r"(?:^ *(?:- +)*|[{,] *)([\w-]+)(?= |$)")
_VALUE_START = lazy_pattern(r"(?::|^ *-|,) +(?=\S)|\[|^ *(?=\S)")
_VALUE_END = lazy_pattern(r"(?<=\S)(?=,| *[\]}]| +#| *$)")
_LOOSE_APOSTROPHE = lazy_pattern(r"(?<!\w)'|(?<![s\d])'(?!\w)")


class TextEdit(NamedTuple):
    """One change to a line, and the slip that it undoes."""

    row: int
    start: int
    end: int
    new: str
    message: str
    hint: str
    doubt: float = 0.0  # Decides between edits that leave equally ordinary YAML.

    def edited(self, line: str) -> str:
        return line[: self.start] + self.new + line[self.end :]

    def applied(self, lines: Sequence[str]) -> list[str]:
        return [*lines[: self.row], self.edited(lines[self.row]), *lines[self.row + 1 :]]

    def diagnostic(self, file: str) -> Diagnostic:
        span = Span(file, self.row + 1, self.start + 1, max(1, self.end - self.start))
        return error("bad-yaml", self.message, span, self.hint)


class Excerpt:
    """The lines around some suspects, under the keys that hold them, so that trying is cheap."""

    def __init__(self, lines: Sequence[str], suspects: Sequence[int]) -> None:
        self._lines, self._suspects = lines, suspects
        first, self._last = max(0, min(suspects) - _MARGIN), max(suspects)
        while first and not (_ENTRY.match(lines[first]) and _starts_entry(lines, first)):
            first -= 1
        self._rows = list(range(first, min(len(lines), self._last + _MARGIN)))
        depth = _depth(lines[first])
        for row in range(first - 1, -1, -1):
            if _depth(lines[row]) < depth and _ENTRY.match(lines[row]):
                self._rows.insert(0, row)
                depth = _depth(lines[row])

    def best_edit(self) -> tuple[float, TextEdit] | None:
        """The edit that leaves the least odd YAML, with that oddness. None if none is readable."""
        return min(self.edits(), key=lambda pair: pair[0], default=None)

    def edits(self) -> Iterator[tuple[float, TextEdit]]:
        """Each edit of a suspect that leaves readable YAML, after its oddness and doubt."""
        size = sum(len(self._lines[row]) + 1 for row in self._rows)
        edits = (edit for row in self._suspects for edit in _edits(self._lines[row], row))
        for edit in islice(filter(self._is_plausible, edits), _MOST_PARSED // size):
            if (oddness := self.oddness(edit)) < _UNREADABLE:
                yield oddness + edit.doubt, edit

    def _is_plausible(self, edit: TextEdit) -> bool:
        """Whether it is worth a parse: quotes and brackets that are all paired are left alone."""
        line = self._lines[edit.row]
        sign, content = edit.new or line[edit.start], line.partition(" #")[0]
        for opener, closer in ("[]", "{}"):
            if sign in (opener, closer):
                return any(text.count(opener) != text.count(closer) for text in (line, content))
        if sign in "\"'":
            return any(text.count(sign) % 2 for text in (line, content)) or sign == "'"
        return True

    def oddness(self, edit: TextEdit | None = None) -> float:
        """How unlike a hand-written file the excerpt is, after an edit."""
        texts = [self._lines[row] for row in self._rows]
        if edit:
            texts[self._rows.index(edit.row)] = edit.edited(self._lines[edit.row])
        total = 0.0
        try:
            for amount in _oddities(Loader("\n".join(texts) + "\n").get_event, texts):
                total += amount
        except yaml.MarkedYAMLError as failure:
            # A failure that starts past the suspects is another slip, or the excerpt's own end.
            in_block = "block" in (failure.context or "")
            mark = failure.problem_mark if in_block else failure.context_mark
            mark = mark or failure.problem_mark
            if not mark or mark.line <= self._rows.index(self._last):
                return _UNREADABLE
            # An indent that only moves the failure further down has mended nothing.
            if edit and edit.start <= _indent(self._lines[edit.row]) and not edit.new.strip():
                return _UNREADABLE if in_block or not failure.context else total + 8
            return total + 8
        return total

    def is_readable(self, edit: TextEdit | None = None) -> bool:
        return self.oddness(edit) < _UNREADABLE


def is_unbalanced(text: str) -> bool:
    """Whether a double quote or a bracket in the text lacks its partner."""
    pairs = (text.count(close) != text.count(open) for close, open in _PAIRS.items())
    return text.count('"') % 2 == 1 or any(pairs)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _depth(line: str) -> float:
    """A list may have the indent of the key that holds it."""
    return _indent(line) + 0.5 * line.lstrip().startswith("- ")


def _starts_entry(lines: Sequence[str], row: int) -> bool:
    """Whether a line is neither a later key of a list's item, nor the rest of a { }."""
    above = lines[row - 1].rstrip()
    return not above.endswith((",", "{", "[")) and (
        lines[row].lstrip().startswith("- ") or above.endswith(":") or not _indent(lines[row])
    )


def _edits(line: str, row: int) -> Iterator[TextEdit]:
    """Every single slip that the line may have, as the edit that would undo it."""
    indent = _indent(line)
    if not line.strip() or len(line) > LONGEST_LINE:
        return
    hint = "line it up with the keys or cards that it belongs with"
    for spaces, words in ((1, "one space"), (2, "two spaces")):
        doubt = spaces / 10
        if indent >= spaces:
            message = f"this line is out of line: it is indented {words} too far"
            yield TextEdit(row, indent - spaces, indent, "", message, hint, doubt)
        message = f"this line is out of line: it is indented {words} too little"
        yield TextEdit(row, indent, indent, " " * spaces, message, hint, doubt)
    for word in _FIRST_WORD.finditer(line):
        message, hint = f"{quoted(word[1])} has no colon after it", f"write {word[1][:40]}:"
        yield TextEdit(row, word.end(), word.end(), ":", message, hint, 0.1)
    for at, sign in enumerate(line):
        if sign in _NAMES:
            message = f"this {_NAMES[sign]}, {sign}, is one too many"
            hint = "delete it" if sign == ":" else "delete it, or give it a partner"
            yield TextEdit(row, at, at + 1, "", message, hint, 0.3)
    for end in reversed([found.start() for found in _VALUE_END.finditer(line)]):
        for sign in "\"']}":
            if _PAIRS.get(sign, sign) in line[:end]:
                message = f"a {_PAIRS.get(sign)} on this line is not closed"
                if sign not in _PAIRS:
                    message = "a quote on this line is never closed"
                hint = f"add {sign} after {quoted(line[max(indent, end - 20) : end].strip())}"
                yield TextEdit(row, end, end, sign, message, hint, 0.2)
    for start in (found.end() for found in _VALUE_START.finditer(line)):
        for sign in "\"']}":
            if sign in line[start:]:
                opener = _PAIRS.get(sign, sign)
                message = f"a {sign} on this line lacks its opening {_NAMES[sign]}"
                hint = f"add {opener} before {quoted(line[start : start + 20].strip())}"
                yield TextEdit(row, start, start, opener, message, hint, 0.25)


def _oddities(next_event: Any, lines: Sequence[str]) -> Iterator[float]:
    """A weight for each thing in the YAML that people seldom write on purpose."""
    stack: list[list[Any]] = []  # For each open list or table: its event, and its nodes so far.
    for event in iter(next_event, None):
        if isinstance(event, yaml.CollectionEndEvent):
            opened, nodes = stack.pop()
            yield 0.5 * (opened.flow_style is True and nodes == 0)
        if not isinstance(event, yaml.NodeEvent):
            continue
        parent, is_key = None, False
        if stack:
            parent = stack[-1][0]
            is_key = isinstance(parent, yaml.MappingStartEvent) and stack[-1][1] % 2 == 0
            stack[-1][1] += 1
        if isinstance(event, yaml.ScalarEvent):
            yield _scalar_oddness(event, is_key)
        elif isinstance(event, yaml.CollectionStartEvent):
            yield 3 * is_key
            mark: Any = event.start_mark
            if not event.flow_style:
                yield 0.5 * (mark.column % 2)
            elif isinstance(event, yaml.MappingStartEvent):  # A table with no braces, in a [ ].
                yield 1.5 * (not lines[mark.line].startswith(("{", "&"), mark.column))
            stack.append([event, 0])


def _scalar_oddness(event: Any, is_key: bool) -> float:
    text: str = event.value
    if is_key:
        return 0 if _KEY.fullmatch(text) else 2 + is_unbalanced(text)
    if event.style in ("|", ">"):
        return 0
    odd: float = 1.0 * is_unbalanced(text) + 1.5 * (event.end_mark.line > event.start_mark.line)
    if " " not in text:  # An id, a number or a colour.
        odd += 0.5 * ("'" in text or ":" in text)
    if event.style:
        return odd + 0.6 * len(re.findall(r", [a-z_]+: |^ | $| # ", text))
    stray = _LOOSE_APOSTROPHE.search(text) or text.count(":") % 2 or '"' in text
    return odd + 0.7 * bool(stray) + (not text)
