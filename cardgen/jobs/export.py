"""Export a game for one target: plan the files, which finds every problem, then write them."""

import filecmp
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import Any

from cardgen.export.credits import CREDITS, credits_text
from cardgen.export.plan import ExportPlan, ExportRequest
from cardgen.export.raster_batches import write_images
from cardgen.jobs.atomic_write import staging_folder, users_files
from cardgen.jobs.build_options import BuildOptions, unmatched
from cardgen.jobs.check import check_game
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error, has_errors, warning
from cardgen.model.game import LoadResult


@dataclass(frozen=True)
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
    request = ExportRequest(game, face_builder, groups, folder, credits, **settings)
    export: ExportPlan = import_module(f"cardgen.export.targets.{target}").plan(request)
    found += export.diagnostics
    if not (export.contents or has_errors(found)):
        hint = "give a deck a card whose count is 1 or more"
        found.append(error("nothing-to-export", "there is no card to export", game.span, hint))
    if has_errors(found):
        raise InputError(*found)
    return ExportJob(request, export, tuple(found))


def write_export(job: ExportJob, advance: Callable[[int], None]) -> list[Diagnostic]:
    """Write all of its files or none, in place of those of the last export. Gives warnings."""
    with staging_folder(job.request.folder, complete=True) as scratch:
        write_images(job.export.image_jobs, scratch, advance)
        for step in job.export.steps:
            step(scratch)
            advance(1)
        (scratch / CREDITS).write_text(job.request.credits + "\n", encoding="utf-8", newline="\n")
        return _back_up_users_files(job.request.folder, scratch)


def _back_up_users_files(folder: Path, new: Path) -> list[Diagnostic]:
    """Copy aside the files that the `new` ones will replace, where the user made or changed them.

    The copies lie outside the folders that are uploaded whole.
    """
    names = sorted(path.relative_to(new).as_posix() for path in new.rglob("*"))
    touched = users_files(folder, names)
    theirs = [name for name in touched if not filecmp.cmp(folder / name, new / name, shallow=False)]
    if not theirs:
        return []
    kept = next(path for n in count(1) if not (path := folder / f"replaced.{n}").exists())
    for name in theirs:
        (kept / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(folder / name, kept / name)
    more = f" and {len(theirs) - 1:,} more" if theirs[1:] else ""
    message = f"the export replaced {theirs[0]}{more}, which you had made or changed"
    return [warning("replaced-file", message, Span(str(folder)), f"your version is in {kept}")]
