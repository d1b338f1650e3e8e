"""Find by name the pictures that aren't where a card list says."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from os.path import isfile, realpath, relpath
from pathlib import Path, PureWindowsPath

from cardgen.cardlists.card_nodes import CardList
from cardgen.cardlists.cell_values import PICTURE
from cardgen.files.text_file import normalised
from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, note, warning
from cardgen.model.english import counted, quoted
from cardgen.parsing.nodes import ScalarNode, entries_of

_OTHERS_FOLDERS = ("node_modules", "site-packages", "output")


class PictureSearch:
    """The pictures in and below some folders, which are listed only once one is asked for."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        by_name: dict[str, list[Path]] = {}
        for path in dict.fromkeys(p for folder in self._folders for p in _pictures_under(folder)):
            for name in (path.name, path.stem):
                by_name.setdefault(normalised(name).casefold(), []).append(path)
        return by_name

    def matches(self, name: str) -> list[Path]:
        """The pictures of that name, with or without its ending, whose folders fit it best."""
        typed = PureWindowsPath(name.casefold())
        paths = [] if "://" in name else self._by_name.get(typed.name, [])
        likeness = {path: _folders_in_common(typed, path) for path in paths}
        most = max(likeness.values(), default=0)
        return [path for path in paths if likeness[path] == most]


def find_pictures(
    card_list: CardList, root: Path, search: PictureSearch, problems: list[Diagnostic]
) -> None:
    """Point each `art` that is no path from `root` at the picture of its name."""
    cards = [card for deck in card_list.decks.values() for card in deck.cards.items]
    faces = [*map(entries_of, cards), *(entries_of(card, "back") for card in cards)]
    arts = [(face, art) for face in faces if isinstance(art := face.get("art"), ScalarNode)]
    named = {art.text: art for _, art in arts if art.text not in card_list.pictures}
    found = {}
    for name, art in named.items():
        if _is_lost(name, root) and (paths := search.matches(name)):
            found[name] = Path(relpath(paths[0], realpath(root))).as_posix()
            card_list.pictures[found[name]] = root / found[name]
            if paths[1:]:
                message = f"several pictures are called {quoted(name)}; {found[name]} is used"
                problems.append(warning("bad-cell", message, art.span, "give the whole path"))
    for face, art in arts:
        face["art"] = art._replace(text=found.get(art.text, art.text))
    if found:
        name, place = next(iter(found.items()))
        message = f"found {counted(len(found), 'picture')} by name, such as {quoted(name)}: {place}"
        problems.append(note("list-read", message, named[name].span))


def _is_lost(name: str, root: Path) -> bool:
    # Merely looking at a path on a network share would contact its server.
    return bool(PureWindowsPath(name).drive) or not isfile(root / name.replace("\\", "/"))  # noqa: PTH113


def _folders_in_common(typed: PureWindowsPath, path: Path) -> int:
    pairs = zip(reversed(typed.parent.parts), reversed(path.parent.parts), strict=False)
    return sum(one == other.casefold() for one, other in pairs)


def _pictures_under(folder: Path) -> list[Path]:
    files = islice(_walk(Path(realpath(folder))), limits.SEARCHED_FILES)
    return [
        Path(f.path) for f in files if PICTURE.search(f.name) and f.is_file(follow_symlinks=False)
    ]


def _walk(top: Path) -> Iterator[os.DirEntry[str]]:
    """All that isn't hidden, nearest first. It follows no link, which might lead out."""
    folders = [str(top)]
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in sorted(entries, key=lambda entry: entry.name):
                if not entry.name.startswith(".") and entry.name not in _OTHERS_FOLDERS:
                    yield entry
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
