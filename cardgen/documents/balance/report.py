"""Put the balance report's sections together, and write them as a PDF."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from cardgen.documents.balance.chance_sections import chance_section, roll_section
from cardgen.documents.balance.deck_section import deck_section
from cardgen.documents.balance.odds_sections import contest_section, meld_section
from cardgen.documents.balance.playtest_sections import playtest_sections
from cardgen.documents.balance.ranking_section import ranking_section
from cardgen.documents.balance.section_blocks import section
from cardgen.documents.balance.summary import summary_section
from cardgen.documents.balance.vary_section import vary_sections
from cardgen.documents.flow.blocks import Block, Figure
from cardgen.documents.flow.document import Document
from cardgen.documents.flow.figure_canvas import FigureCanvas
from cardgen.documents.flow.glyph_check import check_glyphs
from cardgen.documents.flow.sections import section_pages
from cardgen.documents.flow.style import DocumentStyle, style_of
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.color import WHITE, readable
from cardgen.model.diagnostic import InputError, Span
from cardgen.model.english import counted
from cardgen.model.game import Game
from cardgen.model.length import PAPERS, Rect
from cardgen.render.document_pdf import document_pdf
from cardgen.rules.budget import odds_budget
from cardgen.rules.odds.game_odds import Odds
from cardgen.rules.vary_charts import VariedOdds
from cardgen.simulation.results import RunResult


def balance_report(game: Game, odds: Odds, varied: VariedOdds | None = None) -> bytes:
    """The report of a game's decks and odds. Raises InputError."""
    return _report_pdf(game, "balance report", partial(_sections, game, odds, varied))


def playtest_report(game: Game, runs: Mapping[str, RunResult]) -> bytes:
    """The report of some playtest runs, by their labels. Raises InputError."""
    return _report_pdf(game, "playtest report", partial(playtest_sections, runs))


def _report_pdf(
    game: Game, kind: str, make_sections: Callable[[DocumentStyle], Iterator[list[Block]]]
) -> bytes:
    """A report's PDF: on A4 for a game that prints on A4 or A3, and otherwise on Letter.

    Raises InputError for text that can't be printed.
    """
    metric = any(game.printing.paper.matches(PAPERS[name]) for name in ("a4", "a3"))
    size = PAPERS["a4" if metric else "letter"]
    face_builder = FaceBuilder(game)
    style = style_of(game, face_builder, 9.6, "color")
    document = Document(f"{game.title} · {kind.capitalize()}", size, style)
    with odds_budget(game):
        sections = list(filter(None, make_sections(style)))
    sections[0].insert(0, Figure(84, partial(_draw_banner, game, kind)))
    pages = section_pages(sections, document.room, style)
    blocks = (block for part in sections for block in part)
    drawn = (text for page in pages for placed in page for text in placed.fragment.drawn)
    place = partial(_place_of, game)
    if problems := check_glyphs(
        f"the {kind}", blocks, face_builder.fonts, face_builder.symbols, place, drawn
    ):
        raise InputError(*problems)
    document.add_pages(pages)
    content = map(document.content, range(len(pages)))
    return document_pdf(f"{game.title}: {kind}", size, content, document.bookmarks())


def _sections(
    game: Game, odds: Odds, varied: VariedOdds | None, style: DocumentStyle
) -> Iterator[list[Block]]:
    """The report's sections, in order. One that is empty is left out."""
    melds = {meld.id: meld for meld in odds.melds}
    if not odds.is_empty:
        yield summary_section(game, odds)
    if varied:
        yield from vary_sections(varied, style)
    yield from (deck_section(game, deck, style) for deck in game.decks.values())
    yield from (meld_section(game, meld, style) for meld in odds.melds)
    yield from (ranking_section(game, ranking, style) for ranking in odds.rankings)
    yield from (contest_section(game, contest, melds, style) for contest in odds.contests)
    yield from (chance_section(game, chance, style) for chance in odds.chances)
    yield from (roll_section(game, roll, style) for roll in odds.rolls)
    if odds.is_empty:
        cards = counted(sum(deck.count for deck in game.decks.values()), "card")
        note = 'Give the game a meld with a "hand", a chance or a roll, to have its odds plotted.'
        yield section("No odds to plot", f"{cards} in all", note=note)


def _draw_banner(game: Game, kind: str, canvas: FigureCanvas, box: Rect) -> None:
    style, room = canvas.style, box.width - 110
    background = readable(style.accent, WHITE, 8)
    gold = readable(style.gold, background)
    canvas.box(box, background, 5)
    canvas.icon(game.theme.icon, box.right - 74, box.y + 14, 56, gold)
    canvas.text(kind.upper(), box.x + 20, box.y + 28, style.text("label", 1, gold, bold=True))
    title = canvas.shrunk(game.title, style.text("title", 2.8, WHITE, bold=True), room)
    canvas.text(game.title, box.x + 19, box.y + 61, title, room=room)


def _place_of(game: Game, char: str) -> Span:
    """Where the game most likely gives a character that the report prints."""
    texts = [
        (game.title, game.spans.get("title")),
        *((meld.name, meld.spans.get("name", meld.span)) for meld in game.melds.values()),
        *((ranking.name, ranking.span) for ranking in game.rankings.values()),
        *((contest.name, contest.span) for contest in game.contests.values()),
        *((chance.name, chance.span) for chance in game.chances.values()),
        *((roll.name, roll.span) for roll in game.rolls.values()),
        *((deck.name, deck.spans.get("name", deck.span)) for deck in game.decks.values()),
        *((kind.name, kind.spans.get("name")) for kind in game.types.values()),
        *((field.name, game.spans.get("fields")) for field in game.fields.values()),
        *((f"{card.name}{card.types}{card.fields}", card.span) for card in game.cards()),
    ]
    spans = (span for text, span in texts if span and char in text)
    return next(spans, game.span or Span(str(game.folder.root)))
