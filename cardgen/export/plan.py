"""The request that an export target gets, and the plan of files that it returns."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.board import Board
from cardgen.model.card import Card
from cardgen.model.diagnostic import Diagnostic
from cardgen.model.english import listed, plural_of
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import ComponentGroup, Deck, Game, Token
from cardgen.render.raster import RasterSpec

PRINT_DPI = 300
MANIFEST = "manifest.json"


@frozen_dataclass
class ExportRequest:
    game: Game
    face_builder: FaceBuilder
    groups: tuple[ComponentGroup, ...]  # Each has components.
    folder: Path  # Where the files will lie in the end.
    credits: str
    dpi: int = PRINT_DPI
    bleed: float = 0.0
    base_url: str | None = None
    cards: tuple[Card, ...] = ()  # Those that were asked for by name.
    profile: Path | None = None  # A print shop's ICC profile.

    @property
    def decks(self) -> list[Deck]:
        return [group.deck for group in self.groups if group.deck]

    @property
    def tokens(self) -> list[Token]:
        return [c for group in self.groups for c in group.components if isinstance(c, Token)]

    @property
    def boards(self) -> list[Board]:
        return [c for group in self.groups for c in group.components if isinstance(c, Board)]

    @property
    def other_kinds(self) -> str:
        """What it holds besides cards, to open a sentence: "Tokens and boards", or "" for none."""
        kinds = [plural_of(group.kind) for group in self.groups if not group.deck]
        return listed(kinds).capitalize() if kinds else ""


class ImageJob(NamedTuple):
    """An image, and the files that it is saved as: PNGs, or with `inks` deflated CMYK pixels."""

    spec: RasterSpec
    names: tuple[str, ...]
    inks: bytes | None = None


@dataclass
class ExportPlan:
    """What to write: first the images, then `steps`, which write the other files beside them."""

    image_jobs: list[ImageJob] = field(default_factory=list)
    steps: list[Callable[[Path], None]] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    contents: list[str] = field(default_factory=list)  # A line for each part.
    advice: list[str] = field(default_factory=list)  # What to do with the files next.

    def add_image(self, spec: RasterSpec, *names: str) -> str:
        self.image_jobs.append(ImageJob(spec, names))
        return names[0]

    def add_json(self, name: str, document: object) -> None:
        self.steps.append(lambda folder: write_json(folder / name, document))


def write_json(path: Path, document: object) -> None:
    # A folder's name may hold bytes that are no text.
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
        json.dump(document, file, ensure_ascii=False, indent=2)
        file.write("\n")


def card_entry(card: Card, front: str, back: str) -> dict[str, object]:
    """A card's line in a manifest."""
    return {"deck": card.deck, "name": card.name, "count": card.count, "file": front, "back": back}
