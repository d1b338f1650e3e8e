"""A game's cards as a table for the terminal."""

import shutil
import sys
from collections.abc import Sequence
from itertools import accumulate, islice

import click

from cardgen.cli.messages import padded, printable, width_of
from cardgen.model.card import Card, Value
from cardgen.model.english import counted
from cardgen.model.game import Deck, Game

_FIRST_CARDS = 3
_WIDEST = 40  # A longer value pushes its own row along rather than widening the column.


def card_table(game: Game) -> str:
    """A table for each deck. On a terminal, rows are cut to its width."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
    return "\n\n".join(_deck_table(deck, game, width) for deck in game.decks.values())


def show_first_cards(game: Game | None) -> None:
    """On a terminal, show how a bare list's first cards were read, so that a bad guess is seen."""
    if game and game.is_bare_list and sys.stderr.isatty():
        cards = list(islice(game.cards(), _FIRST_CARDS))
        rows = _rows(cards, game, shutil.get_terminal_size().columns)
        click.echo("\n".join(["The list starts with these cards:", *rows, ""]), err=True)


def _deck_table(deck: Deck, game: Game, width: int | None) -> str:
    total = counted(deck.count, "card")
    different = f", {len(deck.cards):,} different" if len(deck.cards) != deck.count else ""
    heading = printable(f"{deck.name} ({deck.id}): {total}{different}")
    return "\n".join([heading, *_rows(deck.cards, game, width)])


def _rows(cards: Sequence[Card], game: Game, width: int | None) -> list[str]:
    columns = [
        ("count", [str(card.count) for card in cards]),
        ("name", [card.name for card in cards]),
        ("type", [", ".join(card.types) for card in cards]),
        *((id, [_shown(card.fields.get(id, "")) for card in cards]) for id in game.fields),
        ("text", [card.text.replace("\n", " / ") for card in cards]),
    ]
    numeric = {"count"} | {id for id, f in game.fields.items() if f.kind in ("integer", "number")}
    lined_up = [_column([key, *cells], key in numeric) for key, cells in columns if any(cells)]
    return [_cut("  ".join(row).rstrip(), width) for row in zip(*lined_up, strict=True)]


def _shown(value: Value) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _column(cells: list[str], right: bool) -> list[str]:
    cells = [printable(cell) for cell in cells]
    width = min(_WIDEST, max(map(width_of, cells)))
    return [padded(cell, width, right) for cell in cells]


def _cut(row: str, width: int | None) -> str:
    if width is None or width_of(row) <= width:
        return row
    fitting = sum(end < width for end in accumulate(map(width_of, row)))
    return row[:fitting] + "…"
