"""Find the pictures that a rules file names or embeds, and read the sizes that it asks for."""

import re
from base64 import b64decode
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.documents.rulebook.rules_file import RulesFile
from cardgen.files.artwork import Artwork, read_artwork
from cardgen.model.diagnostic import InputError, error
from cardgen.model.game import Folder
from cardgen.model.length import parse_length

_PIXEL = 0.75  # In points, as in a browser.
_ATTACHMENTS = ("attachments", "Attachments", "assets", "images", "media", "art")


def read_rules_picture(source: RulesFile, folder: Folder, name: str, by_name: bool) -> Artwork:
    """Look from the game's folder, then from the rules file's. Raises InputError, with no span.

    A picture that is given `by_name`, as Obsidian does, may also be in a folder of pictures.
    """
    if name.startswith("data:"):
        from cardgen.files.made_pictures import made_picture

        with suppress(ValueError, IndexError, InputError):
            return made_picture(b64decode(source.embedded[int(name[5:])]))
        hint = "save it as a file in the game's folder, and give its name"
        raise InputError(error("bad-picture", "this embedded picture can't be read", None, hint))
    beside, name = Path(), name.removesuffix("?raw=true")
    with suppress(ValueError):
        beside = Path(source.file).parent.resolve().relative_to(folder.root.resolve())
    # On GitHub, a path that starts with / starts from the repository.
    paths = [name, (beside / name).as_posix(), re.sub("^/(?!/)", "", name)]
    paths += [(beside / inner / name).as_posix() for inner in _ATTACHMENTS if by_name]
    failures = []
    for path in dict.fromkeys(paths):
        try:
            return read_artwork(folder, path, None, "rules-picture")
        except InputError as problem:
            if problem.diagnostics[0].code not in ("missing-file", "outside-folder"):
                raise
            failures.append(problem)
    raise next((f for f in failures if f.diagnostics[0].code == "missing-file"), failures[0])


def asked_size(keys: Mapping[str, str]) -> tuple[float, float, float]:
    """A picture's width, height and share of the text's width, or 0. Raises ValueError."""
    styles = dict(re.findall(r"(?<![\w-])(width|height) *: *([^;]+)", keys.get("style", "")))
    width, height = ({**keys, **styles}.get(key, "").strip() for key in ("width", "height"))
    if re.fullmatch(r"\d{1,4}(\.\d+)?%", width):
        return 0, 0, min(float(width[:-1]) / 100, 1)
    return _length(width), _length(height), 0


def _length(typed: str) -> float:
    if typed in ("", "auto"):
        return 0
    pixels = re.fullmatch(r"(\d{1,6}(?:\.\d+)?)(?:px)?", typed)
    length = float(pixels[1]) * _PIXEL if pixels else parse_length(typed)
    if length < 1:
        raise ValueError(typed)
    return length
