"""An image of each distinct face of each component, with a manifest."""

import math
from typing import get_args

from cardgen.export.card_sides import sides_of
from cardgen.export.file_names import FileNames
from cardgen.export.plan import MANIFEST, ExportPlan, ExportRequest, card_entry
from cardgen.layout.rotation import upright
from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, warning
from cardgen.model.english import counted, plural_of, quoted
from cardgen.model.face import Face
from cardgen.model.game import Component
from cardgen.model.length import INCH, MM
from cardgen.render.raster import raster_spec


def plan(request: ExportRequest) -> ExportPlan:
    # The manifest's lists, by kind.
    entries: dict[str, list[object]] = {plural_of(c.kind): [] for c in get_args(Component)}
    # Decks leave these names free for other kinds' folders. Release 1.0 always kept "tokens".
    kinds = {plural_of(group.kind) for group in request.game.component_groups() if not group.deck}
    export, folders = ExportPlan(), FileNames("tokens", *kinds)

    def add_image(face: Face, name: str, dpi: int = request.dpi) -> str:
        spec = raster_spec(upright(face), dpi, request.bleed)
        return export.add_image(spec, f"{name}.png")

    for deck in request.decks:
        folder, names = folders.new(deck.id, "deck"), FileNames("back")
        sides = sides_of(deck, request.face_builder)
        stems = [f"{folder}/{names.new(card.name, 'card')}" for card in deck.cards]
        backs: dict[Face, str] = {}
        for (card, front, back), stem in zip(sides, stems, strict=True):
            if back not in backs:
                # No card's own name has a dot.
                backs[back] = add_image(back, f"{stem}.back" if card.back else f"{folder}/back")
            entries["cards"].append(card_entry(card, add_image(front, stem), backs[back]))
        number = f"{counted(len(sides), 'front')} and {counted(len(backs), 'back')}"
        width, height = export.image_jobs[-1].spec.pixels
        export.contents.append(f"{folder}/: {number}, {width} × {height} px")
    for group in (group for group in request.groups if not group.deck):
        folder, names = plural_of(group.kind), FileNames()
        for component in group.components:
            stem = f"{folder}/{names.new(component.name, group.kind)}"
            faces = request.face_builder.faces([component])
            dpi = min(request.dpi, _most_dpi(faces[0], request.bleed))
            files = map(add_image, faces, (stem, f"{stem}.back"), (dpi, dpi))
            entry = {"name": component.name, "count": component.count}
            if dpi < request.dpi:
                entry["dpi"] = dpi
                export.diagnostics.append(_reduced(component, dpi))
            entries[folder].append(entry | dict(zip(("file", "back"), files, strict=False)))
        number = counted(len(group.components), group.kind)
        is_cut = any(face.cut for face in request.face_builder.faces(group.components))
        export.contents.append(f"{folder}/: {number}{', clear outside the cut' * is_cut}")
    settings = {"dpi": request.dpi, "bleed_mm": round(request.bleed / MM, 3)}
    export.add_json(MANIFEST, {"title": request.game.title, **settings, **entries})
    export.diagnostics += _too_large(export, request.dpi)
    export.advice.append(f"{MANIFEST} gives each image's name, number of copies and back.")
    return export


def _most_dpi(face: Face, bleed: float) -> int:
    """The finest resolution at which its image is within the limit, whichever way sides round."""
    inches = math.prod((side + 2 * bleed) / INCH for side in face.size)
    return int(math.sqrt(limits.EXPORT_PIXELS / inches) * 0.999)


def _reduced(component: Component, dpi: int) -> Diagnostic:
    message = (
        f"the {component.kind} {quoted(component.name)} is drawn at {dpi:,} dpi, "
        f"since an image may have {limits.EXPORT_PIXELS:,} pixels"
    )
    hint = "the PDF that build makes has all of its detail"
    return warning("low-resolution", message, component.span, hint)


def _too_large(export: ExportPlan, dpi: int) -> list[Diagnostic]:
    largest = max((math.prod(image_job.spec.pixels) for image_job in export.image_jobs), default=0)
    if largest <= limits.EXPORT_PIXELS:
        return []
    most = int(dpi * math.sqrt(limits.EXPORT_PIXELS / largest) * 0.999)
    what = f"at {dpi:,} dpi an image has {largest:,} pixels"
    hint = f"use --dpi {most} or less; print needs 300"
    return [limits.past_limit(what, f"{limits.EXPORT_PIXELS:,}", None, hint)]
