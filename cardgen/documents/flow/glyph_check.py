"""Find the characters and icons in a document that can't be printed."""

from collections.abc import Callable, Iterable, Iterator

from cardgen.documents.flow import blocks as b
from cardgen.layout.faults import Fault, glyph_faults
from cardgen.layout.symbols import Symbols
from cardgen.model.diagnostic import Diagnostic, Span
from cardgen.text.fonts import FontSet
from cardgen.text.markup import StyledText


def check_glyphs(
    subject: str,
    blocks: Iterable[b.Block],
    fonts: FontSet,
    symbols: Symbols,
    place: Callable[[str], Span],
    drawn: Iterable[tuple[str, StyledText]] = (),
) -> list[Diagnostic]:
    """Report what can't be printed in the blocks, or in the text `drawn` by their figures.

    `subject` names the document, and `place` says where a character or an icon came into it.
    """
    texts = list(drawn)
    chars: dict[tuple[str, bool, bool], set[str]] = {}
    icons: set[str] = set()
    for block in b.every_block(blocks):
        icons.update(b.icons_of(block))
        texts += (
            (role, styled) for role, text in _texts(block) for styled in text if not styled.icon
        )
    for role, styled in texts:
        chars.setdefault((role, styled.bold, styled.italic), set()).update(styled.text)
    of_icons: list[Fault] = []
    for name in sorted(icons):
        symbols.find(name, of_icons)
    faults = {fault.culprit: fault for fault in of_icons}
    for (role, bold, italic), used in chars.items():
        fonts.use(role, bold, italic)  # Pages are laid out too late for its notes to be told.
        # One report for each line that is at fault, rather than for each character.
        lines: dict[Span, str] = {}
        for char in sorted(used):
            if glyph_faults(char, fonts, role, bold, italic):
                line = place(char)._replace(column=None)
                lines[line] = lines.get(line, "") + char
        for bad in lines.values():
            for fault in glyph_faults(bad, fonts, role, bold, italic):
                faults[fault.culprit] = fault
    return [fault.diagnostic(subject, place(culprit)) for culprit, fault in faults.items()]


def _texts(block: b.Block) -> Iterator[tuple[str, b.Text]]:
    """The block's text, with each font role in which it may be set."""
    for cell in b.cells_of(block):
        if isinstance(cell, tuple):
            yield "body", cell
    if isinstance(block, b.Heading):
        yield "title" if block.level < 3 else "label", block.text
    elif isinstance(block, b.TableBlock):
        yield from (("label", text) for text in block.head)
