"""The JSON of a Tabletop Simulator saved object."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.export.tts_tiles import TtsTile
from cardgen.model.board import Board
from cardgen.model.card import Card
from cardgen.model.game import Deck, Token
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.model.length import CARD_SIZES
from cardgen.text.notation import Notation

TtsObject = dict[str, Any]

_BBCODE = lazy_pattern(
    r"\[(?=/?(?:[bciust-]|su[bp]|url(?:=[^\]]*)?|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8})\])", re.I
)
_POKER_HEIGHT = CARD_SIZES["poker"].height  # A card and a token are about this tall at scale 1.
_ACROSS, _STEP = 8, 5.0  # Objects in a row on the table, and the room for one at scale 1.
_CARD_UNITS, _TILE_UNITS = 3.06, 2.0  # At scale 1, about: a card's height, a tile's shorter side.
_TILE_TYPES = {"rectangle": 0, "square": 0, "hexagon": 1, "circle": 2}


class TtsSheet(NamedTuple):
    number: int
    cards: Sequence[Card]  # Slot by slot.
    fronts: str
    backs: str  # A sheet like `fronts` with `unique_backs`, else one back.
    columns: int
    rows: int
    unique_backs: bool
    height: float  # Of a card, in points.


def saved_object(
    title: str,
    credits: str,
    decks: Sequence[tuple[Deck, Sequence[TtsSheet]]],
    bags: Sequence[tuple[str, Sequence[TtsTile]]],
    tokens: Sequence[tuple[Token, str]],
    boards: Sequence[tuple[Board, str]],
    addresses: Mapping[str, str],
    notation: Notation,
) -> TtsObject:
    """Build the JSON of all components. `addresses` maps each image's name to its URL."""
    objects = [_deck(deck, sheets, addresses, notation) for deck, sheets in decks]
    objects += [_bag_of_tiles(name, tiles, addresses, notation) for name, tiles in bags]
    objects += [_bag(token, addresses[image]) for token, image in tokens]
    step = _STEP * max([1, *(entry["Transform"]["scaleX"] for entry in objects)])
    for index, entry in enumerate(objects):
        row, column = divmod(index, _ACROSS)
        entry["Transform"] |= {"posX": column * step, "posZ": -row * step}
    objects += _boards([(board, addresses[image]) for board, image in boards], step / 2)
    for entry in objects:
        entry["GMNotes"] = _as_text(credits)
    return {"SaveName": title, "Note": _as_text(credits), "ObjectStates": objects}


def _deck(
    deck: Deck, sheets: Sequence[TtsSheet], addresses: Mapping[str, str], notation: Notation
) -> TtsObject:
    scale = sheets[0].height / _POKER_HEIGHT
    images: TtsObject = {}
    cards: list[TtsObject] = []
    for sheet in sheets:
        own = {
            str(sheet.number): {
                "FaceURL": addresses[sheet.fronts],
                "BackURL": addresses[sheet.backs],
                "NumWidth": sheet.columns,
                "NumHeight": sheet.rows,
                "BackIsHidden": not sheet.unique_backs,
                "UniqueBack": sheet.unique_backs,
            }
        }
        images |= own
        for slot, card in enumerate(sheet.cards):
            entry = _object(
                "Card", card.name, _in_words(card.text, notation), scale, face_down=True
            )
            entry |= {"CardID": 100 * sheet.number + slot, "Hands": True, "CustomDeck": own}
            # Hidden, a card shows the last slot of a sheet of backs in place of its own back.
            entry["HideWhenFaceDown"] = not sheet.unique_backs
            cards += [entry] * card.count
    if len(cards) == 1:  # The game has no deck of one card.
        return cards[0]
    return _object("DeckCustom", deck.name, "", scale, face_down=True) | {
        "HideWhenFaceDown": not any(sheet.unique_backs for sheet in sheets),
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": images,
        "ContainedObjects": cards,
    }


def _bag(token: Token, address: str) -> TtsObject:
    entry = _object("Custom_Token", token.name, "", token.size / _POKER_HEIGHT)
    entry["CustomImage"] = {
        "ImageURL": address,
        "CustomToken": {"Thickness": 0.1, "MergeDistancePixels": 5.0, "Stackable": False},
    }
    return _object("Bag", token.name, "", 1) | {"ContainedObjects": [entry] * token.count}


def _bag_of_tiles(
    name: str, tiles: Sequence[TtsTile], addresses: Mapping[str, str], notation: Notation
) -> TtsObject:
    entries = []
    for component, shape, size, front, back in tiles:
        text = _in_words(component.text, notation) if isinstance(component, Card) else ""
        scale = min(size) / _POKER_HEIGHT * _CARD_UNITS / _TILE_UNITS
        entry = _object("Custom_Tile", component.name, text, scale)
        entry["CustomImage"] = {
            "ImageURL": addresses[front],
            "ImageSecondaryURL": addresses[back],
            "CustomTile": _custom_tile(shape),
        }
        entries += [entry] * component.count
    return _object("Bag", name, "", 1) | {"ContainedObjects": entries}


def _custom_tile(shape: str) -> TtsObject:
    return {"Type": _TILE_TYPES[shape], "Thickness": 0.1, "Stackable": False, "Stretch": True}


def _boards(boards: Sequence[tuple[Board, str]], near: float) -> list[TtsObject]:
    """Each copy as a tile of its picture's shape, in a row that lies beyond `near`."""
    entries, left = [], 0.0
    for board, address in boards:
        width, height = (side / _POKER_HEIGHT * _CARD_UNITS for side in board.size)
        for _ in range(board.count):
            entry = _object("Custom_Tile", board.name, "", min(width, height) / _TILE_UNITS)
            place = {"posX": round(left + width / 2, 3), "posZ": round(near + height / 2, 3)}
            entry["Transform"] |= place
            entry["CustomImage"] = {"ImageURL": address, "CustomTile": _custom_tile("rectangle")}
            entries.append(entry)
            left += width + 1
    return entries


def _object(kind: str, name: str, text: str, scale: float, face_down: bool = False) -> TtsObject:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 * face_down}
    return {
        "Name": kind,
        "Transform": place | {"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)},
        "Nickname": _as_text(name),
        "Description": _as_text(text),
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
        "HideWhenFaceDown": face_down,
    }


def _in_words(markup: str, notation: Notation) -> str:
    """Markup as plain text. The game can't show an icon, so its name stands in brackets."""
    return "".join(
        f"({span.icon.rpartition('/')[2].replace('-', ' ')})" if span.icon else span.text
        for span in notation.parse(markup)
    )


def _as_text(text: str) -> str:
    """Break what would read as a BBCode tag with a zero-width space, as BBCode has no escape."""
    return _BBCODE.sub("[\u200b", text)
