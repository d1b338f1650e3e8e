"""Schemas and parsers for single values. The schema decides a value's kind, not YAML's guess."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from cardgen.model import limits
from cardgen.model.color import parse_color
from cardgen.model.diagnostic import choose_from
from cardgen.model.english import quoted
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.parsing.nodes import ListNode, Node, ScalarNode
from cardgen.parsing.schema import ErrorLog, Json, Schema
from cardgen.parsing.sums import LARGEST, SumError, as_typed, is_sum, sum_pattern, work_out

T = TypeVar("T")

# An editor's YAML takes `name: 007` for a number, and the schema must not fault it.
_ANY_SCALAR: Json = {"type": ["string", "number", "boolean"]}
_NUMBER = lazy_pattern(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
_BOOLEANS = dict.fromkeys(("true", "yes", "on", "y"), True)
_BOOLEANS |= dict.fromkeys(("false", "no", "off", "n"), False)


def _read_text(node: Node, key: str, report: ErrorLog) -> str | None:
    if not isinstance(node, ScalarNode):
        cause = "[ ] or a dash makes a list" if type(node) is ListNode else "a colon makes a table"
        report.expected("text", node, key, f"{cause}; put the whole text in straight quotes")
        return None
    if len(node.text) > limits.TEXT_LENGTH:
        what = f"{report.about(key)} has {len(node.text):,} characters"
        report.add(limits.past_limit(what, f"{limits.TEXT_LENGTH:,}", node.span, "shorten it"))
        return None
    return node.text.strip()


def _read_name(node: Node, key: str, report: ErrorLog) -> str | None:
    name = _read_text(node, key, report)
    if name == "":
        report.expected("text", ScalarNode("", node.span), key, "fill it in")
    return name or None


TEXT = Schema(_read_text, _ANY_SCALAR)
NAME = Schema(_read_name, _ANY_SCALAR)  # Text that isn't blank.


def parsed(what: str, parse: Callable[[str], T], json: Json = _ANY_SCALAR) -> Schema[T]:
    """Make a schema of a text parser. The text of its ValueError is the error's hint."""

    def read(node: Node, key: str, report: ErrorLog) -> T | None:
        if not isinstance(node, ScalarNode):
            report.expected(what, node, key, "give one value")
            return None
        try:
            return parse(node.text[: limits.TEXT_LENGTH].strip())
        except ValueError as hint:
            report.expected(what, node, key, str(hint) or None)
            return None

    return Schema(read, json)


def parsed_or_summed(what: str, parse: Callable[[str], T], json: Json) -> Schema[T]:
    """Like `parsed`, for a number or a boolean, which may also be a value's name or a sum."""
    plain = parsed(what, parse, json)

    def read(node: Node, key: str, report: ErrorLog) -> T | None:
        if not isinstance(node, ScalarNode) or report.values is None:
            return plain.read(node, key, report)
        text = node.text[: limits.TEXT_LENGTH].strip()
        try:
            return parse(text)
        except ValueError:
            if _NUMBER.fullmatch(text) or not is_sum(text, report.values):
                return plain.read(node, key, report)
        try:
            result = as_typed(work_out(text, report.values))
            return parse(result)
        except SumError as fault:
            report.refuse(fault.diagnostics(report.about(key), node.span))
        except ValueError as hint:
            message = f"{report.about(key)} must be {what}, but {quoted(text)} is {quoted(result)}"
            report.error("bad-value", message, node.span, str(hint))
        return None

    return Schema(read, json)


def parse_number(text: str) -> int | float:
    """Parse a number. A whole one is an int, however it is written."""
    text = text.replace("−", "-").replace("–", "-")
    if not _NUMBER.fullmatch(text):
        comma = re.fullmatch(r"[-+\d.]+,[\d,.]+", text)
        raise ValueError(
            "write a point for decimals, and nothing between thousands"
            if comma
            else "write it in digits alone, such as 3"
        )
    value = float(text)
    if abs(value) >= LARGEST:
        raise ValueError("use at most 15 digits")
    return int(value) if value.is_integer() else value


