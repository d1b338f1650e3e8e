"""Work out a sum such as `2 * goal - 1`: numbers, the names of values, + - * // and brackets.

It is parsed by hand, since Python's parser refuses names such as `from` and `pass`.
"""

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction

from cardgen.model import limits
from cardgen.model.card import Value
from cardgen.model.diagnostic import Diagnostic, Span, choose_from, error
from cardgen.model.english import quoted
from cardgen.model.lazy_pattern import lazy_pattern

Values = Mapping[str, Value | None]  # None for one whose error has been reported.
VALUE_NAME = lazy_pattern(r"[^\W\d]\w*")
LARGEST = 10**15  # Past this, JSON's readers lose digits.
_NUMBER = lazy_pattern(r"[0-9]+(?:\.[0-9]*)?|\.[0-9]+")
_TOKEN = lazy_pattern(rf"{_NUMBER.pattern}|{VALUE_NAME.pattern}|//|\S")
_RANGE_OR_DATE = lazy_pattern(r"\d+(?:-\d+)+|\d+ - \d+")
_Operators = Mapping[str, Callable[[Fraction, Fraction], Fraction | int]]
_LEVELS: tuple[_Operators, ...] = (
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "//": operator.floordiv},
)
_HOW = "use numbers, the names of values, + - * // and brackets, as in 2 * goal - 1"


class SumError(Exception):
    """Why a sum has no result. With no `cause`, it uses a value whose error has been reported."""

    def __init__(self, cause: str = "", hint: str = "", code: str = "bad-value") -> None:
        self.cause, self.hint, self.code = cause, hint, code

    def diagnostics(self, about: str, span: Span | None) -> list[Diagnostic]:
        return [error(self.code, f"{about} {self.cause}", span, self.hint)] if self.cause else []


def names_in(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(text) if VALUE_NAME.fullmatch(token)]


def is_sum(text: str, values: Values) -> bool:
    """Whether text that is no plain number is meant as a sum. `2-4` is more likely a range."""
    if names_in(text):
        return bool(values)
    return bool(re.search(r"[\d)] *(?:[-+*]|//) *[-\d(]", text)) and not (
        _RANGE_OR_DATE.fullmatch(text)
    )


def work_out(text: str, values: Values) -> Value:
    """A sum's result, or the value of a name alone. Raises SumError."""
    if len(text) > limits.SUM_LENGTH:
        cause = f"is a sum of {len(text):,} characters, past the limit of {limits.SUM_LENGTH}"
        raise SumError(cause, "give its parts names under values", "past-limit")
    if VALUE_NAME.fullmatch(text):
        return look_up(text, values)
    parser = _SumParser(text, values)
    result = parser.expression()
    if parser.tokens:
        raise parser.unreadable(parser.tokens[-1])
    return int(result) if result.denominator == 1 else float(result)


def look_up(name: str, values: Values) -> Value:
    """The value of that name. Raises SumError."""
    if name not in values:
        hint = choose_from(name, values) if values else "define it under values"
        raise SumError(f"uses {quoted(name)}, which is not a value", hint, "unknown-value")
    if (value := values[name]) is None:
        raise SumError
    return value


def as_typed(value: Value) -> str:
    """A value as the game file would have it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def sum_pattern(names: Iterable[str] | None = None) -> str:
    """For JSON Schema: text that may be a sum of these names, or of any. Braces may hold one."""
    name = r"[^-+*/().\s{}]" if names is None else "|".join([*names, r"\d"])
    return rf"^(?:{name}|[-+*/().\s])+$|\{{\{{"


class _SumParser:
    def __init__(self, text: str, values: Values) -> None:
        self.text, self.values = text, values
        self.tokens: list[str] = _TOKEN.findall(text.replace("−", "-").replace("–", "-"))[::-1]

    def expression(self, level: int = 0) -> Fraction:
        if level == len(_LEVELS):
            return self.operand()
        result = self.expression(level + 1)
        while self.tokens and (apply := _LEVELS[level].get(self.tokens[-1])):
            self.tokens.pop()
            try:
                result = Fraction(apply(result, self.expression(level + 1)))
            except ZeroDivisionError:
                raise SumError("divides by 0", "divide by another number") from None
            if abs(result) >= LARGEST:
                raise SumError("comes to more than 15 digits", "use smaller numbers", "past-limit")
        return result

    def operand(self) -> Fraction:
        token = self.tokens.pop() if self.tokens else ""
        if token in ("+", "-"):
            return self.operand() * (-1 if token == "-" else 1)
        if token == "(":
            inner = self.expression()
            if (closing := self.tokens.pop() if self.tokens else "") != ")":
                raise self.unreadable(closing)
            return inner
        if _NUMBER.fullmatch(token):
            return Fraction(token)
        if not VALUE_NAME.fullmatch(token):
            raise self.unreadable(token)
        value = look_up(token, self.values)
        if isinstance(value, bool | str):
            cause = f"does a sum with {quoted(token)}, which is {quoted(as_typed(value))}"
            raise SumError(cause, "use a value that is a number")
        return Fraction(str(value))

    def unreadable(self, token: str) -> SumError:
        hint = "divide with //, which rounds down" if token == "/" else _HOW
        return SumError(f"is {quoted(self.text)}, which is not a number or a sum", hint)
