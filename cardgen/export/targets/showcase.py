"""A fanned hand of each deck with its backs, on a clear ground, for a web page or a sell sheet."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path

from cardgen.export.fanned_hand import fanned_hand
from cardgen.export.file_names import FileNames
from cardgen.export.plan import ExportPlan, ExportRequest
from cardgen.layout.rotation import upright
from cardgen.model import limits
from cardgen.model.card import Card
from cardgen.model.english import counted
from cardgen.model.face import Face

_HAND = 5
_BACKS = 2


def plan(request: ExportRequest) -> ExportPlan:
    export, names, builder = ExportPlan(), FileNames(), request.face_builder
    if len(request.cards) > limits.SHOWCASE_CARDS:
        what, most = f"--card names {len(request.cards)} cards", limits.SHOWCASE_CARDS
        export.diagnostics.append(limits.past_limit(what, f"{most} in a hand", None, "name fewer"))
    samples = {deck.id: _sample(deck.cards) for deck in request.decks}
    for id, cards in ({"hand": list(request.cards)} if request.cards else samples).items():
        backs = list(dict.fromkeys(map(builder.back, cards)))
        faces = [*(backs * _BACKS)[:_BACKS], *map(builder.front, cards)]
        name = f"{names.new(id, 'deck')}.png"
        export.steps.append(partial(_write, list(map(upright, faces)), name))
        export.contents.append(f"{name}: {counted(len(cards), 'card')} and {_BACKS} backs")
    export.advice.append("To choose the cards of a hand, name each with --card.")
    return export


def _sample(cards: Sequence[Card]) -> list[Card]:
    """A hand that shows the deck's variety: its types take turns, and each gives its next card."""
    by_type: dict[tuple[str, ...], list[Card]] = {}
    for card in cards:
        by_type.setdefault(card.types[:1], []).append(card)
    return [card for turn in zip_longest(*by_type.values()) for card in turn if card][:_HAND]


def _write(faces: Sequence[Face], name: str, folder: Path) -> None:
    fanned_hand(faces).save(folder / name)
