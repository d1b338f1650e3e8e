"""The rulebook helper `setup`: a picture of the table at the start, with numbered notes."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeGuard

from cardgen.documents.flow import blocks as b
from cardgen.documents.flow.style import DocumentStyle, style_of
from cardgen.documents.rulebook import table_picture as picture
from cardgen.documents.rulebook.game_data import GameData, as_list, fault, look_up
from cardgen.documents.rulebook.placeholders import HelperOutput, Styled, styled
from cardgen.layout.face_builder import FaceBuilder
from cardgen.layout.rotation import upright
from cardgen.loader.context import NamedData
from cardgen.model.english import listed
from cardgen.model.game import Deck, Game
from cardgen.sandbox.values import as_text

_KINDS = ("hand", "deck", "discard", "card", "token", "board")
_KEYS = {key: key for key in (*_KINDS, "at", "count", "note")}
_MOST_SEATS = 8
_DRAWING = 5000  # What a pile, a hand or a heap costs, as characters of text.
_EXAMPLE = 'write a part as {"deck": "main", "note": "Shuffle the deck."}'

Part = Mapping[str, Any]


def setup(
    game_data: GameData, face_builder: FaceBuilder, /, *parts: object, players: object = None
) -> HelperOutput:
    game = game_data.game
    style = style_of(game, face_builder, 10, face_builder.ink)
    middle = picture.Seat("", [])
    seats = [picture.Seat(name, []) for name in _names(game, players)]
    notes = {}
    for number, part in enumerate(as_list(parts) or _usual_parts(game)):
        kind = _kind(part)
        at = part.get("at", "each" if kind == "hand" else "middle")
        places = {"middle": [middle], "each": seats} | {seat.name: [seat] for seat in seats}
        chosen = look_up(places, at, "place or player called")
        things = as_list(part.get("deck", list(game.decks)[:1]) if kind == "hand" else part[kind])
        if not things:
            raise fault("bad-value", f"this part of the set-up names no {kind}", _EXAMPLE)
        one_each = at == "each" and len(things) == len(seats)
        for index, seat in enumerate(chosen):
            for thing in [things[index]] if one_each else things:
                game_data.placeholders.spend(_DRAWING)
                side = next((n for n, other in enumerate(seats) if other is seat), 0)
                view = "own" if side == 0 else "near" if side < len(seats) // 2 else "opposite"
                drawing = _draw(game_data, face_builder, style, part, thing, view)
                seat.things.append((number, drawing))
        if part.get("note"):
            notes[number] = game_data.placeholders.label(part["note"])
    if not any(seat.things for seat in (middle, *seats)):
        raise fault("bad-value", "the game has nothing to set up", "give it a deck or tokens")
    face, boxes = picture.table(middle, seats, style)
    numbered = tuple((boxes[number], note) for number, note in notes.items())
    names = tuple(b.plain(seat.name) for seat in seats)
    return HelperOutput(b.Anatomy(face, numbered, wide=True, labels=names))


def _kind(part: object) -> str:
    keys = [look_up(_KEYS, k, "set-up key", "unknown-key") for k in part] if _is_part(part) else []
    kinds = [kind for kind in _KINDS if kind in keys]
    if len(kinds) != 1 and kinds != ["hand", "deck"]:
        message = f"each part of a set-up shows one of {listed(_KINDS, 'or')}"
        raise fault("bad-value", message, _EXAMPLE)
    return kinds[0]


def _is_part(part: object) -> TypeGuard[Part]:
    return isinstance(part, Mapping) and not isinstance(part, NamedData)


def _draw(
    game_data: GameData,
    builder: FaceBuilder,
    style: DocumentStyle,
    part: Part,
    thing: object,
    view: str,
) -> picture.Drawing:
    game = game_data.game
    name = thing["name"] if isinstance(thing, Mapping) and "name" in thing else thing
    if "board" in part:
        board = look_up({board.name: board for board in game.boards}, name, "board")
        return picture.board(upright(builder.front(board)))
    if "token" in part:
        token = look_up({token.name: token for token in game.tokens}, name, "token")
        return picture.heap(builder.front(token), _number(part, "count", token.count))
    if "card" in part:
        return picture.pile(upright(builder.front(game_data.find(thing))), _number(part, "count"))
    deck = look_up(game.decks, thing, "deck")
    if not deck.cards:
        raise fault("bad-value", f"the deck {deck.id} has no cards to show", "name another deck")
    back = upright(builder.back(deck.cards[0]))
    if "discard" in part:
        return picture.empty_place(back, style.muted)
    if "hand" not in part:
        return picture.pile(back, _number(part, "count", deck.count))
    count = min(_number(part, "hand"), picture.MOST_IN_FAN)
    if view != "own":
        return picture.fan([back] * count, opposite=view == "opposite")
    # The reader sees their own hand: cards from all through the deck.
    cards = [deck.cards[(2 * n + 1) * len(deck.cards) // (2 * count)] for n in range(count)]
    return picture.fan([upright(builder.front(card)) for card in cards], opposite=False)


def _number(part: Part, key: str, usual: int = 1) -> int:
    number = part.get(key, usual)
    if isinstance(number, bool) or not isinstance(number, int) or number < 1:
        raise fault("bad-value", f"{key} takes a number, 1 or more", f'write it as "{key}": 5')
    return number


def _names(game: Game, players: object) -> Sequence[str]:
    if players is None:
        fewest = game.players.rstrip("+").partition("-")[0]
        players = min(int(fewest or 2), _MOST_SEATS)
    if isinstance(players, int):
        players = [game.words("player", n + 1) for n in range(min(players, _MOST_SEATS + 1))]
    names = [as_text(name) for name in as_list(players)]
    if not 1 <= len(names) <= _MOST_SEATS:
        message = f"a set-up shows 1 to {_MOST_SEATS} players"
        raise fault("bad-value", message, 'write players=3, or players=["North", "South"]')
    return names


def _usual_parts(game: Game) -> list[Part]:
    """Each board and deck, the hand that its melds are made from, and the tokens."""
    return [
        *(
            {"board": board.name, "note": _note(board.name, game.words("boards", board.count))}
            for board in game.boards
        ),
        *(part for deck in game.decks.values() if deck.cards for part in _deck_parts(game, deck)),
        *(
            {"token": token.name, "note": _note(token.name, game.words("tokens", token.count))}
            for token in game.tokens
        ),
    ]


def _deck_parts(game: Game, deck: Deck) -> Iterator[Part]:
    yield {"deck": deck.id, "note": _note(deck.name, game.words("cards", deck.count))}
    if hand := next((m.hand for m in game.melds.values() if m.deck == deck.id and m.hand), None):
        note = _note(game.words("hand"), game.words("cards", hand))
        yield {"hand": hand, "deck": deck.id, "note": note}


def _note(name: str, number: str) -> Styled:
    return styled(b.plain(name, bold=True) + b.plain(f" · {number}"))
