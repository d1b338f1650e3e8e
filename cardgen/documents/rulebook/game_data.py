"""The game's data for a rules file, and the helpers that find, select and count cards."""

import math
from collections.abc import Mapping
from functools import cached_property
from typing import Any, TypeVar

from cardgen.documents.flow.blocks import icon
from cardgen.documents.rulebook.placeholders import Placeholders, Styled, styled
from cardgen.loader.context import NamedData, card_data, game_data, token_data
from cardgen.model.card import CARD_KEYS, NUMERIC_KINDS, Card, Field, Value
from cardgen.model.diagnostic import InputError, choose_from, did_you_mean, error
from cardgen.model.english import listed, quoted
from cardgen.model.game import Component, Game
from cardgen.model.meld import Range
from cardgen.model.words import blanks_of, catalogue
from cardgen.rules.composition import copies, select, total
from cardgen.sandbox.values import as_text

Thing = TypeVar("Thing")
# The built-in keys that cards can be selected by, described as fields.
_BUILT_IN = {
    key: Field(key, key, "integer" if kind == "integer" else "text")
    for key, kind in CARD_KEYS.items()
    if kind != "card"
}


def fault(code: str, message: str, hint: str | None = None) -> InputError:
    """An error at the line of the helper that raises it."""
    return InputError(error(code, message, None, hint))


def look_up(things: Mapping[str, Thing], key: object, noun: str, code: str = "bad-value") -> Thing:
    name = as_text(key["id"] if isinstance(key, NamedData) and "id" in key else key)
    if name not in things:
        hint = choose_from(name, things) if things else f"the game has no {noun} at all"
        raise fault(code, f"there is no {noun} {quoted(name)}", hint)
    return things[name]


def as_list(value: object) -> list[Any]:
    """The items of a list, or of a list of lists; any other value alone."""
    if isinstance(value, list | tuple):
        return [item for inner in value for item in as_list(inner)]
    return [value]


