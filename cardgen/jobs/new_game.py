"""Create a game folder. Nothing is overwritten, and a failure leaves nothing behind."""

import json
import shutil
from collections.abc import Mapping
from os.path import isdir, lexists
from pathlib import Path

from cardgen.jobs.atomic_write import transaction
from cardgen.loader.load_game import game_json_schema
from cardgen.model.diagnostic import InputError, Span, error

GAME_FILE = "game.yaml"
SCHEMA_FILE = "game.schema.json"
_STARTER = Path(__file__).parent / "starter"


def new_game(folder: Path) -> list[str]:
    """Writes the starter game, and gives the names of its files."""
    return create_game(
        folder, {name: _STARTER / name for name in (GAME_FILE, "rules.md", "play.py")}
    )


def create_game(folder: Path, files: Mapping[str, str | Path]) -> list[str]:
    """Writes each text or copies each file, adds the game's schema, and gives all their names.

    The folder may exist already if it has only hidden files, such as .git.
    """
    if lexists(folder) and not isdir(folder):  # noqa: PTH112 (unlike Path.is_dir, it never raises)
        raise _taken(folder, "already exists")
    with transaction() as writing, writing.staging_folder(folder, "unrecorded") as new:
        # Looked at only now, when what a killed run left here has been cleared away.
        visible = any(not path.name.startswith(".") for path in folder.iterdir())
        if visible or any(lexists(folder / name) for name in files):
            raise _taken(folder, "already exists, and is not empty")
        for name, content in files.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, str):
                (new / name).write_bytes(content.encode())
            else:
                shutil.copyfile(content, new / name)
        schema = json.dumps(game_json_schema(new / GAME_FILE), indent=2, ensure_ascii=False)
        (new / SCHEMA_FILE).write_bytes(f"{schema}\n".encode())
    return [*files, SCHEMA_FILE]


def _taken(folder: Path, how: str) -> InputError:
    hint = "name a new folder; cardgen overwrites nothing"
    return InputError(error("cannot-write", f"{folder} {how}", Span(str(folder)), hint))
