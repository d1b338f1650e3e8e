"""An image of each distinct card, back and token, with a manifest."""

import math

from cardgen.export.card_sides import sides_of
from cardgen.export.file_names import FileNames
from cardgen.export.plan import MANIFEST, ExportPlan, ExportRequest, card_entry
from cardgen.layout.rotation import upright
from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic
from cardgen.model.english import counted
from cardgen.model.face import Face
from cardgen.model.length import MM
from cardgen.render.raster import raster_spec


def plan(request: ExportRequest) -> ExportPlan:
    export, folders = ExportPlan(), FileNames("tokens")
    cards, tokens = [], []

    def add_image(face: Face, name: str) -> str:
        return export.add_image(
            raster_spec(upright(face), request.dpi, request.bleed), f"{name}.png"
        )

    def pixels() -> str:
        return "{} × {} px".format(*export.image_jobs[-1].spec.pixels)

    for deck in request.decks:
        folder, names = folders.new(deck.id, "deck"), FileNames("back")
        sides = sides_of(deck, request.face_builder)
        stems = [f"{folder}/{names.new(card.name, 'card')}" for card in deck.cards]
        backs: dict[Face, str] = {}
        for (card, front, back), stem in zip(sides, stems, strict=True):
            if back not in backs:
                # No card's own name has a dot.
                backs[back] = add_image(back, f"{stem}.back" if card.back else f"{folder}/back")
            cards.append(card_entry(card, add_image(front, stem), backs[back]))
        export.contents.append(
            f"{folder}/: {counted(len(sides), 'front')} and {counted(len(backs), 'back')}, "
            f"{pixels()}"
        )
    names = FileNames()
    for token in request.tokens:
        file = add_image(
            request.face_builder.token(token), f"tokens/{names.new(token.name, 'token')}"
        )
        tokens.append({"name": token.name, "count": token.count, "file": file})
    if tokens:
        export.contents.append(f"tokens/: {counted(len(tokens), 'token')}, clear outside the cut")
    settings = {"dpi": request.dpi, "bleed_mm": round(request.bleed / MM, 3)}
    export.add_json(
        MANIFEST, {"title": request.game.title, **settings, "cards": cards, "tokens": tokens}
    )
    export.diagnostics += _too_large(export, request.dpi)
    export.advice.append(f"{MANIFEST} gives each image's name, number of copies and back.")
    return export


def _too_large(export: ExportPlan, dpi: int) -> list[Diagnostic]:
    largest = max((math.prod(image_job.spec.pixels) for image_job in export.image_jobs), default=0)
    if largest <= limits.EXPORT_PIXELS:
        return []
    most = int(dpi * math.sqrt(limits.EXPORT_PIXELS / largest) * 0.999)
    what = f"at {dpi:,} dpi an image has {largest:,} pixels"
    hint = f"use --dpi {most} or less; print needs 300"
    return [limits.past_limit(what, f"{limits.EXPORT_PIXELS:,}", None, hint)]
