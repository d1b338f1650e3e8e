"""Run a game's Jinja within limits of time, memory and output."""

import re
import sys
from traceback import walk_stack
from typing import TYPE_CHECKING, Any

from cardgen.model import limits
from cardgen.model.diagnostic import InputError, Span
from cardgen.model.game_budget import JINJA
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.sandbox.values import ABSENT, STEP_TEXT, Finalize, Names, Written, member, printed

if TYPE_CHECKING:
    from cardgen.sandbox.program import Program

__all__ = ["Script", "Written", "compile_expression", "compile_text", "current_span"]

_PATH = r"\s*(?!(?:[Tt]rue|[Ff]alse|[Nn]one|not|self)\b)([A-Za-z]\w*(?:\.[A-Za-z]\w*)*)\s*"
_LOOKUP = lazy_pattern(_PATH, re.ASCII)
_PRINTED_LOOKUP = lazy_pattern(r"(?<!\{)\{\{" + _PATH + r"\}\}", re.ASCII)
_SYNTAX = lazy_pattern(r"\{[{%#]|\r")
_SIMPLE = (str, int, float, bool, type(None))


class Script:
    """Text with Jinja in it, or one expression.

    One that only looks names up runs without Jinja, unless a lookup fails and needs explaining.
    """

    reads: frozenset[tuple[str, ...]]  # The dotted paths that it may read.

    def __init__(
        self, source: str, span: Span, expression: bool, finalize: Finalize | None, document: bool
    ) -> None:
        self.source = source
        self.span = span
        self._expression = expression
        self._finalize = finalize
        self._steps = limits.DOCUMENT_STEPS if document else limits.SCRIPT_STEPS
        self._text = limits.DOCUMENT_TEXT if document else limits.SCRIPT_TEXT
        self._program: Program | None = None
        if len(source) > self._text:
            limit = f"{self._text:,} characters"
            raise InputError(limits.past_limit("this text is too long", limit, span, "shorten it"))
        self._parts = None if document else _plain_parts(source, expression)
        if self._parts is None:
            self.reads = self._compiled().reads
        else:
            self.reads = frozenset(part for part in self._parts if isinstance(part, tuple))

    def run(self, context: Names) -> object:
        """The text, or the expression's value. Raises InputError."""
        if self._parts is not None:
            value = self._look_up(self._parts, context)
            if value is not ABSENT:
                made = len(value) if type(value) is str else 0
                JINJA.spend(len(self._parts) + made // STEP_TEXT, self.span)
                return value
        program = self._program or self._compiled()
        return program.run(context, self.span, self._budget, self._finalize)

    def _compiled(self) -> "Program":
        from cardgen.sandbox.program import compile_program
        from cardgen.sandbox.runtime import ScriptBudget

        self._budget = ScriptBudget(self._steps, self._text)
        self._program = compile_program(self.source, self.span, self._expression)
        return self._program

    def _look_up(self, parts: list[str | tuple[str, ...]], context: object) -> object:
        text = ""
        for part in parts:
            if isinstance(part, str):
                text += part
                continue
            value: Any = context
            for name in part:
                value = member(value, name)
            if self._expression:
                return value
            if type(value) not in _SIMPLE or len(text) > self._text:
                return ABSENT
            text += printed(value, self._finalize)
        return text if len(text) <= self._text else ABSENT


def compile_text(
    source: str, span: Span, *, finalize: Finalize | None = None, document: bool = False
) -> Script:
    """A Jinja template whose first line stands at `span`. Raises InputError.

    `finalize` sees each value that `{{ }}` prints. A `document`, which runs once rather than for
    every card, has larger limits.
    """
    return Script(source, span, False, finalize, document)


def compile_expression(source: str, span: Span) -> Script:
    """A Jinja expression, which may give any value. Raises InputError."""
    return Script(source, span, True, None, False)


def current_span() -> Span | None:
    """The line of the script that is running now, for a function that it has called."""
    from cardgen.sandbox.program import line_span

    for frame, _ in walk_stack(sys._getframe()):
        if frame.f_code is Script.run.__code__:
            return line_span(frame.f_locals["self"].span, walk_stack(sys._getframe()))
    return None


def _plain_parts(source: str, expression: bool) -> list[str | tuple[str, ...]] | None:
    """The literal text and dotted paths that make up the source, if it has nothing else."""
    if expression:
        lookup = _LOOKUP.fullmatch(source)
        return [tuple(lookup[1].split("."))] if lookup else None
    parts = _PRINTED_LOOKUP.split(source.removesuffix("\n"))
    if "\n" in source.removesuffix("\n") and len(parts) > 1:
        return None  # Only Jinja can tell which line is running.
    if any(map(_SYNTAX.search, parts[::2])):
        return None
    return [tuple(part.split(".")) if i % 2 else part for i, part in enumerate(parts) if part]
