"""Which cards and tokens a save changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from cardgen.model.card import Card
from cardgen.model.game import Game, Token
from cardgen.preview.components import pieces_of
from cardgen.rules.diff.match_cards import differences, match_cards

_TOKEN_KEYS = ("count", "shape", "icon", "color", "text", "art")


class Edit(NamedTuple):
    kind: str  # "new", "renamed", "changed", or "redrawn" if only its look changed.
    values: Mapping[str, tuple[object, object]]  # By key, the old and the new.


@dataclass(frozen=True)
class Edits:
    before: Game | None = None
    time: str = field(default_factory=lambda: f"{datetime.now():%H:%M:%S}")
    marked: Mapping[str, Edit] = field(default_factory=dict)  # By the key of a piece.
    removed: tuple[str, ...] = ()


def find_edits(old: Game, new: Game) -> Edits:
    before, after = pieces_of(old), pieces_of(new)
    # Pairing is slow for a large deck, and nearly all of one is as it was.
    gone = [piece for key, piece in before.items() if after.get(key) != piece]
    fresh = {key: piece for key, piece in after.items() if before.get(key) != piece}
    pairs, removed, added = match_cards(_cards(gone), _cards(list(fresh.values())))
    found = {(card.name, card.span): Edit("new", {}) for card in added}
    for was, now in pairs:
        if was.name != now.name:
            found[now.name, now.span] = Edit("renamed", {"name": (was.name, now.name)})
        elif values := differences(was, now):
            found[now.name, now.span] = Edit("changed", values)
    marked = {}
    for key, piece in fresh.items():
        if isinstance(piece, Token):
            marked[key] = _token_edit(before.get(key), piece)
        elif edit := found.get((piece.name, piece.span)):
            marked[key] = edit
    lost = [p.name for key, p in before.items() if isinstance(p, Token) and key not in after]
    names = (*(card.name for card in removed), *lost)
    return Edits(old, marked=marked, removed=names)


def _cards(pieces: Sequence[Card | Token]) -> list[Card]:
    return [piece for piece in pieces if isinstance(piece, Card)]


def _token_edit(old: Card | Token | None, new: Token) -> Edit:
    if old is None:
        return Edit("new", {})
    values = {key: (getattr(old, key), getattr(new, key)) for key in _TOKEN_KEYS}
    return Edit("changed", {key: pair for key, pair in values.items() if pair[0] != pair[1]})
