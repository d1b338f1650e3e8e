"""The figures that `playtest --save` keeps beside a game. Reading them runs no script."""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.files.paths import is_present, locate
from cardgen.files.text_file import read_text
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error, warning
from cardgen.model.english import listed, quoted
from cardgen.model.game import Game
from cardgen.model.playtest import SAVED_FILE, Run
from cardgen.simulation.digest import play_digest
from cardgen.simulation.results import CardUse, RunResult, SeatWins, Turns
from cardgen.simulation.script import read_script
from cardgen.simulation.trials import own_players, with_values
from cardgen.simulation.worker import Played, Trial

_HINT = (
    'play them again with "cardgen playtest GAME --save"; until then the rulebook leaves them out'
)


class SavedRuns(NamedTuple):
    current: dict[str, RunResult]  # By id, without those that are out of date.
    diagnostics: tuple[Diagnostic, ...] = ()


def read_saved(game: Game) -> SavedRuns:
    """The saved runs that still hold for the game as it is, and a warning of any that don't."""
    if not is_present(game.folder, SAVED_FILE, "playtest"):
        return SavedRuns({})
    span = Span(str(game.folder.root / SAVED_FILE))
    entries = _entries(game)
    if entries is None:
        if _is_other_json(game):
            return SavedRuns({})
        message = f"{SAVED_FILE} is damaged, so its figures can't be read"
        return SavedRuns({}, (warning("stale-playtest", message, span, _HINT),))
    saved = [run for run in game.playtest.runs if run.id in entries]
    digests = _digests_now(game, saved)
    current = {id: entries[id][1] for id, digest in digests.items() if entries[id][0] == digest}
    if stale := [quoted(run.id) for run in saved if run.id not in current]:
        message = f"the game has changed since the figures of {listed(stale)} were saved"
        return SavedRuns(current, (warning("stale-playtest", message, span, _HINT),))
    return SavedRuns(current)


def has_saved_figures(game: Game) -> bool:
    """Whether the file is there, and is one that `playtest --save` wrote."""
    return _entries(game) is not None


def require_one_file(trial: Trial, played: Played) -> None:
    """Raise InputError where the script read a file: an edit to that would outdate no figures."""
    if played.files:
        message = (
            f"the script reads {quoted(Path(min(played.files)).name)}, and cardgen couldn't tell"
            " when an edit to that file outdates the figures, so none were saved"
        )
        hint = "move what it holds into the script or the game file, or play without --save"
        raise InputError(error("script-failed", message, Span(trial.script.file), hint))


def saved_text(game: Game, played: Iterable[tuple[Trial, RunResult]]) -> str:
    """The file's new content: these runs, and the game's others as they were saved before."""
    entries = _entries(game) or {}
    for trial, result in played:
        entries[trial.run] = play_digest(trial.game, trial.script, trial.players), result
    kept = (entries[run.id] for run in game.playtest.runs if run.id in entries)
    runs = [{"digest": digest, **result.as_json()} for digest, result in kept]
    return json.dumps({"runs": runs}, indent=1) + "\n"


def _digests_now(game: Game, runs: Iterable[Run]) -> dict[str, str]:
    """Each run's digest, by its id. Runs that set the same values share one reading of the game."""
    game_with = cache(lambda values: with_values(game, dict(values)))
    digests = {}
    for run in runs:
        with suppress(InputError):  # With no script, or values that don't load, no figure holds.
            played = game_with(tuple(run.values.items()))
            digests[run.id] = play_digest(played, read_script(game), own_players(game, run))
    return digests


def _entries(game: Game) -> dict[str, tuple[str, RunResult]] | None:
    """Each saved run's digest and figures, or None where the file can't be read."""
    try:
        return {run["id"]: (run["digest"], _result(run)) for run in _read_json(game)["runs"]}
    except (InputError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def _is_other_json(game: Game) -> bool:
    """Whether the file is the user's own, such as notes, and only happens to have the name."""
    try:
        content = _read_json(game)
    except (InputError, ValueError, RecursionError):
        return False
    return not (isinstance(content, dict) and "runs" in content)


def _read_json(game: Game) -> Any:
    return json.loads(read_text(locate(game.folder, SAVED_FILE, None, "playtest"), []) or "")


def _result(run: dict[str, Any]) -> RunResult:
    """Raises one of the errors that `_entries` catches where a figure is missing or no number."""
    turns = run["turns"]
    if not 1 <= run["games"] < 2**53:
        raise ValueError
    return RunResult(
        id=run["id"],
        **{key: run[key] + 0 for key in ("players", "games", "seed")},
        bots=tuple(map(str, run["bots"])),
        wins=tuple(
            SeatWins(str(w["seat"]), _share(w["share"]), _share(w["margin"])) for w in run["wins"]
        ),
        draws=_share(run["draws"]),
        unfinished=_share(run["unfinished"]),
        turns=Turns(**{key: _bounded(number, 2**53) for key, number in turns.items()}),
        endings={reason: _share(share) for reason, share in run["endings"].items()},
        cards=tuple(CardUse(**card) for card in run["cards"]),
        lengths={},
    )


def _share(number: Any) -> Any:
    return _bounded(number, 1 + 1e-9)


def _bounded(number: Any, most: float) -> Any:
    if not 0 <= number <= most:
        raise ValueError
    return number
