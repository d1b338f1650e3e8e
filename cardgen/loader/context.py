"""What Jinja sees of a game, as plain tables and lists, in effects, templates and rulebooks.

Text keeps its markup here, and an icon or picture is its name as typed. Templates and rulebooks
replace those values with what they can draw.
"""

from collections.abc import Container, Mapping
from typing import Any

from cardgen.model.board import Board
from cardgen.model.card import Card, CardType, Field
from cardgen.model.game import ABOUT_KEYS, Deck, Game, Token
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.model.meld import Meld
from cardgen.model.words import Words

CROP = "art:crop"  # The key of a card's crop, for the image element. No field can hide it.

_RANGE_DASH = lazy_pattern(r"(?<=\d)-(?=\d)")
_NO_UNIT = lazy_pattern(r"\d+( ?[-–] ?\d+)?\+?")
_JINJA_NAMES = ("range", "namespace")


class NamedData(dict[str, Any]):
    """A table that prints as its name. Helpers find the model object again in `source`."""

    def __init__(self, source: object = None, /, **data: Any) -> None:
        super().__init__(data)
        self.source = source

    def __str__(self) -> str:
        return str(self["name"])


def game_data(game: Game) -> dict[str, Any]:
    """The value of `game`."""
    return {
        **_attributes(game, "title", *ABOUT_KEYS),
        "language": game.words.language,
        "words": game.words.fixed(),
        "byline": byline(game),
        "facts": game_facts(game),
        "icon": game.theme.icon,
        "decks": {id: deck_data(deck) for id, deck in game.decks.items()},
        "types": _each_named(game.types, "id", "name", "color", "icon", "text"),
        "melds": {id: _meld_data(meld) for id, meld in game.melds.items()},
        "rankings": _each_named(game.rankings, "id", "name", "hand", "melds"),
        "contests": _each_named(game.contests, "id", "name", "between", "ties", "first_to"),
        "tokens": [token_data(token) for token in game.tokens],
        "boards": [board_data(board) for board in game.boards],
    }


def byline(game: Game) -> str:
    return game.designer and game.words("game_by", designer=game.designer)


def play_facts(game: Game) -> list[str]:
    """Those that it gives of its players, time and ages: "2–4 players", "20 min", "ages 10+"."""
    words, players = game.words, game.players
    if players:
        most = int(players.rstrip("+").rpartition("-")[2])
        most = max(most, 2) if players.endswith("+") else most
        players = words("players", most, players=players)
    time = words("minutes", time=game.time) if _NO_UNIT.fullmatch(game.time) else game.time
    facts = players, time, game.ages and words("ages", ages=game.ages)
    return [_RANGE_DASH.sub("–", fact) for fact in facts if fact]


def game_facts(game: Game) -> str:
    """Those facts and its version, as one line for a cover."""
    version = [game.words("version", version=game.version)] if game.version else []
    return " · ".join(play_facts(game) + version)


def value_names(game: Game, taken: Container[str] = ()) -> dict[str, Any]:
    """`values`, and each value under its own name, unless that is `taken` or Jinja's own."""
    short = {n: v for n, v in game.values.items() if n not in taken and n not in _JINJA_NAMES}
    return short | {"values": dict(game.values)} if game.values else {}


def card_data(
    card: Card, types: Mapping[str, CardType], fields: Mapping[str, Field], words: Words
) -> dict[str, Any]:
    """The value of `card`. A field that it lacks is None, and a field hides a built-in name."""
    return {
        **card.columns(),
        "type": type_names(card, types, words),
        "number": card.number,
        **({CROP: card.crop} if card.crop else {}),
        "dual": len(card.types) > 1,
        "effects": [{"id": e.id, "text": e.text, "params": e.params} for e in card.effects],
        **dict.fromkeys(fields),
        **card.fields,
    }


def type_names(card: Card, types: Mapping[str, CardType], words: Words) -> str:
    """A card's types as printed, such as "Crew or Cargo"."""
    return words.listed([types[id].name for id in card.types if id in types], "or")


def deck_data(deck: Deck) -> NamedData:
    return NamedData(deck, **_attributes(deck, "id", "name", "count"), distinct=len(deck.cards))


def token_data(token: Token) -> NamedData:
    return _named(token, "name", "count", "text", "shape", "color", "icon", "art")


def board_data(board: Board) -> NamedData:
    return _named(board, "name", "count", "text", "color", "icon", "art")


def _meld_data(meld: Meld) -> NamedData:
    data = _named(meld, "id", "name", "deck", "hand", "redraw")
    data["size"] = _attributes(meld.size, "min", "max")
    data["slots"] = {id: _attributes(slot, "min", "max") for id, slot in meld.slots.items()}
    data["sum"] = meld.score.sum if meld.score else None
    data["by_size"] = dict(sorted(meld.score.by_size.items())) if meld.score else {}
    return data


def _named(source: object, *names: str) -> NamedData:
    return NamedData(source, **_attributes(source, *names))


def _each_named(table: Mapping[str, object], *names: str) -> dict[str, NamedData]:
    return {id: _named(source, *names) for id, source in table.items()}


def _attributes(source: object, *names: str) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}
