"""File names that are safe on Windows, macOS and Linux, and never collide."""

import unicodedata

from cardgen.model.lazy_pattern import lazy_pattern

_MOST_BYTES = 48  # With its folders, a path stays well inside the 260 characters of Windows.
_DEVICE = lazy_pattern(r"con|prn|aux|nul|(com|lpt)\d")
_ACCENTS = lazy_pattern("(?<=[a-z])[\u0300-\u036f]+|['’]")


class FileNames:
    """Hands out the names within one folder, without their suffixes."""

    def __init__(self, *taken: str, ascii_only: bool = False) -> None:
        self._ascii_only = ascii_only
        self._uses = dict.fromkeys(map(_collision_key, taken), 1)

    def new(self, text: str, otherwise: str) -> str:
        """A name like `text`, or `otherwise` where nothing of that can be kept."""
        name = stem = slug(text, self._ascii_only) or otherwise
        while _collision_key(name) in self._uses:
            self._uses[_collision_key(stem)] += 1
            name = f"{stem}-{self._uses[_collision_key(stem)]}"
        self._uses[_collision_key(name)] = 1
        return name


def slug(text: str, ascii_only: bool = False) -> str:
    """A file name of the text's words, in lower case and hyphenated, without Latin accents."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    kept = "".join(
        char if _is_kept(char) and (char.isascii() or not ascii_only) else " "
        for char in unicodedata.normalize("NFC", plain)
    )
    name = "-".join(kept.split()).encode()[:_MOST_BYTES].decode(errors="ignore").rstrip("-")
    return f"{name}_" if _DEVICE.fullmatch(name) else name


def _is_kept(char: str) -> bool:
    """Some marks, such as an emoji's selector, are invisible, and macOS ignores them in names."""
    invisible = "SELECTOR" in unicodedata.name(char, "") or char == "\u034f"
    return unicodedata.category(char)[0] in "LNM" and not invisible


def _collision_key(name: str) -> str:
    """Equal for names that any of the three systems takes for one. Windows compares capitals."""
    return unicodedata.normalize("NFKD", name.upper().casefold())
