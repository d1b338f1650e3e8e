"""A game's cards and tokens, which the preview shows alike as pieces."""

from collections import Counter

from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.card import Card
from cardgen.model.face import Face
from cardgen.model.game import Game, Token


def pieces_of(game: Game) -> dict[str, Card | Token]:
    """Its cards and then its tokens, under keys that stay the same from save to save."""
    seen = Counter[str]()
    pieces: dict[str, Card | Token] = {}
    everything: list[Card | Token] = [*game.cards(), *game.tokens]
    for piece in everything:
        name = f"{piece.deck if isinstance(piece, Card) else ''}\n{piece.name}"
        seen[name] += 1
        pieces[f"{name}\n{seen[name]}"] = piece
    return pieces


def faces_of(piece: Card | Token, face_builder: FaceBuilder) -> tuple[Face, Face]:
    """Its front and its back. A token is alike on both sides."""
    if isinstance(piece, Token):
        return face_builder.token(piece), face_builder.token(piece)
    return face_builder.front(piece), face_builder.back(piece)


def art_owners(game: Game) -> list[Card | Token]:
    """All that may name a picture: its cards, their backs and its tokens."""
    backs = [card.back for card in game.cards()] + [deck.back for deck in game.decks.values()]
    return [*game.cards(), *filter(None, backs), *game.tokens]
