"""Diagnostics as JSON for the page: each with its line of source, and its card."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from cardgen.files.text_file import read_text
from cardgen.model.card import Card
from cardgen.model.diagnostic import Diagnostic, Span, as_json
from cardgen.model.game import Component, Game, Token
from cardgen.preview.components import keyed_components
from cardgen.preview.snapshot import Snapshot

MOST_SHOWN = 100
_SEVERITIES = ("error", "warning", "note")
_CONTEXT = 70  # Characters of source either side of the fault.


def diagnostics_json(
    diagnostics: Iterable[Diagnostic], root: Path, game: Game | None, snapshot: Snapshot | None
) -> dict[str, object]:
    """Count and list the diagnostics of `game`, worst first. `snapshot` is the one on show."""
    found = sorted(dict.fromkeys(diagnostics), key=lambda d: _SEVERITIES.index(d.severity))
    keys = _component_keys(found, game, snapshot) if game and snapshot and found else {}
    lines_of = cache(lambda file: (read_text(Path(file), []) or "").split("\n"))
    shown = []
    for diagnostic in found[:MOST_SHOWN]:
        span, key = diagnostic.span, keys.get(_owner_span(diagnostic))
        entry = as_json(diagnostic) | {"place": place_of(span, root), "key": key}
        if snapshot and key:
            entry["name"] = snapshot.components[snapshot.keys.index(key)].name
        if span and span.line and not span.cell and span.line <= len(lines_of(span.file)):
            entry["source"] = _excerpt(lines_of(span.file)[span.line - 1], span)
        shown.append(entry)
    flags = {keys[span]: d.severity for d in reversed(found) if (span := _owner_span(d)) in keys}
    return {"counts": Counter(d.severity for d in found), "shown": shown, "flags": flags}


def place_of(span: Span | None, root: Path) -> str:
    """A span as short text, such as "cards.csv:12", with its path starting from `root`."""
    if span is None:
        return ""
    file = span.file.removeprefix(str(root / "_")[:-1])
    return f"{file}, {span.cell}" if span.cell else f"{file}:{span.line}" if span.line else file


def _owner_span(diagnostic: Diagnostic) -> Span | None:
    return diagnostic.owner_span or diagnostic.span


def _component_keys(
    found: Iterable[Diagnostic], game: Game, snapshot: Snapshot
) -> dict[Span | None, str]:
    """For each span that belongs to a component on show, the key of that component.

    After a broken save the snapshot is older than the game, whose lines may have moved. So its own
    spans are used only for the components that the game has lost.
    """
    shown = dict(zip(snapshot.keys, snapshot.components, strict=True))
    components = shown if game is snapshot.game else shown | keyed_components(game)
    exact: dict[Span, str] = {}
    by_line: dict[object, set[str]] = {}
    for key, span in _spans(components):
        exact[span] = key
        by_line.setdefault(_line_of(span), set()).add(key)
    keys: dict[Span | None, str] = {}
    for place in {span for span in map(_owner_span, found) if span and (span.line or span.cell)}:
        owners = {exact[place]} if place in exact else by_line.get(_line_of(place), set())
        if len(owners) == 1 and owners <= shown.keys():
            (keys[place],) = owners
    return keys


def _spans(components: Mapping[str, Component]) -> Iterator[tuple[str, Span]]:
    for key, component in components.items():
        back = component.back if isinstance(component, Card | Token) else None
        for side in (component, back) if back else (component,):
            yield from ((key, span) for span in (side.span, *side.spans.values()) if span)


def _line_of(span: Span) -> object:
    """Its file, its sheet if that is a workbook, and its line."""
    return span.file, span.cell and span.cell.rpartition("!")[0], span.line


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
