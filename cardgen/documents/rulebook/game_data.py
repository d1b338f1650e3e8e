"""The game as a rules file sees it: its data, and the helpers that find and count cards."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, TypeVar

from cardgen.documents.flow.blocks import icon
from cardgen.documents.rulebook.placeholders import Placeholders, Styled, styled
from cardgen.model.card import Card, Field, Value
from cardgen.model.diagnostic import InputError, choose_from, did_you_mean, error
from cardgen.model.english import listed, quoted
from cardgen.model.game import Game, Token
from cardgen.model.meld import Meld, Range
from cardgen.rules.composition import copies, select, total
from cardgen.sandbox.values import as_text
from cardgen.text.markup import parse_markup

Thing = TypeVar("Thing")
_NUMERIC = ("integer", "number")
_BUILT_IN = {
    key: Field(key, key, "integer" if key == "count" else "text")
    for key in ("name", "type", "count", "text", "flavor", "icon", "art")
}


class NamedData(dict[str, Any]):
    """A thing's data, which prints as its name."""

    def __init__(self, source: object = None, /, **data: Any) -> None:
        super().__init__(data)
        self.source = source

    def __str__(self) -> str:
        return str(self["name"])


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


def type_words(game: Game, card: Card) -> str:
    return listed((game.types[kind].name for kind in card.types if kind in game.types), "or")


class GameData:
    def __init__(self, game: Game, placeholders: Placeholders) -> None:
        self.game = game
        self.placeholders = placeholders
        self._records: dict[int, NamedData] = {}

    def data(self) -> dict[str, object]:
        game = self.game
        about = {key: getattr(game, key) for key in ("title", "designer", "players", "notice")}
        return {
            "game": about,
            "decks": {
                d.id: NamedData(id=d.id, name=d.name, count=d.count) for d in game.decks.values()
            },
            "types": {
                t.id: NamedData(
                    id=t.id, name=t.name, text=_marked(t.text), color=t.color, icon=_icon(t.icon)
                )
                for t in game.types.values()
            },
            "melds": {meld.id: _meld_record(meld) for meld in game.melds.values()},
            "contests": {
                c.id: NamedData(
                    id=c.id, name=c.name, between=c.between, ties=c.ties, first_to=c.first_to
                )
                for c in game.contests.values()
            },
            "tokens": [_token_record(token) for token in game.tokens],
        }

    def card(self, name: object, deck: object = None) -> NamedData:
        return self.record(self.find(name, deck))

    def token(self, name: object) -> NamedData:
        return _token_record(look_up({t.name: t for t in self.game.tokens}, name, "token"))

    def cards(self, **keys: Any) -> list[NamedData]:
        return [self.record(card) for card in self.selected(keys)]

    def count(self, **keys: Any) -> int:
        return copies(self.selected(keys))

    def total(self, field: object, /, **keys: Any) -> float:
        summed = look_up(self.game.fields, field, "field", "unknown-field")
        if summed.kind not in (*_NUMERIC, "boolean"):
            raise fault("bad-value", f"{quoted(summed.id)} holds no numbers", "total another field")
        return total(self.selected(keys), summed.id)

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

    def record(self, card: Card) -> NamedData:
        if id(card) not in self._records:
            effects = [
                {"id": e.id, "text": _marked(e.text), "params": e.params} for e in card.effects
            ]
            data = {
                "name": card.name,
                "deck": card.deck,
                "count": card.count,
                "types": card.types,
                "type": type_words(self.game, card),
                "dual": len(card.types) > 1,
                "text": _marked(card.text),
                "flavor": _marked(card.flavor),
                "icon": _icon(card.icon),
                "art": card.art,
                "effects": effects,
            }
            unset = {
                f.id: False if f.kind == "boolean" else None for f in self.game.fields.values()
            }
            self._records[id(card)] = NamedData(card, **(data | unset | dict(card.fields)))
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
            used = {effect.id: effect.id for card in self.game.cards() for effect in card.effects}
            effects = {look_up(used, key, "effect in use") for key in as_list(wanted.pop("effect"))}
            cards = [card for card in cards if any(e.id in effects for e in card.effects)]
        return list(select(cards, {key: self._condition(key, wanted[key]) for key in wanted}))

    def _condition(self, key: str, wanted: Any) -> tuple[Value, ...] | Range:
        field = look_up({**_BUILT_IN, **self.game.fields}, key, "card key", "unknown-field")
        if isinstance(wanted, Mapping) and not isinstance(wanted, NamedData):
            ends = wanted.keys() <= {"min", "max"} and all(map(_is_number, wanted.values()))
            if field.kind in _NUMERIC and ends:
                return Range(wanted.get("min"), wanted.get("max"))
            hint = 'a range suits a numeric field, and is written {"min": 1, "max": 3}'
            raise fault("bad-value", f"can't select by this range of {quoted(key)}", hint)
        values = as_list(wanted)
        if key == "type":
            return tuple(look_up(self.game.types, v, "type", "unknown-type").id for v in values)
        if field.kind == "choice":
            return tuple(look_up({of: of for of in field.of}, v, key) for v in values)
        if field.kind == "text":
            return tuple(map(as_text, values))
        if all(_is_number(v) if field.kind in _NUMERIC else isinstance(v, bool) for v in values):
            return tuple(values)
        kind = "numbers" if field.kind in _NUMERIC else "true or false"
        raise fault("bad-value", f"{quoted(key)} holds {kind}", "write the value without quotes")

    @cached_property
    def _by_name(self) -> dict[str, list[Card]]:
        cards: dict[str, list[Card]] = {}
        for card in self.game.cards():
            cards.setdefault(card.name, []).append(card)
        return cards


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _marked(text: str) -> Styled:
    return styled(tuple(parse_markup(text)))


def _icon(name: str | None) -> Styled:
    return styled(icon(name) if name else (), name or "")


def _token_record(token: Token) -> NamedData:
    return NamedData(token, name=token.name, count=token.count, text=token.text)


def _meld_record(meld: Meld) -> NamedData:
    def ends(span: Range) -> dict[str, float | None]:
        return {"min": span.min, "max": span.max}

    return NamedData(
        id=meld.id,
        name=meld.name,
        deck=meld.deck,
        hand=meld.hand,
        redraw=meld.redraw,
        size=ends(meld.size),
        slots={kind: ends(slot) for kind, slot in meld.slots.items()},
        by_size=dict(sorted(meld.score.by_size.items())) if meld.score else {},
    )
