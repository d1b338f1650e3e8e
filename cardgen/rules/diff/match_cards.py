"""Pair each card of a new version with the card that it used to be."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from difflib import SequenceMatcher

from cardgen.model.card import Card, Crop

_MOST_COMPARED = 2_500  # Pairs weighed for likeness in one group; beyond it, order decides.


def contents(card: Card) -> dict[str, object]:
    """What a card has besides its name, under the keys of `list --json`. Blanks are left out."""
    columns = card.columns() | {"types": list(card.types)}
    del columns["name"]
    first = {key: columns[key] for key in ("deck", "types", "count")}
    back = card.back and back_contents(card.back)
    keys = first | dict(sorted(card.fields.items())) | columns | {"back": back}
    keys |= crop_keys(card.crop)
    return {k: v for k, v in keys.items() if v is not False and v not in (None, "", [], {})}


def crop_keys(crop: Crop | None) -> dict[str, object]:
    if not crop:
        return {}
    return {"art.focus": [f"{share * 100:g}%" for share in crop.focus], "art.zoom": crop.zoom}


def back_contents(back: Card) -> dict[str, object]:
    """All that a back shows."""
    keys = {"name": back.name, **contents(back)}
    return {k: v for k, v in keys.items() if v != "" and k not in ("deck", "count")}


def differences(old: Card, new: Card) -> dict[str, tuple[object, object]]:
    """By key, the old and new values. A key that one lacks is None there, or false."""
    before, after = contents(old), contents(new)

    def value(key: str, own: dict[str, object], other: dict[str, object]) -> object:
        blank = False if other.get(key) is True else None
        return own.get(key, [] if key == "types" else blank)

    changed = (key for key in before | after if before.get(key) != after.get(key))
    return {key: (value(key, before, after), value(key, after, before)) for key in changed}


def match_cards(
    old: Iterable[Card], new: Iterable[Card]
) -> tuple[list[tuple[Card, Card]], list[Card], list[Card]]:
    """Pairs of old and new in the new order, then the cards removed, then those added."""
    before, after = _merged(old), _merged(new)
    # The surest likeness first: the same card, the same name in its deck, moved, renamed, and
    # last the same name in another deck.
    likenesses: list[Callable[[Card], Hashable]] = [
        lambda card: (card.name, _fingerprint(card)),
        lambda card: (card.name, card.deck),
        lambda card: (card.name, _fingerprint(card, "deck")),
        _fingerprint,
        lambda card: _fingerprint(_nameless(card)),
        lambda card: card.name,
    ]
    pairs: dict[int, tuple[Card, Card]] = {}
    for likeness in likenesses:
        groups: dict[Hashable, tuple[list[int], list[int]]] = {}
        for side, cards in enumerate((before, after)):
            for place, card in cards.items():
                groups.setdefault(likeness(card), ([], []))[side].append(place)
        for olds, news in groups.values():
            for was, now in _closest(olds, news, before, after):
                if was in before and now in after:
                    pairs[now] = before.pop(was), after.pop(now)
    return [pairs[place] for place in sorted(pairs)], list(before.values()), list(after.values())


def _fingerprint(card: Card, without: str = "") -> str:
    return repr([item for item in contents(card).items() if item[0] != without])


def _nameless(card: Card) -> Card:
    """Without its name in the text, where an effect's wording may have put it."""
    return replace(card, text=card.text.replace(card.name, "\0")) if card.effects else card


def _merged(cards: Iterable[Card]) -> dict[int, Card]:
    """A card written twice is the same as one with a count of 2."""
    merged: dict[tuple[str, str], Card] = {}
    for card in cards:
        key = card.name, _fingerprint(card, "count")
        merged[key] = replace(card, count=card.count + merged[key].count) if key in merged else card
    return dict(enumerate(merged.values()))


def _closest(
    olds: list[int], news: list[int], before: dict[int, Card], after: dict[int, Card]
) -> Iterable[tuple[int, int]]:
    if not 1 < len(olds) * len(news) <= _MOST_COMPARED:
        return zip(olds, news, strict=False)

    def distance(pair: tuple[int, int]) -> tuple[int, float]:
        old, new = before[pair[0]], after[pair[1]]
        names = SequenceMatcher(None, old.name[:100], new.name[:100])
        return len(differences(old, new)), -names.ratio()

    return sorted(((was, now) for was in olds for now in news), key=distance)
