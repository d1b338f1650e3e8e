"""Compare a field's values across a change of its kind.

One word typed among a column's numbers makes it a column of text, but "1" still means 1.
"""

from dataclasses import replace

from cardgen.cardlists.cell_values import decimal_mark, normalise, number
from cardgen.model.card import Card, FieldKind, Value
from cardgen.model.game import Game

_WORDS = ("text", "choice")


def with_kinds_of(game: Game, other: Game) -> Game:
    """The game, with text read as numbers or booleans in the fields where `other` has those."""
    kinds = {
        id: theirs.kind
        for id, theirs in other.fields.items()
        if id in game.fields and game.fields[id].kind in _WORDS and theirs.kind not in _WORDS
    }
    if not kinds:
        return game
    marks = {id: decimal_mark({str(c.fields.get(id, "")) for c in game.cards()}) for id in kinds}

    def converted(card: Card) -> Card:
        values = {
            id: _value(str(value), kinds[id], marks[id]) if id in kinds else value
            for id, value in card.fields.items()
        }
        fields = {id: value for id, value in values.items() if value != ""}
        return replace(card, fields=fields, back=card.back and converted(card.back))

    decks = {id: replace(d, cards=tuple(map(converted, d.cards))) for id, d in game.decks.items()}
    return replace(game, decks=decks)


def changed_kinds(old: Game, new: Game) -> dict[str, tuple[FieldKind, FieldKind]]:
    """The old and new kind of each field that went from text to another kind, or to text."""
    kinds = {id: (old.fields[id].kind, f.kind) for id, f in new.fields.items() if id in old.fields}
    return {id: pair for id, pair in kinds.items() if pair[0] != pair[1] and "text" in pair}


def _value(text: str, kind: FieldKind, mark: str | None) -> Value:
    plain = normalise(text, kind, mark)
    if kind == "boolean":
        return {"true": True, "false": False}.get(plain, plain)
    if number(plain, ".") != plain:
        return plain
    return float(plain) if "." in plain else int(plain)
