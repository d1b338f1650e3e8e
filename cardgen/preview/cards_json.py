"""A snapshot's cards and tokens as the page lists them, without their pictures."""

from cardgen.model.card import Card
from cardgen.model.english import counted
from cardgen.model.game import Game, Token
from cardgen.preview.deal_hand import deals
from cardgen.preview.diagnostics_json import place_of
from cardgen.preview.image_cache import MARGIN
from cardgen.preview.snapshot import Snapshot
from cardgen.rules.card_filter import value_text
from cardgen.text.markup import plain_text


def cards_json(snapshot: Snapshot) -> dict[str, object]:
    game, edits = snapshot.game, snapshot.edits
    used = {kind for card in game.cards() for kind in card.types}
    groups: list[dict[str, object]] = [
        {
            "id": deck.id,
            "name": deck.name,
            "note": f"{counted(deck.count, 'card')} · {deck.size}",
            "size": deck.size.turned() if snapshot.sideways.get(deck.id) else deck.size,
        }
        for deck in game.decks.values()
    ]
    if game.tokens:
        note = counted(sum(token.count for token in game.tokens), "token")
        groups.append({"id": None, "name": "Tokens", "note": note, "size": (1, 1)})
    pieces = []
    for key, piece in zip(snapshot.keys, snapshot.pieces, strict=True):
        entry = _card(piece, game) if isinstance(piece, Card) else _token(piece)
        entry |= {"key": key, "name": piece.name, "count": piece.count}
        entry["place"] = place_of(piece.span, game.folder.root)
        if edit := edits.marked.get(key):
            entry |= {"mark": edit.kind, "edits": edit.values}
        pieces.append(entry)
    return {
        "snapshot": snapshot.number,
        "title": game.title,
        "margin": MARGIN,
        "groups": groups,
        "types": [{"id": t.id, "name": t.name} for t in game.types.values() if t.id in used],
        "pieces": pieces,
        "edited": edits.time,
        "removed": edits.removed,
        "deals": deals(game),
    }


def _card(card: Card, game: Game) -> dict[str, object]:
    facts = [
        ("Type", ", ".join(game.types[kind].name for kind in card.types if kind in game.types)),
        *(
            (f.name, value_text(card.fields[id]))
            for id, f in game.fields.items()
            if id in card.fields
        ),
        ("Text", card.text and plain_text(card.text)),
        ("Flavor", card.flavor and plain_text(card.flavor)),
        ("Back", card.back and plain_text(f"{card.back.name}\n{card.back.text}").strip()),
        ("Icon", card.icon),
        ("Art", card.art),
    ]
    return {"group": card.deck, "types": card.types, "facts": [fact for fact in facts if fact[1]]}


def _token(token: Token) -> dict[str, object]:
    facts = [("Text", token.text), ("Icon", token.icon), ("Art", token.art)]
    shown = [fact for fact in facts if fact[1]]
    return {"group": None, "types": (), "facts": shown, "shape": token.shape}
