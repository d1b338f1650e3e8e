"""Trace the errors of a file to a slip that left its YAML valid, such as a quote typed in a key.

Only the file's reader knows which keys and values are right, so it reads the file again with each
likely edit. An edit is believed if errors go away and no new one comes.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.model.diagnostic import Diagnostic
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.parsing.yaml.reader import yaml_lines, yaml_text
from cardgen.parsing.yaml.repair import Excerpt, TextEdit

_LARGEST_FILE = 200_000  # Characters; a larger file takes too long to read again.
_MOST_READINGS = 4
_MOST_SUSPECTS = 3  # Lines, for each reason to suspect one.
_YAML_CODES = ("bad-yaml", "yaml-slip")
_ODD_KEY = lazy_pattern(r""" *(?:[\w-]+["'\[\]{}:]|[:\]}](?=\w))[\w-]*:(?: |$)""")


def trace_slip(
    path: Path,
    problems: Sequence[Diagnostic],
    read_with: Callable[[TextEdit], Sequence[Diagnostic]],
) -> tuple[TextEdit, Diagnostic] | None:
    """The edit that undoes such a slip, and the one error to give for it."""
    errors = _errors(problems)
    codes = [problem.code for problem in errors]
    if not errors or codes == ["bad-yaml"] or "past-limit" in codes:
        return None
    text = yaml_text(path, [])
    if text is None or len(text) > _LARGEST_FILE:
        return None
    before = {_place(problem) for problem in errors}
    # Where the slip has been named already, another account of it must explain more.
    most = len(errors) - 1 - ("bad-yaml" in codes)
    best = None
    for edit in _likely_edits(yaml_lines(text), str(path), errors):
        left = _errors(read_with(edit))
        if len(left) <= most and before.issuperset(map(_place, left)):
            best, most = (edit, _error_for(edit, str(path), errors, left)), len(left) - 1
            if not left:
                break
    return best


def _errors(problems: Sequence[Diagnostic]) -> list[Diagnostic]:
    return [problem for problem in problems if problem.severity == "error"]


def _place(problem: Diagnostic) -> tuple[object, ...]:
    """What tells an error from others, even after an edit has moved it along its line."""
    return problem.code, problem.message, problem.span and problem.span[:2]


def _likely_edits(lines: list[str], file: str, errors: Sequence[Diagnostic]) -> list[TextEdit]:
    scored = []
    for row in dict.fromkeys(_suspects(lines, file, errors)):
        excerpt = Excerpt(lines, [row])
        oddness = excerpt.oddness()
        if oddness:
            scored += [pair for pair in excerpt.edits() if pair[0] < oddness]
    return [edit for _, edit in sorted(scored, key=lambda pair: pair[0])[:_MOST_READINGS]]


def _suspects(lines: list[str], file: str, errors: Sequence[Diagnostic]) -> Iterator[int]:
    """The first errors' rows, and those with an odd key, which every use of its id would miss."""
    for problem in sorted(errors, key=lambda e: e.code not in _YAML_CODES)[:_MOST_SUSPECTS]:
        if problem.span and problem.span.file == file and problem.span.line:
            yield min(problem.span.line, len(lines)) - 1
    yield from [row for row, line in enumerate(lines) if _ODD_KEY.match(line)][:_MOST_SUSPECTS]


def _error_for(
    edit: TextEdit, file: str, errors: Sequence[Diagnostic], left: Sequence[Diagnostic]
) -> Diagnostic:
    """Name the slip. The error that it caused on its own line keeps its code, for programs."""
    slip, kept = edit.diagnostic(file), set(map(_place, left))
    for cause in errors:
        if _place(cause) not in kept and cause.span and cause.span[:2] == (file, edit.row + 1):
            own = slip.message if cause.code in _YAML_CODES else f"{cause.message}: {slip.message}"
            return replace(slip, code=cause.code, message=own)
    return replace(slip, code="yaml-slip")
