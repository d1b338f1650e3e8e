"""Read a template's values into formulas."""

import re
from collections.abc import Mapping

from cardgen.layout.scope import GIVEN, Formula
from cardgen.layout.values import Parser
from cardgen.loader.template_extends import is_off
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error
from cardgen.model.english import quoted
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.parsing.nodes import ListNode, MappingNode, Node, ScalarNode
from cardgen.sandbox.script import compile_expression, compile_text

_ONE_EXPRESSION = lazy_pattern(r"\s*\{\{(?!-)((?:(?!\}\}|\{\{).)*)(?<!-)\}\}\s*", re.DOTALL)
_FORGOTTEN_BRACES = lazy_pattern(r"(card|deck|game|token|palette)\.\w+")
_NUMBER = lazy_pattern(r"-?(0|[1-9]\d{0,14})(\.\d{1,14})?")


class FormulaReader:
    """Reads nodes into formulas. A faulty one is reported in `problems`, and gives None."""

    def __init__(self, problems: list[Diagnostic]) -> None:
        self.problems = problems

    def refuse(self, message: str, span: Span, hint: str, code: str = "bad-value") -> None:
        self.problems.append(error(code, message, span, hint))

    def table(self, node: Node | None, what: str) -> Mapping[str, Node]:
        if isinstance(node, MappingNode):
            return node.entries
        if node is not None and not is_off(node):
            hint = 'write "name: value" lines, indented under it'
            self.refuse(f"{what} must be a table", node.span, hint)
        return {}

    def condition(self, entries: Mapping[str, Node]) -> Formula | None:
        return self.value("if", entries["if"], bool, bare=True) if "if" in entries else None

    def repetition(self, entries: Mapping[str, Node]) -> Formula | None:
        node = entries.get("each")
        if isinstance(node, ListNode):
            return Formula("each", self._data(node), _sequence, node.span)
        return self.value("each", node, _sequence, bare=True) if node else None

    def item_name(self, entries: Mapping[str, Node]) -> str:
        """What `each` calls its item."""
        alias = entries.get("as")
        if alias is None:
            return "item"
        if not isinstance(alias, ScalarNode):
            self.refuse('"as" must be one name', alias.span, 'write it as in "as: pip"')
            return "item"
        if alias.text in GIVEN or alias.text in ("index", "total"):
            self.refuse_name("an item", alias.text, alias.span)
        return alias.text

    def refuse_name(self, what: str, name: str, span: Span) -> None:
        hint = "cardgen sets that name; choose another"
        self.refuse(f"{what} can't be named {quoted(name)}", span, hint)

    def variable(self, name: str, node: Node) -> Formula | None:
        if isinstance(node, ScalarNode) and _has_jinja(node.text):
            return self.value(name, node, _itself)
        return Formula(name, self._data(node), _itself, node.span)

    def value(self, key: str, node: Node, parse: Parser, bare: bool = False) -> Formula | None:
        """Read one key's value. With `bare`, it is an expression even without {{ }}."""
        if key == "features" and isinstance(node, ListNode):  # As it is written under "fonts".
            words = [item.text for item in node.items if isinstance(item, ScalarNode)]
            node = (
                ScalarNode(", ".join(words), node.span) if len(words) == len(node.items) else node
            )
        if not isinstance(node, ScalarNode):
            hint = 'put a value that starts with {{ in quotes, as in "{{ card.name }}"'
            self.refuse(f"{quoted(key)} must be one value", node.span, hint)
            return None
        if not bare and _FORGOTTEN_BRACES.fullmatch(node.text) and key != "image":
            hint = f'write "{{{{ {node.text} }}}}", with the quotes'
            self.refuse(f"{quoted(node.text)} lacks its braces", node.span, hint)
            return None
        try:
            source: object = node.text
            if (whole := _ONE_EXPRESSION.fullmatch(node.text)) or bare:
                source = compile_expression(whole[1] if whole else node.text, node.span)
            elif _has_jinja(node.text):
                source = compile_text(node.text, node.span)
            return Formula(key, source, parse, node.span)
        except InputError as problem:
            self.problems += problem.diagnostics
            return None

    def _data(self, node: Node) -> object:
        if isinstance(node, MappingNode):
            return {key: self._data(value) for key, value in node.entries.items()}
        if isinstance(node, ListNode):
            return [self._data(item) for item in node.items]
        if _has_jinja(node.text):
            hint = 'write all of it as one expression, as in "{{ [a, b] }}"'
            self.refuse("Jinja can't stand inside a list or table", node.span, hint)
        if node.quoted:
            return node.text
        if _NUMBER.fullmatch(node.text):
            return float(node.text) if "." in node.text else int(node.text)
        return {"true": True, "false": False, "none": None}.get(node.text, node.text)


def _has_jinja(text: str) -> bool:
    return "{{" in text or "{%" in text


def _itself(value: object) -> object:
    return value


def _sequence(value: object) -> list[object] | range:
    if isinstance(value, list | tuple | range):
        return value if isinstance(value, range) else list(value)
    if value is None:
        return []
    raise ValueError('give a list, such as types or range(4); after a filter, add "| list"')
