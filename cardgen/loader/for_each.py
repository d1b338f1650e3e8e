"""Turn a card with `for_each` into one card for every combination of what it lists."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from cardgen.loader.braces import card_keys_in
from cardgen.model import limits
from cardgen.model.card import CARD_KEYS
from cardgen.model.diagnostic import InputError, Span
from cardgen.model.english import quoted
from cardgen.parsing.nodes import ListNode, MappingNode, Node, ScalarNode
from cardgen.parsing.scalars import integer, words
from cardgen.parsing.schema import RAW, ErrorLog, Key, is_left_out, record

FOR_EACH = "for_each"
_RANGE = record(
    {
        "min": Key(integer(), "The first number.", required=True),
        "max": Key(integer(), "The last number.", required=True),
    }
)
FOR_EACH_KEY = Key(
    RAW._replace(
        json={
            "type": "object",
            "additionalProperties": {"anyOf": [_RANGE.json, {"type": ["array", "string"]}]},
        }
    ),
    "Makes a card for every combination, as in {type: [coins, cups], rank: {min: 1, max: 7}}.",
)


class Combination(NamedTuple):
    """One of the cards that a `for_each` makes."""

    card: MappingNode
    labels: frozenset[str]  # Its keys that only its braces use, and that are no keys of a card.


class _Choices(NamedTuple):
    """What one key of a `for_each` runs through. A range stays unmade until it is known to fit."""

    key: str
    span: Span
    entries: Sequence[Node] | range

    def tables(self) -> Iterator[MappingNode]:
        """For each entry, the keys that it sets."""
        takes_tables = CARD_KEYS.get(self.key) in ("effects", "card") or self.key == "art"
        for entry in self.entries:
            node = ScalarNode(str(entry), self.span) if isinstance(entry, int) else entry
            if isinstance(node, MappingNode) and not takes_tables:
                yield node
            else:
                yield MappingNode({self.key: node}, self.span, {self.key: self.span})


class CardExpander:
    """Expands the cards of one game, within the limits on what they may come to in all."""

    def __init__(self, fields: Collection[str], report: ErrorLog) -> None:
        self._keys = {*CARD_KEYS, *fields}
        self._report = report
        self._cards = self._size = 0

    def applies_to(self, card: Node) -> bool:
        """Whether it has a `for_each`. A game's own field of that name wins."""
        has_key = isinstance(card, MappingNode) and FOR_EACH in card.entries
        return has_key and FOR_EACH not in self._keys

    def expand(self, card: MappingNode) -> list[Combination] | None:
        """Its cards, with the last key changing fastest; or None after an error."""
        loop, errors = card.entries[FOR_EACH], self._report.errors
        if not isinstance(loop, MappingNode) or not loop.entries:
            self._report.expected("a table", loop, FOR_EACH, "write it as {type: [coins, cups]}")
            return None
        choices = [self._choices(k, node, loop.key_spans[k]) for k, node in loop.entries.items()]
        if self._report.errors > errors:
            return None
        shared = {key: node for key, node in card.entries.items() if key != FOR_EACH}
        self._count(choices, card._replace(entries=shared), card.key_spans[FOR_EACH])
        tables = [list(choice.tables()) for choice in choices]
        self._refuse_repeats(shared, tables)
        if self._report.errors > errors:
            return None
        labels = frozenset(card_keys_in(card) - self._keys)
        made = []
        for combination in product(*tables):
            entries, spans = dict(shared), dict(card.key_spans)
            for table in combination:
                entries |= table.entries
                spans |= table.key_spans
            made.append(Combination(MappingNode(entries, card.span, spans), labels - shared.keys()))
        return made

    def _choices(self, key: str, node: Node, span: Span) -> _Choices:
        entries: Sequence[Node] | range
        if isinstance(node, MappingNode):
            ends = _RANGE.read(node, key, self._report)
            if not ends or not ends.valid:
                return _Choices(key, span, ())
            entries = range(ends["min"], ends["max"] + 1)
        else:
            entries = () if is_left_out(node) else words(node)
        if not entries:
            hint = "list a value, or give a min that is no more than the max"
            self._report.error("bad-value", f"for_each has no {quoted(key)} to use", span, hint)
        return _Choices(key, span, entries)

    def _count(self, choices: list[_Choices], shared: MappingNode, span: Span) -> None:
        """Raise InputError for too many cards, or too large ones, before any is made."""
        cards = 1
        for choice in choices:
            cards *= len(choice.entries)
            if self._cards + cards > limits.CARDS:
                what, limit = "for_each makes too many cards", f"{limits.CARDS:,}"
                raise InputError(limits.past_limit(what, limit, span, "list fewer"))
        self._cards += cards
        self._size += cards * _size(shared)
        for choice in choices:
            listed = () if isinstance(choice.entries, range) else choice.entries
            self._size += cards // len(choice.entries) * sum(map(_size, listed)) or cards
        if self._size > limits.YAML_VALUES:
            what, limit = "the cards of for_each hold too much", f"{limits.YAML_VALUES:,} values"
            raise InputError(
                limits.past_limit(what, limit, span, "list fewer, or shorten the card")
            )

    def _refuse_repeats(self, shared: Collection[str], tables: list[list[MappingNode]]) -> None:
        taken = set(shared)
        for entries in tables:
            spans = {key: span for table in entries for key, span in table.key_spans.items()}
            for key in sorted(taken & spans.keys()):
                message = f"for_each sets {quoted(key)}, which this card has already"
                self._report.error("repeated-key", message, spans[key], "keep one of them")
            taken |= spans.keys()


def _size(node: Node) -> int:
    """The values in a node, where long text counts as one for each 100 characters."""
    if isinstance(node, ScalarNode):
        return 1 + len(node.text) // 100
    return 1 + sum(map(_size, node.items if isinstance(node, ListNode) else node.entries.values()))
