"""The balance report as a PDF."""

from cardgen.documents.balance.deck_section import deck_section
from cardgen.documents.balance.odds_sections import contest_section, meld_section
from cardgen.documents.balance.pages import ReportSection, lay_out
from cardgen.documents.balance.pen import Pen
from cardgen.documents.balance.summary import summary_section
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.english import counted
from cardgen.model.game import Game
from cardgen.model.length import PAPERS
from cardgen.render.canvas import pages_pdf
from cardgen.rules.odds.game_odds import Odds


def balance_report(game: Game, odds: Odds) -> bytes:
    """On A4 for a game that prints on A4 or A3, and otherwise on Letter."""
    metric = any(game.printing.paper.matches(PAPERS[name]) for name in ("a4", "a3"))
    size = PAPERS["a4" if metric else "letter"]
    pen = Pen(FaceBuilder(game))
    melds = {meld.id: meld for meld in odds.melds}
    sections = [
        *([summary_section(game, odds)] if melds else []),
        *filter(None, (deck_section(game, deck, pen) for deck in game.decks.values())),
        *(meld_section(game, meld, pen) for meld in odds.melds),
        *(contest_section(game, contest, melds, pen) for contest in odds.contests),
    ]
    if not melds:
        cards = counted(sum(deck.count for deck in game.decks.values()), "card")
        note = 'Give the game a meld with a "hand", and its chances will be plotted here.'
        sections.append(ReportSection("Melds", "No odds to plot", f"{cards} in all", (), (), note))
    return pages_pdf(f"{game.title}: balance report", size, lay_out(game, pen, sections, size))
