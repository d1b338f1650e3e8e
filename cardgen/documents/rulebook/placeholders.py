"""Carry the game's values and figures through Markdown, as tags that it can't misread."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardgen.documents.flow import blocks as b
from cardgen.documents.flow.blocks import Text
from cardgen.model import limits
from cardgen.model.diagnostic import InputError, Span
from cardgen.model.game import Game
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.sandbox.script import current_span
from cardgen.sandbox.values import as_text
from cardgen.text.markup import StyledText, literal
from cardgen.text.notation import Notation

_TAG = lazy_pattern("\ufdd1([0-9]{1,7})\ufdd2")  # Noncharacters, which no real text holds.
_CELL = 12  # What a cell of a figure costs, as characters of text.


class Styled(str):
    """Text that prints with its own bold, italics and icons. To Jinja it is just its words."""

    text: Text


def styled(text: Text, words: str | None = None) -> Styled:
    value = Styled(b.words_of(text) if words is None else words)
    value.text = text
    return value


class HelperOutput(dict[str, Any]):
    """Blocks to print, with the facts about them that a script may ask for."""

    def __init__(self, *blocks: b.Block, facts: Mapping[str, Any] | None = None) -> None:
        super().__init__(facts or {})
        self.blocks = blocks

    def __str__(self) -> str:
        raise ValueError("a picture or table can't be used as text; print it by itself")


class Placeholders:
    """Swaps each printed value for a tag before Markdown is parsed, and back afterwards."""

    def __init__(self, game: Game) -> None:
        self.spans: dict[str, Span | None] = {}  # Where each icon or odd character first came in.
        self.notation, self.words = Notation(game), game.words
        self._held: list[tuple[Text | HelperOutput, Span | None]] = []
        self._left = limits.BOOK_WORK
        groups = game.components(), game.types.values()
        names = (thing.name for group in groups for thing in group)
        self._marked = sorted({n for n in names if literal(n) != n}, key=lambda n: (-len(n), n))

    def spend(self, work: int) -> None:
        """Charge for work that the sandbox can't see: the helpers', and printing tags' values."""
        self._left -= work
        if self._left < 0:
            what, limit = "the rulebook asks for too much", f"{limits.BOOK_WORK:,} steps"
            hint = "call helpers such as odds() and card_list() fewer times"
            raise InputError(limits.past_limit(what, limit, None, hint))

    def finalize(self, value: object) -> str:
        """Store a printed value, and return the tag that stands for it."""
        if type(value) is int:  # So that a macro can work out a number, and a loop number a list.
            return str(value)
        held: Text | HelperOutput
        if isinstance(value, HelperOutput):
            held, span = value, current_span()
            blocks = list(b.every_block(value.blocks))
            cells = [cell for block in blocks for cell in b.cells_of(block)]
            pieces = [piece for cell in cells if isinstance(cell, tuple) for piece in cell]
            icons = {name for block in blocks for name in b.icons_of(block)}
            self.spend(_CELL * len(cells))
        else:
            if isinstance(value, Styled):
                held = value.text
            else:
                held = self.notation.with_written(self.expand(b.plain(as_text(value))))
            pieces, span = list(held), None
            icons = {piece.icon for piece in pieces if piece.icon}
            if not held:
                return ""
        words = "".join(piece.text for piece in pieces)
        self.spend(len(words))
        if new := (icons | {c for c in set(words) if not " " <= c <= "~"}) - self.spans.keys():
            self.spans |= dict.fromkeys(new, span or current_span())
        self._held.append((held, span))
        return f"\ufdd1{len(self._held) - 1}\ufdd2"

    def split(self, text: Text) -> Iterator[StyledText | tuple[HelperOutput, Span | None]]:
        """Replace each tag with its value, in the style that surrounds it."""
        for piece in text:
            for index, part in enumerate(_TAG.split(piece.text)):
                if index % 2 == 0:
                    yield from [piece._replace(text=part)] if part else []
                elif int(part) < len(self._held):
                    held, span = self._held[int(part)]
                    if isinstance(held, HelperOutput):
                        yield held, span
                        continue
                    for inner in held:
                        bold, italic = inner.bold or piece.bold, inner.italic or piece.italic
                        yield inner._replace(bold=bold, italic=italic)

    def expand(self, text: Text) -> Text:
        """Replace tags where only text may stand."""
        return tuple(
            p if isinstance(p, StyledText) else StyledText(str(p[0])) for p in self.split(text)
        )

    def label(self, value: object) -> Text:
        """Parse a helper's caption or note as card markup. Names in it stay as typed."""
        if isinstance(value, Styled):
            return value.text
        words = as_text(value)
        for name in self._marked:
            words = words.replace(name, literal(name))
        return self.expand(tuple(self.notation.parse(words)))