def number(
    least: float | None = None, most: float | None = None, *, whole: bool = False
) -> Schema[int | float]:
    what = "a whole number" if whole else "a number"
    json: Json = {"type": ["integer" if whole else "number", "string"], "pattern": sum_pattern()}
    if least is not None:
        json["minimum"] = least
        what += f" of at least {least}" if most is None else f" from {least} to {most}"
    if most is not None:
        json["maximum"] = most
        what += f" of at most {most}" if least is None else ""

    def parse(text: str) -> int | float:
        value = parse_number(text)
        if whole and type(value) is not int:
            raise ValueError(f"round it, to {round(value)} for example")
        if least is not None and value < least:
            raise ValueError(f"make it {least} or more")
        if most is not None and value > most:
            raise ValueError(f"make it {most} or less")
        return value

    return parsed_or_summed(what, parse, json)


def integer(least: float | None = None, most: float | None = None) -> Schema[int | float]:
    return number(least, most, whole=True)


def parse_boolean(text: str) -> bool:
    if text.lower() not in _BOOLEANS:
        raise ValueError("write true or false")
    return _BOOLEANS[text.lower()]


BOOLEAN = parsed_or_summed(
    "true or false",
    parse_boolean,
    {"anyOf": [{"enum": [True, False, "yes", "no"]}, {"type": "string", "pattern": sum_pattern()}]},
)
COLOR = parsed("a colour", parse_color, {"type": "string"})


def folded(word: str) -> str:
    """Normalise an id, so that case and the choice of space, "-" or "_" don't matter."""
    return "-".join(word.casefold().replace("_", " ").replace("-", " ").split()) or word


def choice(
    options: Iterable[str],
    *,
    noun: str = "",
    code: str = "bad-value",
    aliases: Mapping[str, str] | None = None,
    empty_hint: str = "",
) -> Schema[str]:
    """A schema for one of `options`, in any case. `empty_hint` is for when there are none."""
    ids = list(options)
    spellings = {folded(alias): id for alias, id in (aliases or {}).items()}
    spellings |= {folded(id): id for id in reversed(ids)} | {id: id for id in ids}

    @lru_cache(maxsize=200)
    def hint(word: str) -> str:
        if empty_hint and not ids:
            return empty_hint
        # Looking for a close word is slow, and nobody reads hundreds of hints.
        sought = word if hint.cache_info().currsize < 200 else ""
        return choose_from(sought, ids[: limits.DEFINITIONS])

    def read(node: Node, key: str, report: ErrorLog) -> str | None:
        if not isinstance(node, ScalarNode):
            report.expected(f"one {noun or 'word'}", node, key, hint(""))
            return None
        found = spellings.get(node.text) or spellings.get(folded(node.text))
        if found is None:
            word = quoted(node.text)
            if report.subject:
                message = f"{quoted(report.subject)} has the {noun or key} {word}"
            else:
                message = f"there is no {noun} {word}" if noun else f"{quoted(key)} can't be {word}"
            report.error(code, message, node.span, hint(node.text[:100]))
        return found

    return Schema(read, {"enum": [guess for id in ids for guess in _as_an_editor_reads(id)]})


def _as_an_editor_reads(word: str) -> list[object]:
    if word.lower() in ("true", "false"):
        return [word, _BOOLEANS[word.lower()]]
    if _NUMBER.fullmatch(word) and len(word) < 16 and "e" not in word.lower():
        return [word, float(word)]
    return [word]


def words(node: Node) -> list[Node]:
    """A list's items, where `a, b` without its brackets is a list too."""
    if isinstance(node, ListNode):
        return node.items
    if isinstance(node, ScalarNode) and "," in node.text and not node.quoted:
        return [ScalarNode(w.strip(), node.span) for w in node.text.split(",") if w.strip()]
    return [node]


def word_list(schema: Schema[T]) -> Schema[tuple[T, ...]]:
    """A schema for one word or a list of them."""

    def read(node: Node, key: str, report: ErrorLog) -> tuple[T, ...]:
        found = [schema.read(word, key, report) for word in words(node)]
        return tuple([word for word in found if word is not None])

    return Schema(read, {"anyOf": [schema.json, {"type": "array", "items": schema.json}]})
