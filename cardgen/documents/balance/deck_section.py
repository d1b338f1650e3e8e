"""The report's section on a deck: its composition by type and by field."""

from collections.abc import Iterator
from functools import partial

from cardgen.documents.balance import plots
from cardgen.documents.balance.pages import Panel, ReportSection
from cardgen.documents.balance.pen import Pen
from cardgen.documents.balance.plots import Bar
from cardgen.model.card import Field
from cardgen.model.color import readable
from cardgen.model.english import counted
from cardgen.model.game import Deck, Game
from cardgen.rules.card_filter import value_text
from cardgen.rules.composition import copies, select, tally, total
from cardgen.rules.number_format import bin_distributions

_MOST_BARS = 16
_MOST_COLUMNS = 16


def deck_section(game: Game, deck: Deck, pen: Pen) -> ReportSection | None:
    """None for a deck with no types or fields to plot."""
    panels = [*_types(game, deck, pen)]
    for field in game.fields.values():
        panels += _field(game, deck, field, deck_color(deck, pen))
    if not panels:
        return None
    summary = counted(deck.count, "card")
    if len(deck.cards) < deck.count:
        summary += f", {len(deck.cards):,} different"
    return ReportSection("Deck", deck.name, summary, (), panels)


def deck_color(deck: Deck, pen: Pen) -> str:
    return readable(deck.color, pen.ground, 3) if deck.color else pen.accent


def _types(game: Game, deck: Deck, pen: Pen) -> Iterator[Panel]:
    duals = [card for card in deck.cards if len(card.types) > 1]
    rows = []
    for kind, count in tally(game, deck, "type").items():
        look = game.types[str(kind)]
        shared = copies(select(duals, {"type": (kind,)}))
        rows.append(Bar(look.name, count, readable(look.color, pen.ground, 2), look.icon, shared))
    caption = f"Paler: the {copies(duals):,} with several types, counted under each"
    if rows:
        yield _bars("Types", caption if duals else "Cards of each type", rows)


def _field(game: Game, deck: Deck, field: Field, color: str) -> Iterator[Panel]:
    counts = tally(game, deck, field.id)
    if not counts:
        return
    if field.kind == "boolean":
        yes = counts.get(True, 0)
        rows = [Bar("yes", yes, color), Bar("no", deck.count - yes, color)]
        yield _bars(field.name, "Cards with and without it", rows)
    elif field.kind in ("integer", "number"):
        numbers = {value: n for value, n in counts.items() if not isinstance(value, str)}
        whole = total(deck.cards, field.id)
        caption = f"Cards of each value; total {whole:,}, mean {whole / sum(numbers.values()):,.2f}"
        shown = bin_distributions([numbers], _MOST_COLUMNS, gaps=True)
        draw = partial(plots.columns, bands=shown, colors=[color], words=None)
        yield Panel(field.name, caption, draw, 84)
    elif field.kind == "choice" or len(counts) <= min(_MOST_BARS, deck.count / 2):
        rows = [Bar(value_text(value), count, color) for value, count in counts.items()]
        yield _bars(field.name, "Cards of each value", rows)


def _bars(title: str, caption: str, rows: list[Bar]) -> Panel:
    if len(rows) > _MOST_BARS:
        caption = f"Cards of the {_MOST_BARS} commonest, out of {len(rows):,}"
        rows = sorted(rows, key=lambda row: -row.number)[:_MOST_BARS]
    draw = partial(plots.bars, rows=rows, words="{:,}".format)
    return Panel(title, caption, draw, plots.ROW * len(rows))
