"""Find a game's script and decide whether it may run. Nothing here runs it."""

import os
from pathlib import Path
from typing import NamedTuple

from cardgen.files.paths import is_present, locate
from cardgen.files.shipped import GAMES
from cardgen.files.text_file import read_text
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error
from cardgen.model.game import Game

TRUST_VARIABLE = "CARDGEN_TRUST"


class PlayScript(NamedTuple):
    file: str
    source: str


def read_script(game: Game) -> PlayScript:
    """The text of a game's script. Raises InputError."""
    settings = game.playtest
    if not settings.script_span and not is_present(game.folder, settings.script, "playtest"):
        message = f"{game.title} has no {settings.script}, so nothing says how it is played"
        hint = "write one beside the game file; cardgen new DIR makes a game with one to copy"
        raise InputError(error("missing-file", message, game.span, hint))
    path = locate(game.folder, settings.script, settings.script_span or game.span, "playtest")
    problems: list[Diagnostic] = []
    source = read_text(path, problems)
    if source is None:
        raise InputError(*problems)
    return PlayScript(str(path), source)


def require_trust(game: Game, script: PlayScript, trust: bool) -> None:
    """Raise InputError unless the user trusts the script, or it lies in a shipped game's folder."""
    if trust or os.environ.get(TRUST_VARIABLE) == "1":
        return
    shipped = GAMES.resolve()
    if game.folder.root.resolve().parent == Path(script.file).resolve().parent.parent == shipped:
        return
    message = (
        f"{Path(script.file).name} is a Python program, which could read, change or delete any of"
        " your files, so it runs only if you trust it"
    )
    hint = (
        f"if you wrote it or have read it, pass --trust (in Python, trust=True), or set"
        f" {TRUST_VARIABLE}=1"
    )
    raise InputError(error("untrusted-script", message, Span(script.file), hint))
