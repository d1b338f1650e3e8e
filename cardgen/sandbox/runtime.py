"""One run of a script: the operations that compiled Jinja calls, each paid for from a budget."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from time import perf_counter, thread_time
from typing import Any

from jinja2 import Environment, StrictUndefined, TemplateRuntimeError, Undefined
from jinja2.nodes import EvalContext
from jinja2.runtime import LoopContext, Macro
from jinja2.utils import Namespace, missing

from cardgen.model import limits
from cardgen.model.english import quoted
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.sandbox.values import STEP_TEXT, Finalize, Names, as_text, printed

_MOST_BITS = 256
_ITEM = 4  # A list's item weighs as much as this many characters.
_TEXT_TURNOVER = 10  # A run may make this many times the text that it may keep.
_CALL_STEPS = 20
_STEPS_A_SECOND = 1_000_000  # What a slow run costs the game, since its steps understate it.
_CLOCK_INTERVAL = 0.02  # Seconds between reads of the CPU clock, which is slow to read.
_FORMAT = lazy_pattern(r"%(\()?[-+ #0]*([\d*]*)\.?([\d*]*)[hlL]?.?", re.DOTALL)


@dataclass(slots=True)
class ScriptBudget:
    """A script's limits. Steps and text are per run; seconds are for all its slow runs together."""

    steps: int
    text: int
    seconds: float = limits.SCRIPT_SECONDS
    wall_clock: Callable[[], float] = perf_counter
    cpu_clock: Callable[[], float] = thread_time


class PastLimit(Exception):
    """A script passed a limit. The arguments are what happened, and the limit."""


class UndefinedError(TemplateRuntimeError):
    """A name with no value was used."""

    def __init__(self, key: object, owner: object, message: str | None = None) -> None:
        super().__init__(message)
        self.key, self.owner = key, owner


class UndefinedName(StrictUndefined):
    """A name with no value, which may be tested but not used."""

    __slots__ = ()

    def __init__(
        self, hint: str | None = None, obj: Any = missing, name: Any = None, exc: Any = None
    ) -> None:
        key = name if isinstance(name, str | int) else "…"
        raises: Any = partial(UndefinedError, None if hint else key, obj)
        super().__init__(hint or "undefined", obj, name, raises)


class ScriptDict(dict[Any, Any]):
    """A table that the script made, whose size counts against its budget."""


