"""Name a rulebook's headings, and check that each cross-reference leads to one."""

from collections.abc import Callable, Iterator
from itertools import count
from urllib.parse import unquote

from cardgen.documents.flow import blocks as b
from cardgen.documents.rulebook.placeholders import Placeholders, Styled, styled
from cardgen.model.diagnostic import Diagnostic, Span, did_you_mean, error, warning
from cardgen.model.english import quoted
from cardgen.sandbox.script import current_span
from cardgen.sandbox.values import as_text


def anchor(name: str) -> str:
    """One spelling for a heading's words, and for the id that any editor makes of them."""
    return "".join(filter(str.isalnum, unquote(name).casefold()))


class CrossReferences:
    def __init__(self, placeholders: Placeholders) -> None:
        self._placeholders = placeholders
        self._targets: dict[str, str] = {}  # Each anchor's heading, in words.
        self._wanted: list[tuple[str, bool, Callable[[], Span | None]]] = []

    def see(self, heading: object, words: object = None) -> Styled:
        """The helper: a cross-reference whose heading must be there."""
        name, span = b.words_of(self._placeholders.label(heading)), current_span()
        link = self.link(name, lambda: span, required=True)
        text = self._placeholders.label(as_text(heading if words is None else words))
        return styled(tuple(piece._replace(link=link) for piece in text))

    def link(self, name: str, span: Callable[[], Span | None], required: bool = False) -> str:
        self._wanted.append((name, required, span))
        return f"#{anchor(name)}"

    def anchors(self, words: str, ids: list[str]) -> tuple[str, ...]:
        """Give a heading its names. As on GitHub, a second "Setup" is "setup-1"."""
        numbered = (f"{anchor(words)}{n or ''}" for n in count())
        own = next(name for name in numbered if name not in self._targets)
        names = dict.fromkeys([*map(anchor, ids), own, own.lstrip("0123456789")])
        new = tuple(name for name in names if name and name not in self._targets)
        self._targets |= dict.fromkeys(new, words)
        return new

    def add_place(self, name: str) -> None:
        """Take a name that is no heading's. A link to it is sound, but has no page."""
        self._targets.setdefault(anchor(name), name)

    def problems(self) -> Iterator[Diagnostic]:
        for name, required, span in self._wanted:
            if anchor(name) not in (*self._targets, "", "top"):
                message = f"this links to {quoted(name)}, and no heading is called that"
                hint = did_you_mean(name, self._targets.values()) or "name a heading of this book"
                yield (error if required else warning)("broken-link", message, span(), hint)
