"""One game's planned PDFs, and the ways to add sheets to them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.imposition.card_sheets import SheetPair
from cardgen.imposition.sheet import Sheet
from cardgen.jobs.changed_cards import Copies
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.diagnostic import Diagnostic, warning
from cardgen.model.english import counted, listed, quoted
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import Component, Game
from cardgen.model.print_settings import Flip, PrintSettings
from cardgen.render.sheet_pdf import margin_problems, write_sheets

Advance = Callable[[int], None]


@frozen_dataclass
class PlannedPdf:
    """A PDF that is ready to be written."""

    name: str
    contents: str  # Such as "147 cards".
    printing: PrintSettings
    duplex: Flip | None
    work: int
    write: Callable[[Path, Advance], int]  # Returns its number of pages.
    behind: str | None = None  # The name of the PDF whose backs it holds.
    folded: bool = False  # Whether fronts and backs lie on either side of a fold.


@dataclass
class BuildJob:
    game: Game
    face_builder: FaceBuilder
    documents: list[PlannedPdf] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    take_out: list[Copies] = field(default_factory=list)  # Of the deck printed before.
    also_changed: list[Component] = field(default_factory=list)  # Tokens and the like, since then.


def add_pdf(
    job: BuildJob,
    name: str,
    contents: str,
    sheets: list[Sheet],
    printing: PrintSettings,
    duplex: Flip | None = None,
    behind: str | None = None,
) -> None:
    """Add a PDF of the sheets to the job, unless there are none."""
    if not sheets:
        return
    game, fonts = job.game, job.face_builder.fonts
    job.diagnostics += margin_problems({sheet.layout for sheet in sheets}, game, fonts)

    def write(path: Path, advance: Advance) -> int:
        write_sheets(path, sheets, game, fonts, duplex, advance, printing.lossless)
        return len(sheets)

    work = sum(len(sheet.faces) for sheet in sheets)
    folded = any(sheet.layout.side == "fronts and backs" for sheet in sheets)
    job.documents.append(PlannedPdf(name, contents, printing, duplex, work, write, behind, folded))


def add_sides(
    job: BuildJob,
    name: str,
    backs_name: str,
    sheets: list[SheetPair],
    contents: str,
    printing: PrintSettings,
) -> None:
    """Add the PDF of the sheets' fronts. Their backs go between those, or in a second PDF."""
    backs = [back for _, back in sheets if back]
    if backs and printing.backs == "duplex":
        sides = [side for sheet in sheets for side in sheet if side]
        add_pdf(job, name, contents, sides, printing, printing.flip)
    else:
        add_pdf(job, name, contents, [sheet.front for sheet in sheets], printing)
        number = counted(sum(len(back.faces) for back in backs), "back")
        add_pdf(job, backs_name, number, backs, printing, behind=name)


def unprinted_backs(owners: Sequence[Component], side: str, how: str) -> list[Diagnostic]:
    """Warn that a build with no backs leaves out this `side` of each, and say `how` to print it."""
    if not owners:
        return []
    names = listed(dict.fromkeys(quoted(owner.name) for owner in owners), most=3)
    message = f"this build has no backs, so the {side} of {names} is printed nowhere"
    hint = f"print {how} and --backs separate, duplex or fold"
    return [warning("unprinted-back", message, owners[0].span, hint)]