class GameData:
    """The data of `loader.context`, with text and icons made ready to print in a rulebook."""

    def __init__(self, game: Game, placeholders: Placeholders) -> None:
        self.game = game
        self.placeholders = placeholders
        self._records: dict[int, NamedData] = {}

    def data(self) -> dict[str, object]:
        """The names that hold data: `game`, and the shorter names of its parts."""
        game = game_data(self.game)
        game["icon"] = _icon(game["icon"])
        for kind in game["types"].values():
            kind.update(text=self.marked(kind["text"]), icon=_icon(kind["icon"]))
        parts = ("decks", "types", "melds", "rankings", "contests", "tokens", "boards")
        return {"game": game} | {name: game[name] for name in parts}

    def card(self, name: object, deck: object = None) -> NamedData:
        return self.record(self.find(name, deck))

    def token(self, name: object) -> NamedData:
        return token_data(look_up({t.name: t for t in self.game.tokens}, name, "token"))

    def cards(self, **keys: Any) -> list[NamedData]:
        return [self.record(card) for card in self.selected(keys)]

    def count(self, **keys: Any) -> int:
        return copies(self.selected(keys))

    def total(self, field: object, /, **keys: Any) -> float:
        summed = look_up(self.game.fields, field, "field", "unknown-field")
        if summed.kind not in (*NUMERIC_KINDS, "boolean"):
            raise fault("bad-value", f"{quoted(summed.id)} holds no numbers", "total another field")
        return total(self.selected(keys), summed.id)

    def word(self, key: object, /, n: object = None, **blanks: object) -> str:
        """One of the words that cardgen prints itself, in the game's language."""
        wanted = blanks_of(look_up(catalogue("en"), key, "word", "unknown-key"))
        number = n if isinstance(n, int | float) and math.isfinite(n) else None
        if lacking := wanted - blanks.keys() - ({"n"} if number is not None else set()):
            what = "a number" if min(lacking) == "n" else f"{min(lacking)}=…"
            raise fault("bad-value", f"the word {quoted(as_text(key))} needs {what}", "add it")
        return self.game.words(as_text(key), number, **{k: as_text(v) for k, v in blanks.items()})

    def find(self, name: object, deck: object = None) -> Card:
        """The one card of that name."""
        if isinstance(name, NamedData) and isinstance(name.source, Card):
            return name.source
        typed = as_text(name)
        within = None if deck is None else look_up(self.game.decks, deck, "deck")
        found = [c for c in self._by_name.get(typed, []) if not within or c.deck == within.id]
        if not found:
            cards = within.cards if within else list(self.game.cards())
            self.placeholders.spend(20 * len(cards))
            hint = did_you_mean(typed, (card.name for card in cards))
            owner = f"the deck {quoted(within.id)}" if within else "the game"
            message = f"{owner} has no card {quoted(typed)}"
            raise fault("unknown-card", message, hint or "`cardgen list` shows the cards' names")
        if len(decks := dict.fromkeys(card.deck for card in found)) > 1:
            message = f"{quoted(typed)} is a card in the decks {listed(decks)}"
            hint = f'say which, as in card({quoted(typed)}, deck="{found[0].deck}")'
            raise fault("unknown-card", message, hint)
        return found[0]

    def component(self, thing: object) -> Component:
        """A card, token, board or box, from its data or its name. Of namesakes, the card."""
        if isinstance(thing, NamedData) and isinstance(thing.source, Component):
            return thing.source
        name = as_text(thing)
        groups = (group for group in self.game.component_groups() if not group.deck)
        others = (one for group in groups for one in group.components if one.name == name)
        return (name not in self._by_name and next(others, None)) or self.find(thing)

    def namesakes(self, card: Card) -> list[Card]:
        """All the cards of its deck that have its name, itself among them."""
        self.placeholders.spend(len(named := self._by_name[card.name]))
        return [other for other in named if other.deck == card.deck]

    def marked(self, text: str, keywords: bool = True) -> Styled:
        """The game's own text, with its markup read."""
        return styled(tuple(self.placeholders.notation.parse(text, keywords)))

    def record(self, card: Card) -> NamedData:
        """The card as a rules file sees it. A boolean field that it lacks is false."""
        if id(card) not in self._records:
            fields = self.game.fields
            data = card_data(card, self.game.types, fields, self.game.words)
            data.update(
                text=self.marked(card.text),
                flavor=self.marked(card.flavor, keywords=False),
                icon=_icon(card.icon),
            )
            data |= {key: bool(data[key]) for key in fields if fields[key].kind == "boolean"}
            for effect in data["effects"]:
                effect["text"] = self.marked(effect["text"])
            self._records[id(card)] = NamedData(card, **data)
        return self._records[id(card)]

    def selected(self, keys: Mapping[str, Any]) -> list[Card]:
        """The cards that match a helper's keys: those of a `where`, and `deck` and `effect`."""
        wanted = dict(keys)
        inner = wanted.pop("where", {})
        if not isinstance(inner, Mapping):
            raise fault("bad-value", "where takes a table", 'write it as where={"type": "ally"}')
        wanted |= inner
        ids = as_list(wanted.pop("deck", list(self.game.decks)))
        decks = {deck.id: deck for deck in (look_up(self.game.decks, key, "deck") for key in ids)}
        cards = [card for deck in decks.values() for card in deck.cards]
        self.placeholders.spend(len(cards))
        if "effect" in wanted and "effect" not in self.game.fields:
            cards = select(cards, {"effects": self._condition("effects", wanted.pop("effect"))})
        return select(cards, {key: self._condition(key, wanted[key]) for key in wanted})

    def _condition(self, key: str, wanted: Any) -> tuple[Value, ...] | Range:
        field = look_up({**_BUILT_IN, **self.game.fields}, key, "card key", "unknown-field")
        if isinstance(wanted, Mapping) and not isinstance(wanted, NamedData):
            ends = wanted.keys() <= {"min", "max"} and all(map(_is_number, wanted.values()))
            if field.kind in NUMERIC_KINDS and ends:
                return Range(wanted.get("min"), wanted.get("max"))
            hint = 'a range suits a numeric field, and is written {"min": 1, "max": 3}'
            raise fault("bad-value", f"can't select by this range of {quoted(key)}", hint)
        values = as_list(wanted)
        if key == "type":
            return tuple(look_up(self.game.types, v, "type", "unknown-type").id for v in values)
        if key == "effects":
            used = {effect.id: effect.id for card in self.game.cards() for effect in card.effects}
            return tuple(look_up(used, value, "effect in use") for value in values)
        if field.kind == "choice":
            return tuple(look_up({of: of for of in field.of}, v, key) for v in values)
        if field.kind == "text":
            return tuple(map(as_text, values))
        numeric = field.kind in NUMERIC_KINDS
        if all(_is_number(v) if numeric else isinstance(v, bool) for v in values):
            return tuple(values)
        kind = "numbers" if numeric else "true or false"
        raise fault("bad-value", f"{quoted(key)} holds {kind}", "write the value without quotes")

    @cached_property
    def _by_name(self) -> dict[str, list[Card]]:
        cards: dict[str, list[Card]] = {}
        for card in self.game.cards():
            cards.setdefault(card.name, []).append(card)
        return cards


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _icon(name: str | None) -> Styled:
    return styled(icon(name) if name else (), name or "")