class ScriptRun:
    """The state of one run, which compiled Jinja uses as its context."""

    environment: Environment
    eval_ctx: EvalContext
    clock: float | None = None  # The processor's clock when it was last read.

    def __init__(self, names: Names, budget: ScriptBudget, finalize: Finalize | None) -> None:
        self.names = names
        self.budget = budget
        self.finalize = finalize
        self.steps = budget.steps
        self.text = budget.text * _TEXT_TURNOVER
        self.seconds_before = budget.seconds
        self.next_check = self.budget.wall_clock() + _CLOCK_INTERVAL
        self.vars: dict[str, object] = {}
        self.exported_vars: set[str] = set()

    def cost(self) -> int:
        """What the run has cost so far, in steps of the game's budget."""
        steps = _CALL_STEPS + self.budget.steps - self.steps
        text = self.budget.text * _TEXT_TURNOVER - self.text
        seconds = self.seconds_before - self.budget.seconds
        return max(steps + text // STEP_TEXT, int(seconds * _STEPS_A_SECOND))

    def resolve_or_missing(self, name: str) -> Any:
        try:
            return self.names[name]
        except KeyError:
            return FUNCTIONS.get(name, missing)

    def lookup(self, name: str) -> Any:
        value = self.resolve_or_missing(name)
        return UndefinedName(name=name) if value is missing else value

    def step(self, steps: int = 1) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise PastLimit("takes too many steps", f"{self.budget.steps:,} steps")
        if self.budget.wall_clock() > self.next_check:
            now = self.budget.cpu_clock()
            self.budget.seconds -= now - (self.clock or now)
            self.clock = now
            if self.budget.seconds < 0:
                raise PastLimit("runs for too long", f"{limits.SCRIPT_SECONDS} second")
            self.next_check = self.budget.wall_clock() + _CLOCK_INTERVAL

    def afford(self, size: int) -> None:
        """Refuse, before it is made, a value of this many characters."""
        if size > self.budget.text or size > self.text:
            raise too_much_text(self.budget.text)

    def spend(self, size: int) -> None:
        self.afford(size)
        self.text -= size

    def weigh(self, value: Any) -> int:
        """A value's size, counting what it holds twice if it holds it twice."""
        size, waiting = 0, [value]
        while waiting:
            item = waiting.pop()
            if isinstance(item, str):
                size += len(item)
            elif isinstance(item, list | tuple | ScriptDict):
                size += _ITEM * len(item)
                self.afford(size)
                waiting += item.items() if isinstance(item, ScriptDict) else item
            elif isinstance(item, range):
                size += _ITEM * len(item)
        return size

    def keep(self, value: Any) -> Any:
        kind = type(value)
        if kind is int:
            check_number(value)
        elif kind is not float and kind is not bool:
            self.spend(len(value) if kind is str else self.weigh(value))
        return value

    def table(self, entries: dict[Any, Any]) -> Any:
        return self.keep(ScriptDict(entries))

    def join(self, parts: Iterable[object], between: str = "") -> str:
        texts, size = [], -len(between)
        for part in parts:
            texts.append(as_text(part))
            size += len(texts[-1]) + len(between)
            self.afford(size)
        self.spend(max(size, 0))
        return between.join(texts)

    def show(self, value: object) -> str:
        self.step()
        text = printed(defined(value), self.finalize)
        self.spend(len(text))
        return text

    def operate(self, sign: str, left: Any, right: Any) -> Any:
        self.step()
        if sign == "*":
            for times, value in ((left, right), (right, left)):
                if isinstance(times, int) and isinstance(value, str | list | tuple):
                    self.afford(times * self.weigh(value))
        elif sign == "**" and isinstance(left, int) and isinstance(right, int):
            if abs(left) > 1 and right > _MOST_BITS:
                raise _huge_number()
        elif sign == "%" and isinstance(left, str):
            return self.format(left, *(right if type(right) is tuple else (right,)))
        operators: Any = self.environment
        return self.keep(operators.binop_table[sign](left, right))

    def format(self, pattern: str, *values: object) -> Any:
        self.step(len(pattern) // 4)
        size = len(pattern) + self.weigh(values)
        for named, *widths in _FORMAT.findall(pattern):
            if named or "*" in "".join(widths):
                raise ValueError("a format takes plain places, such as %s, %03d or %.1f")
            size += sum(int(width[:12] or 0) for width in widths)
        self.afford(size)
        plain = (v if isinstance(v, int | float) else as_text(v) for v in values)
        return self.keep(pattern % tuple(plain))

    def call(self, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        kwargs.pop("_loop_vars", None)
        self.spend(_ITEM * (len(args) + len(kwargs)))
        if function is Namespace and args:
            raise ValueError("a namespace takes names and values, as in namespace(total=0)")
        if isinstance(function, Macro | LoopContext) or function is Namespace:
            self.step()
            return function(*args, **kwargs)
        if not callable(defined(function)):
            raise ValueError(f"{quoted(as_text(function))} is not a function")
        self.step(_CALL_STEPS)
        for value in (*args, *kwargs.values()):
            defined(value)
        if function is range:
            numbers = range(*args, **kwargs)
            if len(numbers[: self.budget.steps + 1]) > self.budget.steps:
                self.step(self.budget.steps)
            return numbers
        # The time that cardgen's own functions take is not the script's.
        began = self.budget.cpu_clock()
        result = function(*args, **kwargs)
        if self.clock is not None:
            self.clock += self.budget.cpu_clock() - began
        return result


FUNCTIONS: dict[str, Callable[..., object]] = {"range": range, "namespace": Namespace}


def defined(value: Any) -> Any:
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    return value


def too_much_text(limit: int) -> PastLimit:
    return PastLimit("makes too much text", f"{limit:,} characters")


def check_number(value: int) -> None:
    if value.bit_length() > _MOST_BITS:
        raise _huge_number()


def _huge_number() -> PastLimit:
    return PastLimit("makes too large a number", f"{len(str(2**_MOST_BITS))} digits")
