"""Write out a game's nodes in full, before its schema reads them: `for_each`, and then braces."""

from collections.abc import Collection, Mapping
from functools import partial

from cardgen.loader.braces import BraceFiller, card_keys_in
from cardgen.loader.for_each import CardExpander
from cardgen.loader.vocabulary import value_schema
from cardgen.loader.words import early_words
from cardgen.model.card import Field, Value
from cardgen.model.diagnostic import choose_from
from cardgen.model.english import quoted, titled
from cardgen.parsing.nodes import ListNode, MappingNode, Node, ScalarNode, entries_of, scalars_in
from cardgen.parsing.scalars import folded, integer, words
from cardgen.parsing.schema import ErrorLog, is_left_out
from cardgen.parsing.sums import SumError, Values

_ID_KEYS = ("type", "icon", "art")  # In these, `{{ card.type }}` is an id, not a printed name.


def fill_settings(root: MappingNode, values: Values, filler: BraceFiller) -> None:
    """Fill in, in place, all of a game file but its cards, and its effects, which are Jinja."""
    for key, node in root.entries.items():
        if key in ("values", "effects", "decks") or key.startswith("x-"):
            continue
        if values:
            root.entries[key] = filler.fill(node)
        else:
            filler.note_unfilled(node)


class DeckExpander:
    """Writes out decks and their cards. `faulty` gathers the decks in which that met an error."""

    def __init__(
        self,
        root: MappingNode,
        fields: Mapping[str, Field],
        filler: BraceFiller,
        report: ErrorLog,
    ) -> None:
        self._fields, self._filler, self._report = fields, filler, report
        self._cards = CardExpander(entries_of(root, "fields"), report)
        self._type_names = {
            folded(id): name.text
            for id, kind in entries_of(root, "types").items()
            if isinstance(name := entries_of(kind).get("name"), ScalarNode) and name.text
        }
        self._words = early_words(root)
        self.faulty: set[str] = set()

    def deck(self, id: str, deck: Node) -> Node:
        if not isinstance(deck, MappingNode):
            return deck
        entries = {
            key: self._inline_cards(id, node)
            if key == "cards" and isinstance(node, ListNode)
            else self._outside_for_each(node, is_card=key == "back")
            for key, node in deck.entries.items()
        }
        return deck._replace(entries=entries)

    def listed_cards(self, deck: str, cards: ListNode) -> ListNode:
        """The cards of a card list, which has braces but no `for_each`."""
        if not self._report.values:
            self._filler.note_unfilled(cards)
            return cards
        errors = self._report.errors
        items = [self._outside_for_each(card, is_card=True) for card in cards.items]
        if self._report.errors > errors:
            self.faulty.add(deck)
        return ListNode(items, cards.span)

    def _inline_cards(self, deck: str, cards: ListNode) -> ListNode:
        errors = self._report.errors
        items: list[Node] = []
        for card in cards.items:
            if isinstance(card, MappingNode) and self._cards.applies_to(card):
                items += [self._filled(*made) for made in self._cards.expand(card) or ()]
            else:
                items.append(self._outside_for_each(card, is_card=True))
        if self._report.errors > errors:
            self.faulty.add(deck)
        return ListNode(items, cards.span)

    def _outside_for_each(self, node: Node, *, is_card: bool) -> Node:
        if not any("{{" in scalar.text for scalar in scalars_in(node)):
            return node
        if not self._report.values:
            self._filler.note_unfilled(node)
            return node
        if is_card and isinstance(node, MappingNode):
            return self._filled(node)
        return self._filler.fill(node)

    def _filled(self, card: MappingNode, labels: Collection[str] = ()) -> MappingNode:
        entries = {
            key: self._filler.fill(node, partial(self._value, card, key))
            for key, node in card.entries.items()
            if key not in labels
        }
        return card._replace(entries=entries)

    def _value(self, card: MappingNode, within: str, key: str) -> Value:
        """What `{{ card.KEY }}` gives, written in the card's key `within`."""
        node, as_id = card.entries.get(key), within in _ID_KEYS
        if key in self._fields and (table := entries_of(node)).keys() == {"value", "shown"}:
            if self._is_printed_text(within):
                return self._plain_text(key, table["shown"])
            node = table["value"]
        if node is None or is_left_out(node):
            if key == "count" or key in self._fields:
                return 1 if key == "count" else ""
            hint = choose_from(key, card.entries)
            raise SumError(f"uses card.{key}, which this card lacks", hint, "unknown-field")
        parts = words(node) if key == "type" else [node]
        texts = [self._plain_text(key, part) for part in parts]
        if key == "type" and not as_id:
            names = [self._type_names.get(folded(id)) or titled(id) for id in texts]
            return self._words.listed(names, "or")
        if key == "count" or key in self._fields:
            schema = integer() if key == "count" else value_schema(self._fields[key])
            # Its faults are reported when the card is read.
            value = schema.read(
                ScalarNode(texts[0], node.span), key, ErrorLog([], self._report.values)
            )
            return texts[0] if value is None else value
        return ", ".join(texts)

    def _is_printed_text(self, key: str) -> bool:
        field = self._fields.get(key)
        return field.kind == "text" if field else key in ("name", "text", "flavor", "back")

    def _plain_text(self, key: str, node: Node) -> str:
        if not isinstance(node, ScalarNode) or card_keys_in(node):
            cause = f"uses card.{key}, but {quoted(key)} is not plain text or a number"
            raise SumError(cause, "name a key that has one value, and no card.KEY of its own")
        filled = self._filler.fill(node)
        assert isinstance(filled, ScalarNode)
        return filled.text.strip()
