"""Create a game folder. Nothing is overwritten, and a failure leaves nothing behind."""

import json
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.jobs.atomic_write import cannot_write
from cardgen.loader.load_game import game_json_schema
from cardgen.model.diagnostic import InputError, Span, error

GAME_FILE = "game.yaml"
SCHEMA_FILE = "game.schema.json"
_STARTER = Path(__file__).parent / "starter"


def new_game(folder: Path) -> list[str]:
    """Writes the starter game, and gives the names of its files."""
    return create_game(folder, {name: _STARTER / name for name in (GAME_FILE, "rules.md")})


def create_game(folder: Path, files: Mapping[str, str | Path]) -> list[str]:
    """Writes each text or copies each file, adds the game's schema, and gives all their names.

    The folder may exist already if it has only hidden files, such as .git.
    """
    made: list[Path] = []
    try:
        _check_free(folder)
        for name, content in files.items():
            _create(folder / name, content, made)
        schema = json.dumps(game_json_schema(folder / GAME_FILE), indent=2, ensure_ascii=False)
        _create(folder / SCHEMA_FILE, schema + "\n", made)
    except BaseException as problem:
        for path in reversed(made):
            with suppress(OSError):
                (path.rmdir if path.is_dir() else path.unlink)()
        if isinstance(problem, OSError):
            raise cannot_write(folder, problem, "choose a folder that you can write to") from None
        raise
    return [*files, SCHEMA_FILE]


def _check_free(folder: Path) -> None:
    if not folder.exists():
        return
    if not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir()):
        message = f"{folder} already exists{', and is not empty' * folder.is_dir()}"
        hint = "name a new folder; cardgen overwrites nothing"
        raise InputError(error("cannot-write", message, Span(str(folder)), hint))


def _create(path: Path, content: str | Path, made: list[Path]) -> None:
    for parent in reversed(path.parents):
        if not parent.exists():
            parent.mkdir()
            made.append(parent)
    with path.open("xb") as file:
        made.append(path)
        if isinstance(content, str):
            file.write(content.encode())
        else:
            with content.open("rb") as source:
                shutil.copyfileobj(source, file)
