"""Save each deck's `source` as its `cards` file."""

from collections.abc import Callable
from dataclasses import replace
from os.path import realpath
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from cardgen.cardlists.reader import LIST_SUFFIXES, read_card_list
from cardgen.files.text_file import YAML_SUFFIXES
from cardgen.jobs.atomic_write import transaction
from cardgen.jobs.download import download, download_address
from cardgen.jobs.users_files import file_digest, is_unchanged
from cardgen.loader.load_game import GAME_FILES
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error, has_errors
from cardgen.model.english import quoted
from cardgen.model.game import ReadOptions
from cardgen.parsing.nodes import ScalarNode, entries_of
from cardgen.parsing.yaml.reader import read_yaml


class _Source(NamedTuple):
    address: str
    span: Span


def pull(
    game_file: Path, allow_private: bool, announce: Callable[[str], None]
) -> tuple[dict[str, bool], list[Diagnostic]]:
    """Write all the files or none. Gives whether each changed, and warnings. Raises InputError.

    `announce` is given each address before it is fetched.
    """
    sources = _read_sources(game_file)
    contents: dict[str, bytes] = {}
    for address, span in sources.values():
        if address not in contents:
            announce(address)
            contents[address] = download(address, span, allow_private)
    folder, changed = Path(realpath(game_file.parent)), {}
    with (
        transaction(follow_links=False) as writing,
        writing.staging_folder(folder, "downloaded") as new,
    ):
        for name, (address, span) in sources.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(contents[address])
            _refuse_unreadable(new / name, span)
            changed[name] = not is_unchanged(folder / name, file_digest(new / name))
    return changed, writing.warnings


def _read_sources(game_file: Path) -> dict[str, _Source]:
    """Each file's source. The game isn't loaded, since its lists may be missing or faulty."""
    problems: list[Diagnostic] = []
    root = read_yaml(game_file, problems) if game_file.suffix.lower() in YAML_SUFFIXES else None
    if has_errors(problems):
        raise InputError(*problems)
    sources: dict[str, _Source] = {}
    for deck in map(entries_of, entries_of(root, "decks").values()):
        if (source := deck.get("source")) is None:
            continue
        cards = deck.get("cards")
        if not (isinstance(source, ScalarNode) and isinstance(cards, ScalarNode)):
            message = 'a deck with a "source" needs one address there, and a file in "cards"'
            raise InputError(error("bad-value", message, source.span, "write cards: cards.xlsx"))
        own = _Source(download_address(source.text, source.span), source.span)
        if sources.setdefault(_file_name(cards, game_file), own).address != own.address:
            message = f"{quoted(cards.text)} has two different sources"
            raise InputError(error("bad-value", message, source.span, "give each its own file"))
    if not sources:
        hint = 'in the game file, give a deck both: {cards: cards.xlsx, source: "https://…"}'
        raise InputError(error("missing-key", 'no deck has a "source"', Span(str(game_file)), hint))
    return sources


def _file_name(cards: ScalarNode, game_file: Path) -> str:
    """Where to save a list. A stranger's game must not write just any file."""
    path = PureWindowsPath(cards.text.strip())
    if path.anchor or any(part.startswith(".") or ":" in part for part in path.parts):
        message = f"{quoted(cards.text)} is outside the game's folder, or hidden"
        raise InputError(error("outside-folder", message, cards.span, "write cards: cards.xlsx"))
    is_game = path.name.lower() in (*GAME_FILES, game_file.name.lower())
    if is_game or path.suffix.lower() not in LIST_SUFFIXES or not cards.text.isprintable():
        message = f"{quoted(cards.text)} is no name for a card list"
        raise InputError(error("bad-value", message, cards.span, "write cards: cards.xlsx"))
    return path.as_posix()


def _refuse_unreadable(path: Path, span: Span) -> None:
    """Refuse what is no list at all. A fault in a cell is for the user to mend at the source."""
    problems: list[Diagnostic] = []
    read_card_list(path, ReadOptions(), problems)
    for problem in problems:
        if problem.code in ("unreadable-list", "past-limit", "bad-yaml"):
            message = f"the download is not saved: {problem.message}"
            raise InputError(replace(problem, message=message, span=span))
