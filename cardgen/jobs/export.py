"""Export a game for one target: plan the files, which finds every problem, then write them."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from cardgen.export.credits import CREDITS, credits_text
from cardgen.export.plan import ExportPlan, ExportRequest
from cardgen.export.raster_batches import write_images
from cardgen.jobs.atomic_write import transaction
from cardgen.jobs.build_options import BuildOptions, unmatched
from cardgen.jobs.check import check_game
from cardgen.model.diagnostic import Diagnostic, InputError, error, has_errors
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import LoadResult


@frozen_dataclass
class ExportJob:
    request: ExportRequest
    export: ExportPlan
    diagnostics: tuple[Diagnostic, ...]  # Warnings and notes.

    @property
    def work(self) -> int:
        return len(self.export.image_jobs) + len(self.export.steps)


def plan_export(
    loaded: LoadResult, target: str, output: Path, options: BuildOptions, **settings: Any
) -> ExportJob:
    """Plan an export with the target's own `settings`. Raises InputError with all problems."""
    checked = check_game(loaded, "color", draft=options.draft)
    game, face_builder, found = checked.game, checked.face_builder, list(checked.diagnostics)
    if not (game and face_builder) or has_errors(loaded.diagnostics):
        raise InputError(*found)
    found += unmatched(options, [game])
    groups = tuple(group for group in game.component_groups() if group.components)
    if options.decks:
        groups = tuple(group for group in groups if group.deck and group.id in options.decks)
    credits = credits_text(game, face_builder.faces(c for g in groups for c in g.components))
    folder = output / game.id / target
    cards = tuple(options.selected(game)) if options.cards else ()
    request = ExportRequest(game, face_builder, groups, folder, credits, cards=cards, **settings)
    export: ExportPlan = import_module(f"cardgen.export.targets.{target}").plan(request)
    found += export.diagnostics
    if not (export.contents or has_errors(found)):
        hint = "give a deck a card whose count is 1 or more"
        found.append(error("nothing-to-export", "there is no card to export", game.span, hint))
    if has_errors(found):
        raise InputError(*dict.fromkeys(found))
    return ExportJob(request, export, tuple(dict.fromkeys(found)))


def write_export(
    job: ExportJob, advance: Callable[[int], None], *, follow_links: bool = True
) -> list[Diagnostic]:
    """Write all of its files or none, in place of those of the last export. Gives warnings."""
    with (
        transaction(follow_links=follow_links) as writing,
        writing.staging_folder(job.request.folder, "complete") as new,
    ):
        write_images(job.export.image_jobs, new, advance)
        for step in job.export.steps:
            step(new)
            advance(1)
        (new / CREDITS).write_text(job.request.credits + "\n", encoding="utf-8", newline="\n")
    return writing.warnings
