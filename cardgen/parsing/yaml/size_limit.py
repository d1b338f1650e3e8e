"""Refuse a YAML file with too many values, without the cost of building them."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, Span
from cardgen.model.english import quoted


def too_many_values(span: Span) -> Diagnostic:
    what = f"{quoted(Path(span.file).name)} holds too many values"
    hint = "an alias counts as all that it repeats; use fewer, or split the file"
    return limits.past_limit(what, f"{limits.YAML_VALUES:,}", span, hint)


def check_size(text: str, file: str, next_event: Callable[[], Any]) -> Diagnostic | None:
    """Count the values. Aliases, deep nesting and syntax errors are left to the reader."""
    if sum(map(text.count, ":,\n")) < limits.YAML_VALUES:
        return None
    # In a table each node is half a value, since its key is a node too.
    left, share, outer = 2 * limits.YAML_VALUES + limits.NESTING, 2, []
    with suppress(yaml.YAMLError):
        for event in iter(next_event, None):
            kind = type(event)
            if kind is yaml.ScalarEvent or kind is yaml.AliasEvent:
                left -= share
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                left -= share
                outer.append(share)
                share = 1 if kind is yaml.MappingStartEvent else 2
                if len(outer) > limits.NESTING:
                    break
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                share = outer.pop()
            elif kind is yaml.DocumentEndEvent:
                break
            if left < 0:
                return too_many_values(Span(file, event.start_mark.line + 1))
    return None
