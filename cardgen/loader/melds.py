"""Build melds, rankings and contests from their records, checked against their decks."""

import math
from collections.abc import Mapping
from dataclasses import replace

from cardgen.model import limits
from cardgen.model.card import Field
from cardgen.model.diagnostic import Span
from cardgen.model.english import counted, listed, quoted, titled
from cardgen.model.game import Deck
from cardgen.model.meld import Contest, Meld, Range, Ranking, Score
from cardgen.parsing.schema import ErrorLog, Record


def make_meld(
    id: str,
    values: Record,
    span: Span,
    decks: Mapping[str, Deck],
    fields: Mapping[str, Field],
    report: ErrorLog,
) -> Meld | None:
    """Build a meld, or return None if it has an error."""
    deck = decks.get(values.get("deck") or next(iter(decks), ""))
    if deck is None:
        return None
    errors, hand = report.errors, values.get("hand")
    _check_hand(id, values, deck, report)
    for key in ("redraw", "expect"):
        if values.get(key) and "hand" not in values.spans:
            message = f'{quoted(id)} has {quoted(key)}, so it needs "hand"'
            report.error("missing-key", message, values.key_spans[key], "add hand: N")
    if hand and values.get("redraw", 0) > hand:
        message = f"{quoted(id)} redraws more cards than its hand of {hand}"
        report.error("bad-value", message, values.spans["redraw"], f"make it {hand} or less")
    if not values.valid or report.errors > errors:
        return None
    size, score = values.get("size", Range()), values.get("score")
    same, different = values.get("same", ()), values.get("different", ())
    run = values.get("run")
    run = run if isinstance(run, Mapping) else {"field": run}
    booleans = (key for key in same + different if key in fields and fields[key].kind == "boolean")
    return Meld(
        **{
            key: values[key]
            for key in ("where", "wild", "redraw", "total", "groups")
            if key in values
        },
        id=id,
        name=values.get("name") or titled(id),
        deck=deck.id,
        hand=hand,
        size=Range(size.min or 1, size.max, size.span),
        slots=dict(values.get("slots", {})),
        score=Score(score.get("sum"), dict(score.get("by_size", {}))) if score else None,
        expect=dict(values.get("expect", {})),
        same=same[0] if len(same) == 1 else same or None,
        different=different,
        run=run["field"],
        also=dict(run.get("also", {})),
        wrap=_values_round(fields.get(run["field"]), deck) if run.get("wrap") else None,
        boolean_keys=frozenset(booleans),
        span=span,
        spans=values.spans,
    )


def _check_hand(id: str, values: Record, deck: Deck, report: ErrorLog) -> None:
    if deck.valid and (hand := values.get("hand", 0)) > deck.count:
        held = f"the deck {quoted(deck.id)} has {counted(deck.count, 'card')}"
        message = f"{quoted(id)} has a hand of {hand:,}, but {held}"
        report.error("bad-value", message, values.spans["hand"], "add cards, or deal fewer")


def _values_round(field: Field | None, deck: Deck) -> int | None:
    """How many values a run passes once round: by the field's bounds, or else by the deck's."""
    if field is None:
        return None
    found = [value for card in deck.cards if isinstance(value := card.fields.get(field.id), int)]
    low = min(found, default=0) if field.min is None else math.ceil(field.min)
    high = max(found, default=low) if field.max is None else math.floor(field.max)
    return max(high - low + 1, 1)


def link_groups(melds: Mapping[str, Meld], report: ErrorLog) -> dict[str, Meld]:
    """Give each group its melds. A meld is left out if it or any within it has an error."""
    linked: dict[str, Meld] = {}
    depths: dict[str, int] = {}
    waiting = dict(melds)
    while ready := [m for m in waiting.values() if not any(id in waiting for id in _inner(m))]:
        for meld in ready:
            del waiting[meld.id]
            if not all(id in linked for id in _inner(meld)):
                continue
            depths[meld.id] = max((depths[id] + 1 for id in _inner(meld)), default=0)
            if _groups_fit(meld, linked, depths[meld.id], report):
                groups = (replace(g, melds=tuple(linked[id] for id in g.ids)) for g in meld.groups)
                linked[meld.id] = replace(meld, groups=tuple(groups))
    _report_circles(waiting, report)
    return {id: linked[id] for id in melds if id in linked}


