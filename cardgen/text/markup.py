"""The markup of card text: **bold**, *italic*, line breaks and :icon-name:."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from cardgen.files.icons import find_icon
from cardgen.model.lazy_pattern import lazy_pattern

if TYPE_CHECKING:
    from cardgen.files.artwork import Artwork

FENCE = "\ufdd0"  # A noncharacter that markup never crosses, and that prints as nothing.

_MARKS = lazy_pattern(f"[*:\n{FENCE}]")
# A lone star inside a word or between spaces is a sign, as in 2*3*4 and 2 * 3.
# Inside bold, a star is read one way only (?>…), or unclosed bold would take exponential time.
_STAR_IN_BOLD = r"(?>(?<![0-9A-Za-z*])\*[^*\s][^*]*\*(?!\*(?!\*))|\*(?!\*))"
_EMPHASIS = lazy_pattern(
    r"\*\*\*(?P<both>[^*\s](?:[^*]*[^*\s])?)\*\*\*"
    rf"|\*\*(?P<bold>[^*\s](?:[^*]|{_STAR_IN_BOLD})*?)(?<!\s)\*\*"
    r"|(?<![0-9A-Za-z*])\*(?P<italic>(?![*\s])(?:[^*]|\*\*[^*]+\*\*)+?)(?<!\s)\*(?![0-9A-Za-z*])"
)
_ICON = lazy_pattern(r":(\d?[A-Za-z][A-Za-z0-9_-]{0,60}):")


class InlinePicture(NamedTuple):
    """A picture among a document's words. With no size, it is as tall as a line."""

    file: "Artwork"
    description: str = ""  # For a reader who can't see it.
    width: float = 0.0  # As its author asked, in points; or else 0.
    height: float = 0.0
    share: float = 0.0  # A width asked for as a share of the text's.
    thumbnail: bool = False  # With no size, it is a few lines tall.


class StyledText(NamedTuple):
    """Text in one style. With an `icon`, which may be unknown, `text` is its markup."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: str | None = None
    aspect: float = 1.0  # The icon's width over its height.
    # Only a document has the rest.
    link: str = ""  # A web or mail address, or "#" and one of a heading's `anchors`.
    mark: Literal["", "underline", "highlight", "address"] = ""  # An address is only for paper.
    picture: InlinePicture | None = None  # Its `text` is empty.


def parse_markup(text: str) -> list[StyledText]:
    """Split text by style, with each line break by itself. Unclosed markup stays as typed."""
    if text and not _MARKS.search(text):
        return [StyledText(text)]
    return [styled for part in text.split(FENCE) for styled in _styled(part, False, False)]


def plain_text(text: str) -> str:
    """Text without its stars. Icons keep their colons."""
    return "".join(styled.text for styled in parse_markup(text))


def literal(text: object) -> str:
    """Escape text, so that none of it reads as markup."""
    return str(text).replace("*", f"{FENCE}*{FENCE}").replace(":", f"{FENCE}:{FENCE}")


def _styled(text: str, bold: bool, italic: bool) -> Iterator[StyledText]:
    done = 0
    for match in _EMPHASIS.finditer(text) if "*" in text else ():
        yield from _icons(text[done : match.start()], bold, italic)
        style = match.lastgroup or ""
        yield from _styled(match[style], bold or style != "italic", italic or style != "bold")
        done = match.end()
    yield from _icons(text[done:], bold, italic)


def _icons(text: str, bold: bool, italic: bool) -> Iterator[StyledText]:
    done = 0
    for match in _ICON.finditer(text) if ":" in text else ():
        start, end = match.span()
        joined = text[max(start - 1, 0) : start].isalnum() + text[end : end + 1].isalnum()
        known = find_icon(match[1])
        # "2:coins:" holds an icon, but "a:key:b" and "Cost:one: draw" are plain text.
        if joined < (2 if known else 1):
            yield from _lines(text[done:start], bold, italic)
            yield StyledText(match[0], bold, italic, known or match[1])
            done = end
    yield from _lines(text[done:], bold, italic)


def _lines(text: str, bold: bool, italic: bool) -> Iterator[StyledText]:
    for index, line in enumerate(text.split("\n")):
        if index:
            yield StyledText("\n")
        if line:
            yield StyledText(line, bold, italic)
