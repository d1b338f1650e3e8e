"""The game file's `box` key: its schema, and the box that it makes for the game's cards."""

from collections.abc import Collection
from typing import Any

from cardgen.loader.art_schema import ART, art_fields
from cardgen.model import limits
from cardgen.model.box import Box
from cardgen.model.english import counted
from cardgen.model.game import Deck
from cardgen.model.length import MM, Size
from cardgen.model.print_settings import length_parser
from cardgen.model.words import Words
from cardgen.parsing.nodes import ScalarNode
from cardgen.parsing.scalars import BOOLEAN, COLOR, NAME, TEXT, parsed
from cardgen.parsing.schema import ErrorLog, Key, Record, either, record

_THICKNESS = parsed(
    "a length", length_parser(0.05 * MM, 5 * MM), {"type": "string", "examples": ["0.32mm"]}
)
_KEYS = {
    "card_thickness": Key(_THICKNESS, "Of one card without its sleeve: 0.32mm if not given."),
    "sleeves": Key(BOOLEAN, "Whether the cards are in sleeves."),
    "text": Key(TEXT, "A few sentences for its back."),
    "icon": Key(TEXT, "Its emblem, in place of the theme's."),
    "color": Key(COLOR, "Its colour, in place of the palette's accent."),
    "art": Key(ART, "A picture for its front: its path, or a table that crops it."),
    "name": Key(NAME, "What the rulebook's list of components calls it."),
}
BOX_KEY = Key(
    either(record(_KEYS), ScalarNode, BOOLEAN), "A tuck box for the cards: true, or keys."
)


def make_box(game: Record, decks: Collection[Deck], words: Words, report: ErrorLog) -> Box | None:
    given = game.get("box")
    if given is None or given is False:
        return None
    span, cards = game.key_spans["box"], sum(deck.count for deck in decks)
    if not cards:
        if all(deck.valid for deck in decks):  # Or else the cause is reported already.
            message = "a box takes its size from its cards, but the game has no cards"
            report.error("bad-value", message, span, 'add a card to a deck, or remove "box"')
        return None
    sizes = [deck.size for deck in decks if deck.cards]
    card_size = Size(max(map(min, sizes)), max(map(max, sizes)))
    keys, spans = ({}, {}) if given is True else (given, given.spans)
    named: dict[str, Any] = {"name": words("tuck_box"), **keys} | art_fields(keys.get("art"))
    box = Box(cards, card_size, **named, span=span, spans=spans)
    if box.size.depth > limits.BOX_DEPTH_MM * MM:
        what = f"a box for {counted(cards, 'card')} would be {box.size.depth / MM:,.0f} mm deep"
        hint = 'check "card_thickness", or remove "box" and keep the cards in a bought one'
        report.add(limits.past_limit(what, f"{limits.BOX_DEPTH_MM} mm", span, hint))
        return None
    return box
