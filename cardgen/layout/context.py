"""What a template sees beyond `loader.context`: default colours, and fields ready to print."""

from typing import Any

from cardgen.files.shipped import LIST_TEMPLATE
from cardgen.layout import values
from cardgen.loader.context import CROP, deck_data, token_data
from cardgen.loader.name_colors import color_for
from cardgen.model.card import Card, Field, Value
from cardgen.model.game import MAIN_DECK, Deck, Game, Token
from cardgen.model.length import MM
from cardgen.text.markup import FENCE, literal

# For the decks after the first, where they give no colour, so that their backs differ.
_DECK_COLORS = ("#7b2637", "#23604a", "#4a3580", "#8a4b16", "#1d5f6e", "#70306b", "#55601f")
_PHRASE = 30  # Characters; a longer value is a paragraph of its own.


def deck_context(game: Game, deck: Deck, icon: str | None, accent: str) -> dict[str, Any]:
    used = {key for card in deck.cards for key in card.fields}
    return deck_data(deck) | {
        "color": deck.color or _deck_color(game, deck) or accent,
        "icon": icon,
        "shape": deck.shape,
        "width_mm": round(deck.size.width / MM, 2),
        "fields": [_field_data(field) for field in game.fields.values() if field.id in used],
    }


def _deck_color(game: Game, deck: Deck) -> str | None:
    """By its name under `auto`, so that a new deck changes no other; or else by its place."""
    if game.theme.template == LIST_TEMPLATE:
        return None if deck.id == MAIN_DECK else color_for(deck.name)
    place = list(game.decks).index(deck.id)
    return _DECK_COLORS[(place - 1) % len(_DECK_COLORS)] if place else None


def field_context(game: Game, card: Card) -> list[dict[str, Any]]:
    """The card's own fields that have something to show, in the game's order."""
    return [
        {
            **_field_data(field),
            "value": value,
            "shown": (shown := card.shown.get(field.id, values.text(value))),
            "text": _labelled(field, value, shown),
            "long": len(card.shown.get(field.id, str(value))) > _PHRASE,
        }
        for field in game.fields.values()
        if field.show != "none"
        if (value := card.fields.get(field.id, "")) != "" and value is not False
        if card.shown.get(field.id) != ""  # A number format may hide a value, such as 0.
    ]


def token_context(token: Token, icon: str | None, art: str | None, accent: str) -> dict[str, Any]:
    return token_data(token) | {
        "text": literal(token.name) if token.text is None else token.text,
        "color": token.color or accent,
        "icon": icon,
        "art": art,
        **({CROP: token.crop} if token.crop else {}),
    }


def _field_data(field: Field) -> dict[str, Any]:
    return {"id": field.id, "name": field.name, "kind": field.kind}


def _labelled(field: Field, value: Value, shown: str) -> str:
    """Markup for a bold label and the value, fenced so that neither can restyle the other."""
    space = " " if len(field.name) > _PHRASE // 2 else "\u00a0"
    label = space.join(field.name.replace("*", "∗").split())
    if value is True:
        return f"{FENCE}**{label}**{FENCE}"
    return f"{FENCE}**{label}:**{FENCE}\u00a0{shown}{FENCE}"
