"""Diagnostics as JSON for the page: each with its line of source, and its card."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from cardgen.files.text_file import read_text
from cardgen.model.diagnostic import Diagnostic, Span, as_json
from cardgen.preview.snapshot import Snapshot

MOST_SHOWN = 100
_SEVERITIES = ("error", "warning", "note")
_CONTEXT = 70  # Characters of source either side of the fault.


def diagnostics_json(
    diagnostics: Iterable[Diagnostic], root: Path, snapshot: Snapshot | None
) -> dict[str, object]:
    """Count and list diagnostics, worst first. `snapshot` is the one on show, if they are its."""
    found = sorted(dict.fromkeys(diagnostics), key=lambda d: _SEVERITIES.index(d.severity))
    keys = _component_keys(snapshot) if snapshot and found else {}
    lines_of = cache(lambda file: (read_text(Path(file), []) or "").split("\n"))
    shown = []
    for diagnostic in found[:MOST_SHOWN]:
        span = diagnostic.span
        entry = as_json(diagnostic) | {"place": place_of(span, root), "key": keys.get(span)}
        if span and span.line and not span.cell and span.line <= len(lines_of(span.file)):
            entry["source"] = _excerpt(lines_of(span.file)[span.line - 1], span)
        shown.append(entry)
    flags = {keys[d.span]: d.severity for d in reversed(found) if d.span in keys}
    return {"counts": Counter(d.severity for d in found), "shown": shown, "flags": flags}


def place_of(span: Span | None, root: Path) -> str:
    """A span as short text, such as "cards.csv:12", with its path starting from `root`."""
    if span is None:
        return ""
    file = span.file.removeprefix(str(root / "_")[:-1])
    return f"{file}, {span.cell}" if span.cell else f"{file}:{span.line}" if span.line else file


def _component_keys(snapshot: Snapshot) -> dict[Span | None, str]:
    return {
        span: key
        for key, component in zip(snapshot.keys, snapshot.components, strict=True)
        for span in (component.span, *component.spans.values())
        if span
    }


def _excerpt(line: str, span: Span) -> tuple[str, str, str]:
    """What stands before the fault, the fault, and what follows."""
    start = (span.column or 1) - 1
    end = start + (min(span.length, 2 * _CONTEXT) if span.column else 0)
    before, after = line[:start].lstrip(), line[end:]
    return (
        before if len(before) <= _CONTEXT else "…" + before[-_CONTEXT:],
        line[start:end],
        after if len(after) <= _CONTEXT else after[:_CONTEXT] + "…",
    )
