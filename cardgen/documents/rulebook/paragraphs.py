"""Decide where a paragraph's pictures stand: alone, in a row, beside its words or among them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardgen.documents.flow import blocks as b
from cardgen.documents.rulebook.markdown_inline import LineEnd, Part, PicturePart
from cardgen.text.markup import StyledText

_SMALL = 128  # Pixels. A picture no larger is a symbol, wherever it stands in a sentence.


def paragraph_blocks(parts: Sequence[Part], in_list: bool) -> Iterator[b.Block]:
    """The blocks of a paragraph that has no helper's output in it."""
    pictures = [part for part in parts if isinstance(part, PicturePart)]
    if floated := next((part for part in pictures if part.side), None):
        rest = [part for part in parts if part is not floated]
        yield b.Beside(
            floated.picture, tuple(paragraph_blocks(rest, False)), floated.side or "left"
        )
        return
    shown = [part for part in parts if _shows(part)]
    if len(shown) > 1 and len(pictures) < len(shown):
        first, before, last = shown[0], shown[-2], shown[-1]
        if in_list and isinstance(first, PicturePart) and isinstance(shown[1], StyledText):
            if max(first.picture.file.pixels) > _SMALL / 2 or _is_sized(first):
                rest = [part for part in parts if part is not first]
                thumbnail = first.picture._replace(thumbnail=True)
                yield b.Beside(thumbnail, tuple(paragraph_blocks(rest, False)))
                return
        elif isinstance(first, PicturePart) and isinstance(shown[1], StyledText):
            is_large = max(first.picture.file.pixels) > _SMALL and not _is_sized(first)
            if is_large and shown[1].italic:  # Words in italics after a picture are its caption.
                parts = [first, LineEnd(" "), *(part for part in parts if part is not first)]
        elif isinstance(last, PicturePart) and isinstance(before, StyledText):
            is_large = min(last.picture.file.pixels) > 2 * _SMALL and not _is_sized(last)
            if is_large and before.text.rstrip().endswith((":", ".")):  # It is in no sentence.
                parts = [*(part for part in parts if part is not last), LineEnd(" "), last]
    for are_pictures, run in groupby(_lines(parts), _only_pictures):
        together = [part for line in run for part in line]
        row = [part for part in together if isinstance(part, PicturePart)]
        if not are_pictures:
            if any(map(_shows, together)):
                yield b.Paragraph(as_text(together))
        elif len(row) > 1 and all(_is_sized(part) and not part.caption for part in row):
            yield b.Paragraph(as_text(together), align="center")
        else:
            for part in row:
                file, description, width, height, share, _ = part.picture
                yield b.ImageBlock(file, part.caption, description, width, height, share)


def as_text(parts: Sequence[Part], in_cell: bool = False) -> b.Text:
    """Words and pictures as one text. A picture with a cell's line to itself is a thumbnail."""
    text: list[StyledText] = []
    for line in _lines(parts):
        for part in line:
            if isinstance(part, PicturePart):
                picture = part.picture._replace(thumbnail=in_cell and _only_pictures(line))
                text.append(StyledText("", link=part.link, picture=picture))
            elif isinstance(part, LineEnd):
                text.append(StyledText(part.text))
            elif isinstance(part, StyledText):
                text.append(part)
    return tuple(text)


def _lines(parts: Sequence[Part]) -> list[list[Part]]:
    lines: list[list[Part]] = [[]]
    for part in parts:
        lines[-1].append(part)
        if isinstance(part, LineEnd):
            lines.append([])
    return lines


def _only_pictures(line: Sequence[Part]) -> bool:
    shown = [part for part in line if _shows(part)]
    return bool(shown) and all(isinstance(part, PicturePart) for part in shown)


def _shows(part: Part) -> bool:
    return bool(part.text.strip()) if isinstance(part, StyledText | LineEnd) else True


def _is_sized(part: PicturePart) -> bool:
    return bool(part.picture.width or part.picture.height or part.picture.share)
