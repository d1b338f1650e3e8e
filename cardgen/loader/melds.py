"""Build melds and contests from their records, checked against the decks that they draw on."""

from collections.abc import Mapping

from cardgen.model.card import Field
from cardgen.model.diagnostic import Span
from cardgen.model.english import counted, quoted, titled
from cardgen.model.game import Deck
from cardgen.model.meld import Contest, Meld, Range, Score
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
    if hand and deck.valid and hand > deck.count:
        held = f"the deck {quoted(deck.id)} has {counted(deck.count, 'card')}"
        message = f"{quoted(id)} has a hand of {hand:,}, but {held}"
        report.error("bad-value", message, values.spans["hand"], "add cards, or deal fewer")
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
    return Meld(
        **{key: values[key] for key in ("where", "same", "run", "wild", "redraw") if key in values},
        id=id,
        name=values.get("name") or titled(id),
        deck=deck.id,
        hand=hand,
        size=Range(size.min or 1, size.max, size.span),
        slots=dict(values.get("slots", {})),
        score=Score(score.get("sum"), dict(score.get("by_size", {}))) if score else None,
        expect=dict(values.get("expect", {})),
        same_is_boolean=values.get("same") in fields and fields[values["same"]].kind == "boolean",
        span=span,
        spans=values.spans,
    )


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
