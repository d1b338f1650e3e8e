"""Diagnostics: problems with the user's input, each with a place, a message and a hint."""

from collections.abc import Iterable
from dataclasses import field
from typing import Literal, NamedTuple

from cardgen.model.frozen_dataclass import frozen_dataclass

Severity = Literal["error", "warning", "note"]


class Span(NamedTuple):
    """A location in a source file. Lines and columns count from 1."""

    file: str
    line: int | None = None
    column: int | None = None
    length: int = 1
    cell: str | None = None  # In a workbook, such as "Deck!B7".


@frozen_dataclass
class Diagnostic:
    severity: Severity
    code: str
    message: str
    span: Span | None = None
    hint: str | None = None
    # Where the card is written that met the problem, if `span` is in its template.
    owner_span: Span | None = field(default=None, compare=False, repr=False)


class InputError(Exception):
    """Work can't go on; `diagnostics` says why."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(d.message for d in self.diagnostics if d.severity == "error")


def error(code: str, message: str, span: Span | None = None, hint: str | None = None) -> Diagnostic:
    return Diagnostic("error", code, message, span, hint)


def warning(
    code: str, message: str, span: Span | None = None, hint: str | None = None
) -> Diagnostic:
    return Diagnostic("warning", code, message, span, hint)


def note(code: str, message: str, span: Span | None = None, hint: str | None = None) -> Diagnostic:
    return Diagnostic("note", code, message, span, hint)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(d.severity == "error" for d in diagnostics)


def as_json(diagnostic: Diagnostic) -> dict[str, object]:
    """The diagnostic as `--json` gives it. One in a workbook also has its "cell"."""
    span = diagnostic.span
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "message": diagnostic.message,
        "file": span and span.file,
        "line": span and span.line,
        "column": span and span.column,
        "hint": diagnostic.hint,
        **({"cell": span.cell} if span and span.cell else {}),
    }


def closest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known word that is most like `word`, if one is close."""
    from difflib import get_close_matches

    folded = {option.casefold(): option for option in known}
    close = get_close_matches(word.casefold()[:100], folded, n=1, cutoff=likeness)
    return folded[close[0]] if close else None


def did_you_mean(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """A hint that names the closest known word, if one is close."""
    close = closest(word, known, likeness)
    return None if close is None else f'did you mean "{close}"?'


def choose_from(word: str, known: Iterable[str]) -> str:
    """A hint that names the closest known word, or else lists them."""
    options = list(known)
    listed = ", ".join(options[:20]) + (", …" if len(options) > 20 else "")
    return did_you_mean(word, options) or (f"use one of: {listed}" if options else "remove it")