def _inner(meld: Meld) -> list[str]:
    return [id for group in meld.groups for id in group.ids]


def _groups_fit(meld: Meld, melds: Mapping[str, Meld], depth: int, report: ErrorLog) -> bool:
    if depth > limits.GROUP_NESTING:
        what = f"{quoted(meld.id)} has groups within groups {depth} deep"
        hint = "list the smaller melds directly"
        report.add(limits.past_limit(what, str(limits.GROUP_NESTING), meld.spans["groups"], hint))
        return False
    strays = [(g, melds[id]) for g in meld.groups for id in g.ids if melds[id].deck != meld.deck]
    for group, stray in strays:
        _report_other_deck(meld.id, meld.deck, stray, group.span, report)
    return not strays


def _report_other_deck(
    id: str, deck: str, stray: Meld, span: Span | None, report: ErrorLog
) -> None:
    message = f"{quoted(id)} draws on the deck {quoted(deck)}, "
    message += f"but {quoted(stray.id)} draws on {quoted(stray.deck)}"
    report.error("bad-value", message, span, "use melds of one deck")


def _report_circles(melds: Mapping[str, Meld], report: ErrorLog) -> None:
    """Each of these melds has another of them as a group, so following those leads round."""
    seen: set[str] = set()
    for id in melds:
        path = []
        while id not in seen:
            seen.add(id)
            path.append(id)
            id = next(inner for inner in _inner(melds[id]) if inner in melds)
        if id in path:
            circle = [*path[path.index(id) + 1 :], id]
            span = next(group.span for group in melds[id].groups if circle[0] in group.ids)
            through = f", through {listed(map(quoted, circle[:-1]))}" if circle[:-1] else ""
            message = f"the meld {quoted(id)} is a group of itself{through}"
            report.error("bad-value", message, span, "make its groups of smaller melds")


def make_ranking(
    id: str,
    values: Record,
    span: Span,
    melds: Mapping[str, Meld],
    decks: Mapping[str, Deck],
    report: ErrorLog,
) -> Ranking | None:
    """Build a ranking, or return None if it or one of its melds has an error."""
    if not values.valid or not all(meld in melds for meld in values["melds"]):
        return None
    errors, deck = report.errors, melds[values["melds"][0]].deck
    _check_hand(id, values, decks[deck], report)
    for meld in values["melds"]:
        if melds[meld].deck != deck:
            _report_other_deck(id, deck, melds[meld], values.spans["melds"], report)
    if report.errors > errors:
        return None
    name = values.get("name") or titled(id)
    return Ranking(id, name, deck, values["hand"], values["melds"], span, values.spans)


def make_contest(
    id: str, values: Record, span: Span, melds: Mapping[str, Meld], report: ErrorLog
) -> Contest | None:
    """Build a contest, or return None if it or one of its melds has an error."""
    if not values.valid or not all(side in melds for side in values["between"]):
        return None
    between, ties = values["between"], values.get("ties", "none")
    if ties not in ("none", *between):
        message = f"{quoted(ties)} can't win the ties of {quoted(id)}, which it isn't in"
        hint = f"use none, {' or '.join(dict.fromkeys(between))}"
        report.error("bad-value", message, values.spans["ties"], hint)
        return None
    handless = [side for side in between if melds[side].hand is None]
    if handless and values.get("expect"):
        message = f'{quoted(id)} has "expect", so the meld {quoted(handless[0])} needs "hand"'
        report.error("missing-key", message, values.key_spans["expect"], "add hand: N to the meld")
        return None
    return Contest(
        id,
        values.get("name") or titled(id),
        between,
        None if ties == "none" else ties,
        values.get("first_to", 1),
        dict(values.get("expect", {})),
        span,
    )
