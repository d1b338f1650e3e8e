"""Start a game from a card list on the web, which `pull` then keeps up to date."""

import json
import re
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from cardgen.cardlists.reader import LIST_SUFFIXES
from cardgen.jobs.download import download, download_address
from cardgen.jobs.game_yaml import linked_game_yaml
from cardgen.jobs.new_game import GAME_FILE, create_game
from cardgen.jobs.users_files import DOWNLOADS_LEDGER, file_digest
from cardgen.loader.load_game import read_game
from cardgen.model.diagnostic import Diagnostic, InputError, has_errors
from cardgen.model.game import ReadOptions


def import_address(
    source: str,
    options: ReadOptions,
    folder: Path | None,
    allow_private: bool,
    announce: Callable[[str], None],
) -> tuple[Path, list[str], list[Diagnostic]]:
    """Write the game. Gives its folder, its files and how the list was read. Raises InputError."""
    address = download_address(source)
    announce(address)
    content = download(address, None, allow_private, typed=True)
    name = _file_name(address, content)
    with tempfile.TemporaryDirectory(prefix="cardgen-") as scratch:
        path = Path(scratch, name)
        path.write_bytes(content)
        loaded = read_game(path, options)
        said = [
            replace(d, span=d.span and d.span._replace(file=source)) for d in loaded.diagnostics
        ]
        if loaded.game is None or has_errors(said):
            raise InputError(*said)
        folder = folder or Path(loaded.game.id)
        files: dict[str, str | Path] = {
            GAME_FILE: linked_game_yaml(loaded.game, name, source, options),
            name: path,
            # So `pull` can tell later edits.
            DOWNLOADS_LEDGER: json.dumps({name: file_digest(path)}),
        }
        return (
            folder,
            [file for file in create_game(folder, files) if file != DOWNLOADS_LEDGER],
            said,
        )


def _file_name(address: str, content: bytes) -> str:
    """The name in the address, made safe, if it is a card list's."""
    named = PurePosixPath(unquote(urlsplit(address).path))
    stem, suffix = re.sub(r"[^\w-]+", "-", named.stem).strip("-")[:60], named.suffix.lower()
    if suffix in LIST_SUFFIXES:
        return (stem if stem.lower() not in ("", "game") else "cards") + suffix
    return "cards.xlsx" if content.startswith(b"PK\x03\x04") else "cards.csv"
