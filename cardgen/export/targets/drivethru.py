"""DriveThruCards: one PDF/X-1a a deck, with a back and then a front for every copy."""

import shutil
from pathlib import Path

from cardgen.export.card_sides import distinct_backs
from cardgen.export.file_names import FileNames
from cardgen.export.plan import ExportPlan, ExportRequest, ImageJob
from cardgen.export.shops import (
    Product,
    Shop,
    cards_in,
    checked_sides,
    left_out_advice,
    product_for,
    shape_error,
)
from cardgen.model.diagnostic import warning
from cardgen.model.english import quoted
from cardgen.model.face import Face
from cardgen.model.game import Deck
from cardgen.model.length import INCH
from cardgen.render.cmyk.flatten_transparency import Flattener
from cardgen.render.cmyk.pdf import CmykImage, write_cmyk_pdf
from cardgen.render.cmyk.profile import OutputProfile, read_profile, swop_profile

SHOP = Shop("DriveThruCards", INCH / 8, (Product("US Poker", "poker", (825, 1125)),))
_BLEED = INCH / 8


def plan(request: ExportRequest) -> ExportPlan:
    export, names = ExportPlan(), FileNames()
    profile = read_profile(request.profile) if request.profile else swop_profile()
    for deck in request.decks:
        if deck.shape != "rectangle":
            export.diagnostics.append(shape_error(deck, SHOP))
            continue
        if not product_for(deck, SHOP):
            message = f"{quoted(deck.id)} is {deck.size}, which {SHOP.name} may not print"
            hint = "find that size on the shop's site before you upload, or use size: poker"
            place = deck.spans.get("size", deck.span)
            export.diagnostics.append(warning("shop-size", message, place, hint))
        _add_deck(request, deck, names.new(deck.id, "deck"), profile, export)
    export.advice += [
        "At drivethrucards.com, upload each PDF as the print file of one deck, and order a proof.",
        "The files are PDF/X-1a:2003, within 240% ink. No commercial preflight has checked them.",
        *left_out_advice(request),
    ]
    return export


def _add_deck(
    request: ExportRequest, deck: Deck, stem: str, profile: OutputProfile, export: ExportPlan
) -> None:
    sides, flattener = checked_sides(request, deck, SHOP, export), Flattener(_BLEED)
    backs = {back: flattener.flat(back) for back in distinct_backs(sides)}
    pages: list[Face] = []
    for card, front, back in sides:
        pages += [backs[back], flattener.flat(front)] * card.count
    specs, title = flattener.specs(), f"{request.game.title}: {deck.name}"
    for digest, spec in specs.items():
        export.image_jobs.append(ImageJob(spec, (f"{stem}/{digest}",), profile.table))

    def write(folder: Path) -> None:
        pictures = {name: CmykImage(folder / stem / name, s.pixels) for name, s in specs.items()}
        path = folder / f"{stem}.pdf"
        write_cmyk_pdf(path, title, request.credits, pages, _BLEED, pictures, profile)
        if pictures:
            shutil.rmtree(folder / stem)

    export.steps.append(write)
    export.contents.append(f"{stem}.pdf: {cards_in(deck)} on {len(pages):,} pages")
