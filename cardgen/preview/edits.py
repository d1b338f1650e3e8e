"""Which components a save changed."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from datetime import datetime
from typing import NamedTuple

from cardgen.model.card import Card
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import Component, Game
from cardgen.preview.components import keyed_components
from cardgen.rules.diff.match_cards import differences, match_cards
from cardgen.rules.diff.settings import component_keys


class Edit(NamedTuple):
    kind: str  # "new", "renamed", "changed", or "redrawn" if only its faces changed.
    values: Mapping[str, tuple[object, object]]  # By key, the old and the new.


@frozen_dataclass
class Edits:
    before: Game | None = None
    time: str = field(default_factory=lambda: f"{datetime.now():%H:%M:%S}")
    marked: Mapping[str, Edit] = field(default_factory=dict)  # By the key of a component.
    removed: tuple[str, ...] = ()


def find_edits(old: Game, new: Game) -> Edits:
    before, after = keyed_components(old), keyed_components(new)
    # Pairing is slow for a large deck, and nearly all of one is as it was.
    gone = [component for key, component in before.items() if after.get(key) != component]
    fresh = {key: component for key, component in after.items() if before.get(key) != component}
    pairs, removed, added = match_cards(_cards(gone), _cards(fresh.values()))
    found = {(card.name, card.span): Edit("new", {}) for card in added}
    for was, now in pairs:
        if was.name != now.name:
            found[now.name, now.span] = Edit("renamed", {"name": (was.name, now.name)})
        elif values := differences(was, now):
            found[now.name, now.span] = Edit("changed", values)
    marked = {}
    lost = [c for key, c in before.items() if not isinstance(c, Card) and key not in after]
    for key, component in fresh.items():
        if isinstance(component, Card):
            if edit := found.get((component.name, component.span)):
                marked[key] = edit
        elif key in before:
            marked[key] = _field_edit(before[key], component)
        elif alike := [c for c in lost if _is_renamed(c, component)]:
            lost.remove(alike[0])
            marked[key] = Edit("renamed", {"name": (alike[0].name, component.name)})
        else:
            marked[key] = Edit("new", {})
    return Edits(old, marked=marked, removed=(*(c.name for c in removed), *(c.name for c in lost)))


def _cards(components: Iterable[Component]) -> list[Card]:
    return [component for component in components if isinstance(component, Card)]


def _is_renamed(old: Component, new: Component) -> bool:
    return old.kind == new.kind and _field_edit(old, new).values.keys() == {"name"}


def _field_edit(old: Component, new: Component) -> Edit:
    """The edit to a component outside the decks."""
    was, now = component_keys(old), component_keys(new)
    pairs = {key: (was.get(key), now.get(key)) for key in was | now}
    return Edit("changed", {key: pair for key, pair in pairs.items() if pair[0] != pair[1]})
