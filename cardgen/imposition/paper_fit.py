"""Check that cards and tokens fit the paper, and that backs stay in the printable area."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from cardgen.imposition.box_sheets import box_pieces, least_paper
from cardgen.imposition.card_sheets import SheetPair
from cardgen.imposition.grid import GUTTER, best_grid
from cardgen.imposition.piece_packing import Piece
from cardgen.imposition.piece_sheets import fits_paper
from cardgen.imposition.sheet import UNPRINTABLE, printable_area
from cardgen.imposition.token_sheets import token_fits
from cardgen.model.box import Box
from cardgen.model.diagnostic import Diagnostic, error, warning
from cardgen.model.english import quoted
from cardgen.model.game import Deck, Game, Token
from cardgen.model.length import MM, PAPERS, Size
from cardgen.model.print_settings import PrintSettings

_CUT_MARGIN = 12 * MM  # Enough paper around a token or a tile for its bleed and the margins.


def paper_name(paper: Size) -> str:
    return next((name.title() for name, size in PAPERS.items() if size.matches(paper)), str(paper))


def non_card_settings(game: Game, printing: PrintSettings) -> PrintSettings:
    """Paper of a card's own size is for cards. Tokens and the rulebook keep the usual paper."""
    sizes = [size for deck in game.decks.values() for size in (deck.size, deck.size.turned())]
    papers = (printing.paper, game.printing.paper, PrintSettings().paper)
    paper = next((p for p in papers if not any(p.matches(size) for size in sizes)), printing.paper)
    return replace(printing, paper=paper)


def deck_misfits(decks: Iterable[Deck], printing: PrintSettings) -> list[Diagnostic]:
    return [_deck_misfit(deck, printing) for deck in decks if not _deck_fits(deck, printing)]


def token_misfits(tokens: Iterable[Token], printing: PrintSettings) -> list[Diagnostic]:
    return [_token_misfit(token, printing) for token in tokens if not _token_fits(token, printing)]


def box_misfits(box: Box | None, printing: PrintSettings) -> list[Diagnostic]:
    if not box or box_pieces(box.size, printing.paper):
        return []
    paper = paper_name(printing.paper)
    message = f"the box of {box.size} doesn't fit on {paper} paper, even in two parts"
    hint = _paper_hint(printing, lambda p: box_pieces(box.size, p.paper), least_paper(box.size), 0)
    hint += " with --only box, and build the other parts with --only too"
    return [error("too-large", message, box.span, hint)]


def offset_problems(sheets: Iterable[SheetPair], printing: PrintSettings) -> list[Diagnostic]:
    layouts = {sheet.back.layout for sheet in sheets if sheet.back}
    # A card alone on its page has no guides or margins, and is for a printer that reaches the edge.
    guided = (layout for layout in layouts if layout.guides or layout.margins)
    if all(printable_area(each.page).holds(slot.trim) for each in guided for slot in each.slots):
        return []
    message = (
        f"the offset moves backs into the outer {UNPRINTABLE / MM:g} mm of "
        f"{paper_name(printing.paper)} paper, which most printers can't reach"
    )
    hint = "an edge of some backs may stay white; --bleed 2mm fits fewer cards, and sheets room"
    return [warning("out-of-reach", message, None, hint)]


def mixed_turns(sheets: Iterable[SheetPair], printing: PrintSettings) -> list[Diagnostic]:
    pages = {sheet.back.layout.page for sheet in sheets if sheet.back}
    if not any(printing.offset) or len({page.width > page.height for page in pages}) < 2:
        return []
    message = "some pages are upright and some sideways, and one offset suits only one kind"
    hint = "print each size of card with --deck, and with an offset measured for its kind of page"
    return [warning("bad-options", message, None, hint)]


def _deck_misfit(deck: Deck, printing: PrintSettings) -> Diagnostic:
    folded = printing.backs == "fold"
    width, height = (side + 2 * printing.bleed for side in deck.size)
    needed = Size(2 * (width + GUTTER) if folded else width, height)
    extras = ""
    if folded:
        extras = ", with their backs beside them,"
    elif printing.bleed:
        extras = ", with their bleed,"
    message = (
        f"the {deck.size} cards of {quoted(deck.name)}{extras} don't fit inside the "
        f"{UNPRINTABLE / MM:g} mm margins of {paper_name(printing.paper)} paper"
    )
    is_cut = deck.shape != "rectangle"
    margin = _CUT_MARGIN + printing.bleed if is_cut else UNPRINTABLE
    hint = _paper_hint(printing, partial(_deck_fits, deck), needed, margin)
    if not (folded or is_cut) and max(printing.paper) < max(deck.size) + 4 * UNPRINTABLE:
        own = "x".join(f"{side / MM:.4g}" for side in deck.size)
        hint += f", or --paper {own}mm for one card a page, which grows by any bleed"
    return error("too-large", message, deck.spans.get("size", deck.span), hint)


def _token_misfit(token: Token, printing: PrintSettings) -> Diagnostic:
    folded = printing.backs == "fold" and token.two_sided
    width, height = token.size, token.height or token.size
    needed = Size(2 * (width + GUTTER + printing.bleed) if folded else width, height)
    subject = f"the token {quoted(token.name)}{', with its back beside it,' * folded}"
    message = f"{subject} doesn't fit on {paper_name(printing.paper)} paper"
    hint = _paper_hint(printing, partial(_token_fits, token), needed, _CUT_MARGIN + printing.bleed)
    return error("too-large", message, token.spans.get("size", token.span), hint)


def _deck_fits(deck: Deck, printing: PrintSettings) -> bool:
    if deck.shape == "rectangle":
        return best_grid(deck.size, printing) is not None
    return fits_paper(Piece(deck.shape, deck.size), printing)


def _token_fits(token: Token, printing: PrintSettings) -> bool:
    if token.two_sided and printing.backs != "none":
        return fits_paper(Piece(token.shape, token.face_size), printing)
    return token_fits(Size(token.size, token.height or token.size), printing)


def _paper_hint(
    printing: PrintSettings, fits: Callable[[PrintSettings], object], needed: Size, margin: float
) -> str:
    own = "x".join(str(math.ceil((side + 2 * margin) / MM)) for side in needed) + "mm"
    name = next((name for name, size in PAPERS.items() if fits(replace(printing, paper=size))), own)
    return f"use --paper {name}"
