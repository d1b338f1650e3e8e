"""Compare two versions of a game: its cards and odds, and the other files that it uses."""

from collections.abc import Iterator
from contextlib import suppress
from os.path import isfile
from pathlib import Path

from cardgen.files.paths import locate
from cardgen.files.record import used_files
from cardgen.files.text_file import read_bytes, read_text
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.diagnostic import InputError
from cardgen.model.game import Game
from cardgen.model.limits import ASSET_BYTES
from cardgen.rules.diff.game_diff import FileChange

_TEXT_SUFFIXES = (".md", ".markdown", ".txt", ".yaml", ".yml", ".json", ".svg", ".py")


def record_files(game: Game) -> None:
    """Lay out the faces and the rulebook, which records their templates, fonts and pictures."""
    with suppress(InputError):  # Most games have no playtest script.
        locate(game.folder, game.playtest.script, None, "playtest")
    with suppress(InputError):  # What is wrong with them is for `check` to say.
        face_builder = FaceBuilder(game, game.printing.ink)
        face_builder.faces(game.components())
        face_builder.check_theme()
        if game.rulebook:
            from cardgen.documents.rulebook.book import compose_book

            compose_book(game, face_builder, [])


def changed_files(old: Game, new: Game) -> Iterator[FileChange]:
    """The recorded files that differ, other than those whose cards and settings are compared."""
    used = used_files(old.folder) | used_files(new.folder)
    for name, (role, _) in sorted(used.items()):
        if role in ("game", "list"):
            continue
        role = "picture" if role == "rules-picture" else role
        before, after = (_content(game.folder.root / name) for game in (old, new))
        if before != after:
            change = "added" if before is None else "removed" if after is None else "changed"
            yield FileChange(name, role, change)


def _content(path: Path) -> str | bytes | None:
    """A file's bytes; or its text, since git and editors change line ends unasked."""
    if not isfile(path):  # noqa: PTH113 (unlike Path.is_file, it never raises)
        return None
    text = read_text(path, []) if path.suffix.lower() in _TEXT_SUFFIXES else None
    return text or read_bytes(path, [], ASSET_BYTES) or b""
