"""Fill in `{{ goal }}` and `{{ card.rank }}` in a game's text. It is a look-up: nothing is run."""

import re
from collections.abc import Callable

from cardgen.model import limits
from cardgen.model.card import Value
from cardgen.model.diagnostic import InputError, note, warning
from cardgen.model.english import listed, quoted
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.parsing.nodes import ListNode, MappingNode, Node, ScalarNode, scalars_in
from cardgen.parsing.schema import ErrorLog
from cardgen.parsing.sums import VALUE_NAME, SumError, Values, as_typed, look_up

_BRACES = lazy_pattern(r"\{\{([^{}]{1,200})\}\}")
_LOOK_UP = lazy_pattern(rf"(?:(card)\.([\w-]+))|(?:values\.)?({VALUE_NAME.pattern})")
CardValue = Callable[[str], Value]  # Gives a key of the card in hand, or raises SumError.


def card_keys_in(card: Node) -> set[str]:
    """Each KEY of a `{{ card.KEY }}` anywhere in a node."""
    inner = (text.strip() for node in scalars_in(card) for text in _BRACES.findall(node.text))
    return {match[2] for match in map(_LOOK_UP.fullmatch, inner) if match and match[1]}


class BraceFiller:
    """Fills in the braces of one game, within the limit on the text that they make."""

    def __init__(self, values: Values, report: ErrorLog) -> None:
        self._values, self._report = values, report
        self._written = 0
        self._noted: set[str] = set()

    def fill(self, node: Node, card: CardValue | None = None) -> Node:
        """A copy with all its text filled in. Aliases share nodes, so none is changed."""
        if isinstance(node, ListNode):
            return ListNode([self.fill(item, card) for item in node.items], node.span)
        if isinstance(node, MappingNode):
            return node._replace(entries={k: self.fill(v, card) for k, v in node.entries.items()})
        if "{{" not in node.text:
            return node
        return node._replace(text=_BRACES.sub(lambda m: self._text(m, node, card), node.text))

    def note_unfilled(self, node: Node) -> None:
        """In a game with no values, say in one note which braces print as typed."""
        uses: list[tuple[str, ScalarNode]] = []
        for scalar in scalars_in(node):
            for inner in _BRACES.findall(scalar.text) if "{{" in scalar.text else ():
                name = inner.strip()
                if _LOOK_UP.fullmatch(name) and name not in self._noted:
                    self._noted.add(name)
                    uses.append((f"{{{{ {name} }}}}", scalar))
        if uses:
            names = listed((braces for braces, _ in uses), most=5)
            verb, it = ("print", "them") if uses[1:] else ("prints", "it")
            message = f"{names} {verb} as typed, since the game has no values"
            hint = f"to have {it} filled in, add values to the game file, as in {{goal: 10}}"
            self._report.add(note("unfilled-braces", message, uses[0][1].span, hint))

    def _text(self, braces: re.Match[str], node: ScalarNode, card: CardValue | None) -> str:
        match = _LOOK_UP.fullmatch(braces[1].strip())
        if not match or (match[1] and not card):
            message = f"{quoted(braces[0])} prints as typed"
            hint = "braces hold a value's name, or card.KEY on a card; name a sum under values"
            self._report.add(warning("unfilled-braces", message, node.span, hint))
            return braces[0]
        try:
            text = as_typed(
                card(match[2]) if card and match[1] else look_up(match[3], self._values)
            )
        except SumError as fault:
            self._report.refuse(fault.diagnostics("this text", node.span))
            return braces[0]
        self._written += len(text)
        if self._written > limits.FILE_BYTES:
            what, limit = "braces make too much text", f"{limits.FILE_BYTES:,} characters"
            raise InputError(limits.past_limit(what, limit, node.span, "shorten what they name"))
        return text
