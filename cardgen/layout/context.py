"""The game as a template sees it: plain tables and lists."""

from collections.abc import Mapping
from typing import Any

from cardgen.layout import values
from cardgen.model.card import Card, CardType, Field, Value
from cardgen.model.game import Deck, Game, Token
from cardgen.model.meld import Meld
from cardgen.text.markup import FENCE, literal

# For the decks after the first, where they give no colour, so that their backs differ.
_DECK_COLORS = ("#7b2637", "#23604a", "#4a3580", "#8a4b16", "#1d5f6e", "#70306b", "#55601f")
_PHRASE = 30  # Characters; a longer value is a paragraph of its own.


def game_context(game: Game, icon: str | None) -> dict[str, Any]:
    return {
        "title": game.title,
        "designer": game.designer,
        "players": game.players,
        "notice": game.notice,
        "icon": icon,
        "melds": {meld.id: _meld_names(meld) for meld in game.melds.values()},
    }


def deck_context(game: Game, deck: Deck, icon: str | None, accent: str) -> dict[str, Any]:
    place = list(game.decks).index(deck.id)
    used = {key for card in deck.cards for key in card.fields}
    return {
        "id": deck.id,
        "name": deck.name,
        "color": deck.color or (_DECK_COLORS[(place - 1) % len(_DECK_COLORS)] if place else accent),
        "icon": icon,
        "fields": [_field_names(field) for field in game.fields.values() if field.id in used],
    }


def type_context(kind: CardType, icon: str | None) -> dict[str, Any]:
    return {
        "id": kind.id,
        "name": kind.name,
        "color": kind.color,
        "icon": icon or "plain-circle",
        "text": kind.text,
    }


def card_context(
    card: Card, unset: Mapping[str, None], icon: str | None, art: str | None
) -> dict[str, Any]:
    return {
        **unset,
        **card.fields,
        "name": card.name,
        "types": card.types,
        "count": card.count,
        "text": card.text,
        "flavor": card.flavor,
        "effects": [{"id": e.id, "text": e.text, "params": e.params} for e in card.effects],
        "icon": icon,
        "art": art,
    }


def field_context(game: Game, card: Card) -> list[dict[str, Any]]:
    """The card's own fields that have something to show, in the game's order."""
    return [
        {
            **_field_names(field),
            "value": value,
            "text": _worded(field, value),
            "long": len(str(value)) > _PHRASE,
        }
        for field in game.fields.values()
        if (value := card.fields.get(field.id, "")) != "" and value is not False
    ]


def token_context(token: Token, icon: str | None, art: str | None, accent: str) -> dict[str, Any]:
    return {
        "name": token.name,
        "text": literal(token.name) if token.text is None else token.text,
        "shape": token.shape,
        "color": token.color or accent,
        "icon": icon,
        "art": art,
    }


def _meld_names(meld: Meld) -> dict[str, Any]:
    slots = {kind: {"min": slot.min, "max": slot.max} for kind, slot in meld.slots.items()}
    return {"name": meld.name, "hand": meld.hand, "redraw": meld.redraw, "slots": slots}


def _field_names(field: Field) -> dict[str, Any]:
    return {"id": field.id, "name": field.name, "kind": field.kind}


def _worded(field: Field, value: Value) -> str:
    """A bold label and the value, where no markup in one can reach the other."""
    space = " " if len(field.name) > _PHRASE // 2 else "\u00a0"
    label = space.join(field.name.replace("*", "∗").split())
    if value is True:
        return f"{FENCE}**{label}**{FENCE}"
    return f"{FENCE}**{label}:**{FENCE}\u00a0{values.text(value)}{FENCE}"
