"""Lay out what a line holds beside its words: pictures, links, underlines and highlights."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from cardgen.documents.flow.blocks import ImageBlock, Text
from cardgen.documents.flow.fragments import Fragment, moved
from cardgen.documents.flow.style import TextStyle
from cardgen.files.artwork import artwork_item
from cardgen.model import outline
from cardgen.model.color import WHITE, mix
from cardgen.model.face import Group, Icon, Item, Shape
from cardgen.model.length import Rect, Size
from cardgen.text.bidi import visual_order
from cardgen.text.markup import InlinePicture, StyledText
from cardgen.text.shaping import ICON_HEIGHT, ICON_WIDTH, Word, WordPart

_PICTURE = "\0"  # A picture is measured as an icon, named by this and its place in the text.
_TALLEST = 22  # In ems, so that a line always fits on a page.
_THUMBNAIL = Size(4.6, 3.4)  # In ems.
_IN_LINE = Size(8, 1.2)


@dataclass(eq=False)
class LinkArea(Group):
    """Where a link can be clicked. It draws nothing, and moves with the items around it."""

    link: str = ""
    box: Rect = Rect(0, 0, 0, 0)  # noqa: RUF009 (A Rect can't change.)


def link_areas(items: Iterable[Item], x: float, y: float) -> Iterator[tuple[str, Rect]]:
    """Each link among items that stand at (x, y), with its box."""
    for item in items:
        if isinstance(item, LinkArea):
            yield item.link, item.box._replace(x=item.box.x + x, y=item.box.y + y)
        elif isinstance(item, Group) and item.matrix and item.matrix[:4] == (1, 0, 0, 1):
            yield from link_areas(item.items, x + item.matrix[4], y + item.matrix[5])


def asked_scale(picture: InlinePicture | ImageBlock, share_width: float) -> float:
    """Points to a pixel at the size that its author asked for, or 0 where none was.

    `share_width` is its `share` of the text's width, in points.
    """
    across, down = picture.file.pixels
    asked = picture.width / across, share_width / across, picture.height / down
    return min(filter(None, asked), default=0)


def picture_size(picture: InlinePicture, width: float, em: float) -> Size:
    """How large a picture is in text that is `width` wide."""
    across, down = picture.file.pixels
    shared = picture.share and max(picture.share * width - 0.4 * em, 1)  # Less the space after it.
    box = _THUMBNAIL if picture.thumbnail else _IN_LINE
    scale = asked_scale(picture, shared) or em * min(box.width / across, box.height / down)
    scale = min(scale, max(width - 0.11 * em, 1) / across, _TALLEST * em / down)
    return Size(across * scale, down * scale)


def prepared(text: Text, width: float, text_style: TextStyle) -> list[StyledText]:
    """The text as it is measured: with each cross-reference's page, and each picture as an icon."""
    # A draft prints an unknown icon as it was typed.
    measured = text_style.symbols.measured(text, [])
    pieces: list[StyledText] = []
    for n, piece in enumerate(measured):
        if piece.picture:
            ems = picture_size(piece.picture, width, text_style.size).width / text_style.size
            piece = piece._replace(icon=f"{_PICTURE}{len(pieces)}", aspect=ems / ICON_HEIGHT)
        page = text_style.page_notes.get(piece.link)
        pieces.append(piece if page or piece.link[:1] != "#" else piece._replace(link=""))
        if page and (n + 1 == len(measured) or measured[n + 1].link != piece.link):
            pieces.append(StyledText(page))
    return pieces


class InlineLayout:
    """Finishes the lines of one `prepared` text, which it must be given in order."""

    def __init__(self, pieces: Sequence[StyledText], text_style: TextStyle) -> None:
        self._pieces, self._style = pieces, text_style
        self._owners = (  # The piece that each letter comes from.
            piece
            for piece in pieces
            for line in text_style.measurer.lines([piece], text_style.bold, text_style.italic)
            for word in line
            for part in word.parts
            for _ in range(_letters(part))
        )

    def line(self, words: list[Word], items: Iterable[Item], x: float, baseline: float) -> Fragment:
        """The line that starts at `x`, made as tall as its pictures need."""
        size, leading = self._style.size, self._style.leading
        drawn, height = list(self._marks(words, x, baseline)), leading
        for item in items:
            if isinstance(item, Icon) and item.name.startswith(_PICTURE):
                piece = self._pieces[int(item.name[1:])]
                assert piece.picture
                file, width = piece.picture.file, piece.aspect * ICON_HEIGHT * size
                tall = width * file.pixels[1] / file.pixels[0]
                item = artwork_item(file, Rect(item.x, (leading - tall) / 2, width, tall))
                if tall > leading:
                    height = max(height, tall + 3 * (ICON_WIDTH - ICON_HEIGHT) * size)
            drawn.append(item)
        return Fragment(height, (moved(drawn, 0, (height - leading) / 2),))

    def _marks(self, words: list[Word], x: float, baseline: float) -> Iterator[Item]:
        style, owner = self._style, StyledText("")
        parts = []
        for part in (part for word in words for part in word.parts):
            for _ in range(_letters(part)):
                owner = next(self._owners, owner)
            parts.append((part, owner))
        if any(levels := [part.level for part, _ in parts]):
            parts = [parts[index] for index in visual_order(levels)]
        for (link, mark), run in groupby(parts, lambda pair: (pair[1].link, pair[1].mark)):
            alike = [part for part, _ in run]
            inked = [part for part in alike if _letters(part)] or alike
            whole = sum(part.width for part in alike) * style.size
            spaces = sum(part.width for part in alike[len(inked) :] if not _letters(part))
            spaces += inked[-1].width - (inked[-1].trimmed or inked[-1]).width
            box = Rect(x, 0, whole - spaces * style.size, style.leading)
            x += whole
            if mark == "highlight":
                yield Shape(outline.rectangle(box), mix(WHITE, style.gold, 0.35))
            if (link or mark == "underline") and any(part.font for part in alike):
                y, color = baseline + 0.16 * style.size, style.gold if link else style.color
                under = outline.line((box.x, y), (box.right, y))
                yield Shape(under, stroke=color, stroke_width=0.05 * style.size)
            if link:
                yield LinkArea((), link=link, box=box)


def _letters(part: WordPart) -> int:
    return len(part.text.replace(" ", "")) if part.font else 1
