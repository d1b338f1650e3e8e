"""The schema of `chances`, and building each against the deck that it draws on."""

from collections.abc import Mapping

from cardgen.loader.meld_schema import CHANCE, deck_key, expectation_schema
from cardgen.loader.vocabulary import Vocabulary
from cardgen.model import limits
from cardgen.model.chance import Chance, Mulligan
from cardgen.model.diagnostic import Span, warning
from cardgen.model.english import counted, quoted, titled
from cardgen.model.game import Deck
from cardgen.model.meld import Expectation
from cardgen.parsing.nodes import Node
from cardgen.parsing.scalars import TEXT, integer
from cardgen.parsing.schema import ErrorLog, Key, Record, Schema, list_of, record, then


def chance_schema(vocabulary: Vocabulary) -> Schema[Record]:
    def some(lines: list[Expectation], node: Node) -> tuple[Expectation, ...]:
        if not lines:
            raise ValueError("asks for nothing", "add a line such as {where: {…}, count: {min: 1}}")
        return tuple(lines)

    lines = then(list_of(expectation_schema(vocabulary), lone=True), some)
    mulligan = {
        "unless": Key(lines, "What a hand must hold to be kept.", required=True),
        "times": Key(integer(0, limits.MULLIGANS), "How often at most: 1 if not given."),
    }
    guards = {"chance": Key(CHANCE, "How often it holds, after the last turn.")}
    return record(
        {
            "name": Key(TEXT, "Its name as printed."),
            "deck": deck_key(vocabulary),
            "hand": Key(integer(0, limits.COPIES), "How many cards are dealt.", required=True),
            "draws": Key(integer(0, limits.COPIES), "Cards drawn each turn: 1 if not given."),
            "turns": Key(integer(0, limits.TURNS), "How many turns follow the deal."),
            "holds": Key(lines, "What the cards seen must meet, as in expect.", required=True),
            "mulligan": Key(record(mulligan), "When a hand is shuffled back and dealt again."),
            "expect": Key(record(guards), "A balance guard, which fails the check when broken."),
        }
    )


def make_chance(
    id: str, values: Record, span: Span, decks: Mapping[str, Deck], report: ErrorLog
) -> Chance | None:
    """Build a chance, or return None if it or its deck has an error."""
    deck = decks.get(values.get("deck") or next(iter(decks), ""))
    if not decks:
        message = f"{quoted(id)} has no deck to draw from"
        report.error("missing-key", message, span, 'add "decks" to the game')
    if deck is None or not deck.valid or not values.valid:
        return None
    chance = Chance(
        **{key: values[key] for key in ("hand", "holds", "draws", "turns") if key in values},
        id=id,
        name=values.get("name") or titled(id),
        deck=deck.id,
        mulligan=Mulligan(**values["mulligan"]) if "mulligan" in values else None,
        expect=dict(values.get("expect", {})),
        span=span,
    )
    if values.get("draws") and "turns" not in values:
        message = f'{quoted(id)} has "draws" but no "turns", so it draws nothing'
        report.add(warning("missing-key", message, values.key_spans["draws"], "add turns: N"))
    if chance.seen > deck.count:
        held = f"the deck {quoted(deck.id)} has {counted(deck.count, 'card')}"
        message = f"{quoted(id)} takes {counted(chance.seen, 'card')}, but {held}"
        place = values.spans["hand" if chance.hand > deck.count else "turns"]
        report.error("bad-value", message, place, "add cards, or take fewer")
        return None
    return chance
