"""Advise on a bare list whose text overflows or prints tiny. Each remedy is laid out first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.cardlists.synonyms import fold
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.card import Card
from cardgen.model.diagnostic import Diagnostic, note
from cardgen.model.english import quoted
from cardgen.model.face import TextRun, leaves
from cardgen.model.game import Game
from cardgen.model.length import parse_size

_LEGIBLE = 6  # Points.
_LONG = 250  # Cards with fewer characters aren't looked at.
_TINY_LETTERS = 100  # Fewer than this in small type are labels and small print.
_LARGER_SIZES = ("tarot", "3.5x5in", "4x6in", "5x7in")
_COLUMNS_TRIED = 2


def cramped_text_advice(game: Game, builder: FaceBuilder) -> Iterator[Diagnostic]:
    """One note for the whole list, with the card size or the column that would mend it."""
    cards = [card for card in game.cards() if _letters(card) > _LONG and _is_tiny(builder, card)]
    if not cards:
        return
    cards.sort(key=_letters, reverse=True)  # So that a remedy that fails does so at once.
    ways = []
    if size := _size_that_fits(game, cards):
        ways.append(f"--card-size {size}")
    if id := _field_to_spare(game, builder, cards):
        ways.append(f"--column {id}=none to leave off {quoted(game.fields[id].name)}")
    hint = "shorten the text, or split it over two cards"
    if ways:
        hint = f"all fits at {_LEGIBLE} pt or more with {', or with '.join(ways)}"
    others = f" and {len(cards) - 1:,} more have" if cards[1:] else " has"
    message = f"{quoted(cards[0].name)}{others} so much text that it prints under {_LEGIBLE} pt"
    yield note("text-overflow", message, cards[0].span, hint)


def _letters(card: Card) -> int:
    fields = sum(len(value) for value in card.fields.values() if isinstance(value, str))
    return len(card.name) + len(card.text) + len(card.flavor) + fields


def _is_tiny(builder: FaceBuilder, card: Card) -> bool:
    runs = (leaf for leaf in leaves(builder.front(card).parts) if isinstance(leaf, TextRun))
    return sum(len(run.text) for run in runs if run.size < _LEGIBLE) > _TINY_LETTERS


def _fits(game: Game, cards: Sequence[Card]) -> bool:
    builder = FaceBuilder(game)
    if any(_is_tiny(builder, card) for card in cards):
        return False
    return not any(problem.code == "text-overflow" for problem in builder.diagnostics)


def _size_that_fits(game: Game, cards: Sequence[Card]) -> str | None:
    now = game.decks[cards[0].deck].size
    for name in _LARGER_SIZES:
        size = parse_size(name)
        decks = {id: replace(deck, size=size) for id, deck in game.decks.items()}
        is_larger = size.width * size.height > now.width * now.height
        if is_larger and _fits(replace(game, decks=decks), cards):
            return name
    return None


def _field_to_spare(game: Game, builder: FaceBuilder, cards: Sequence[Card]) -> str | None:
    """A long field without which the cards fit. The list's longest is its rules, and stays."""
    totals: Counter[str] = Counter()
    for card in game.cards():
        totals["text"] += len(card.text)
        totals.update({id: len(str(value)) for id, value in card.fields.items()})
    kept = builder.hidden_fields(game.decks[cards[0].deck]) | {totals.most_common(1)[0][0]}
    # The option finds a column by its heading, which an id such as "cost" may not be.
    ids = [id for id in cards[0].fields if id not in kept and _is_heading(id, game.fields[id].name)]
    for id in sorted(ids, key=lambda id: -len(str(cards[0].fields[id])))[:_COLUMNS_TRIED]:
        fields = {**game.fields, id: replace(game.fields[id], show="none")}
        if _fits(replace(game, fields=fields), cards):
            return id
    return None


def _is_heading(id: str, heading: str) -> bool:
    return fold(id) == fold(heading)
