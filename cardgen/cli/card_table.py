"""A game's cards as a table for the terminal."""

import shutil
import sys
from itertools import accumulate

from cardgen.cli.messages import padded, printable, width_of
from cardgen.model.card import Value
from cardgen.model.english import counted
from cardgen.model.game import Deck, Game

_WIDEST = 40  # A longer value pushes its own row along rather than widening the column.


def card_table(game: Game) -> str:
    """A table for each deck. On a terminal, rows are cut to its width."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
    return "\n\n".join(_deck_table(deck, game, width) for deck in game.decks.values())


def _deck_table(deck: Deck, game: Game, width: int | None) -> str:
    cards = deck.cards
    columns = [
        ("count", [str(card.count) for card in cards]),
        ("name", [card.name for card in cards]),
        ("type", [", ".join(card.types) for card in cards]),
        *((id, [_shown(card.fields.get(id, "")) for card in cards]) for id in game.fields),
        ("text", [card.text.replace("\n", " / ") for card in cards]),
    ]
    numeric = {"count"} | {id for id, f in game.fields.items() if f.kind in ("integer", "number")}
    lined_up = [_column([key, *cells], key in numeric) for key, cells in columns if any(cells)]
    rows = [_cut("  ".join(row).rstrip(), width) for row in zip(*lined_up, strict=True)]
    total = counted(deck.count, "card")
    different = f", {len(cards):,} different" if len(cards) != deck.count else ""
    return "\n".join([printable(f"{deck.name} ({deck.id}): {total}{different}"), *rows])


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
