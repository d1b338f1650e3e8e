"""A snapshot's components as the page lists them, without their pictures."""

from cardgen.layout.search_text import field_terms
from cardgen.model.board import Board
from cardgen.model.card import Card
from cardgen.model.english import counted
from cardgen.model.game import Component, ComponentGroup, Game
from cardgen.preview.components import group_key
from cardgen.preview.deal_hand import deals
from cardgen.preview.diagnostics_json import place_of
from cardgen.preview.image_cache import MARGIN
from cardgen.preview.snapshot import Snapshot
from cardgen.rules.card_filter import value_text
from cardgen.text.markup import plain_text


def cards_json(snapshot: Snapshot) -> dict[str, object]:
    game, edits = snapshot.game, snapshot.edits
    used = {kind for card in game.cards() for kind in card.types}
    groups = game.component_groups()
    grouped = ((group, component) for group in groups for component in group.components)
    entries = []
    for key, (group, component) in zip(snapshot.keys, grouped, strict=True):
        entry = {"key": key, "group": group_key(group), **_details(component, game)}
        entry |= {"name": component.name, "count": component.count}
        entry["two_sided"] = component.two_sided
        if group.deck and group.deck.shape != "rectangle":
            entry["shape"] = group.deck.shape
            if snapshot.sideways.get(group.deck.id):
                entry["turned"] = True
        entry["place"] = place_of(component.span, game.folder.root)
        if edit := edits.marked.get(key):
            entry |= {"mark": edit.kind, "edits": edit.values}
        entries.append(entry)
    return {
        "snapshot": snapshot.number,
        "title": game.title,
        "margin": MARGIN,
        "groups": [_group(group, snapshot) for group in groups],
        "types": [{"id": t.id, "name": t.name} for t in game.types.values() if t.id in used],
        "components": entries,
        "edited": edits.time,
        "removed": edits.removed,
        "deals": deals(game),
    }


def _group(group: ComponentGroup, snapshot: Snapshot) -> dict[str, object]:
    note = counted(sum(component.count for component in group.components), group.kind)
    entry = {"id": group_key(group), "kind": group.kind, "name": group.name}
    if not (deck := group.deck):
        # Boards are shown in boxes as wide as the widest of them. Tokens are shown in squares.
        aspects = [c.size.width / c.size.height for c in group.components if isinstance(c, Board)]
        return {**entry, "note": note, "size": (min(max([1, *aspects]), 2), 1)}
    size = deck.size.turned() if snapshot.sideways.get(deck.id) else deck.size
    return {**entry, "note": f"{note} · {deck.size}", "size": size}


def _details(component: Component, game: Game) -> dict[str, object]:
    """What the page filters by, and the facts that it lists beside a close-up."""
    entry: dict[str, object]
    if isinstance(component, Card):
        entry = {"types": component.types, "fields": field_terms(component, game)}
        facts = _card_facts(component, game)
    else:
        entry = {"types": (), "fields": (), "shape": component.shape}
        facts = [("Text", component.text)]
    facts += [("Icon", component.icon), ("Art", component.art)]
    return entry | {"facts": [fact for fact in facts if fact[1]]}


def _card_facts(card: Card, game: Game) -> list[tuple[str, str | None]]:
    fields = [field for field in game.fields.values() if field.id in card.fields]
    return [
        ("Type", ", ".join(game.types[kind].name for kind in card.types if kind in game.types)),
        *((field.name, value_text(card.fields[field.id])) for field in fields),
        ("Text", card.text and plain_text(card.text)),
        ("Flavor", card.flavor and plain_text(card.flavor)),
        ("Back", plain_text(f"{card.back.name}\n{card.back.text}").strip() if card.back else ""),
    ]
