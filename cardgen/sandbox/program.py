"""Compile and run Jinja, turning every failure into a diagnostic."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache
from traceback import walk_tb
from types import FrameType
from typing import Any

from jinja2 import TemplateSyntaxError
from jinja2.utils import missing

from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, InputError, Span, choose_from, error
from cardgen.model.english import quoted
from cardgen.model.game_budget import JINJA
from cardgen.sandbox.compiler import generate, parse
from cardgen.sandbox.runtime import PastLimit, ScriptBudget, ScriptRun, UndefinedError, defined
from cardgen.sandbox.values import Finalize, Names, members

_JARGON = {
    "end of print statement": "}}",
    "end of statement block": "%}",
    "end of template": "end of text",
    "'NoneType' object": "an empty value",
    "'NoneType'": "an empty value",
    "'str'": "text",
    "'int'": "a number",
    "'float'": "a number",
    "unsupported operand type(s) for": "can't use",
}


class Program:
    """Parsed Jinja, which is compiled to Python when it first runs."""

    def __init__(self, source: str, expression: bool) -> None:
        self.tree, self.reads = parse(source, expression)
        self.one_line = "\n" not in source
        self.function: Callable[[ScriptRun], Any] | None = None

    def run(
        self, names: Names, span: Span, budget: ScriptBudget, finalize: Finalize | None
    ) -> object:
        run = ScriptRun(names, budget, finalize)
        try:
            if self.function is None:
                self.function = generate(self.tree, self.one_line)
            return defined(self.function(run))
        except MemoryError:
            raise  # The command reports it, since this script may not be the cause.
        except Exception as failure:
            span = line_span(span, reversed(list(walk_tb(failure.__traceback__))))
            if isinstance(failure, UndefinedError) and failure.key is not None:
                raise InputError(self.explain_missing(failure, span, names)) from None
            raise InputError(*_explain(failure, span)) from None
        finally:
            JINJA.spend(run.cost(), span)  # A run that fails has cost as much.

    def explain_missing(self, name: UndefinedError, span: Span, names: Iterable[str]) -> Diagnostic:
        key = str(name.key)[:100]
        if name.owner is missing:
            message = f"nothing here is called {quoted(key)}"
            return error("template-error", message, span, choose_from(key, names))
        owners = {".".join(path[: path.index(key, 1)]) for path in self.reads if key in path[1:]}
        owner = quoted(owners.pop()) if len(owners) == 1 else "this value"
        known = members(name.owner)[: limits.DEFINITIONS]
        message = f"{owner}{' is empty, so it' * (name.owner is None)} has no {quoted(key)}"
        hint = choose_from(key, known) if known else "test it first, with if or | default(…)"
        return error("template-error", message, span, hint)


def compile_program(source: str, span: Span, expression: bool) -> Program:
    try:
        return _program(source, expression)
    except (TemplateSyntaxError, PastLimit, RecursionError, ValueError) as failure:
        raise InputError(*_explain(failure, span)) from None


_program = lru_cache(maxsize=2048)(Program)


def line_span(span: Span, frames: Iterable[tuple[FrameType, int]]) -> Span:
    """The line that the innermost of these frames is running, in a script that starts at `span`."""
    for frame, line in frames:
        if template := frame.f_globals.get("__jinja_template__"):
            return _moved(span, template.get_corresponding_lineno(line))
        if frame.f_code is Program.run.__code__:
            break
    return span


def _moved(span: Span, line: int) -> Span:
    return span if line == 1 and span.line else Span(span.file, (span.line or 1) + line - 1)


def _explain(failure: Exception, span: Span) -> list[Diagnostic]:
    if isinstance(failure, InputError):
        return [d if d.span else replace(d, span=span) for d in failure.diagnostics]
    if isinstance(failure, PastLimit):
        what, limit = failure.args
        return [limits.past_limit(f"this Jinja {what}", limit, span, "make it simpler")]
    if isinstance(failure, RecursionError | SyntaxError | MemoryError):
        if isinstance(failure, SyntaxError) and "nest" not in str(failure):
            return [error("template-error", f"this Jinja can't be read: {failure.msg}", span)]
        hint = "look for a macro that calls itself, or nest less deeply"
        return [limits.past_limit("this Jinja nests too deeply", "Python's stack", span, hint)]
    said = str(failure)[:300]
    if isinstance(failure, TemplateSyntaxError):
        span, said = _moved(span, failure.lineno), (failure.message or "")[:300]
        if re.match("unexpected char '[“”‘’„]", said):
            said = 'Jinja can\'t read curly quotes\ntype straight ones: "…"'
        elif said in ("unexpected '='", 'unexpected "="'):
            said += "\nwrite == to compare"
    elif isinstance(failure, TypeError) and "NoneType" in said:
        said = "this sum or comparison meets an empty value\ngive it a stand-in: (card.cost or 0)"
    for jargon, plain in _JARGON.items():
        said = said.replace(jargon, plain)
    message, _, hint = re.sub(r"[\w.<>]*\b_(\w+)\(\)", r"\1", said).partition("\n")
    return [error("template-error", message, span, hint or None)]
