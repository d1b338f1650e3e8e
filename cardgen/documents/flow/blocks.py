"""The blocks of a document: what it says, before it has a page size."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from cardgen.files.artwork import Artwork
from cardgen.model.face import Face
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.length import Rect
from cardgen.text.markup import InlinePicture, StyledText

if TYPE_CHECKING:
    from cardgen.documents.flow.figure_canvas import FigureCanvas

Text = tuple[StyledText, ...]
Align = Literal["left", "center", "right"]
ALIGN_SHARES = {"left": 0.0, "center": 0.5, "right": 1.0}  # Of the spare room, to the left.


def plain(words: object, *, bold: bool = False, italic: bool = False) -> Text:
    """Text that prints as typed."""
    lines = [part for line in str(words).splitlines() for part in ("\n", line)]
    return tuple(StyledText(part, bold, italic) for part in lines[1:] if part)


def icon(name: str) -> Text:
    return (StyledText(f":{name}:", icon=name),)


def words_of(text: Text) -> str:
    return " ".join("".join(styled.text for styled in text if not styled.icon).split())


@dataclass(frozen=True, eq=False)
class Heading:
    """A heading. It is compared by identity, since two may have the same words."""

    level: int
    text: Text
    aside: Text = ()  # Small words at the right of a chapter's heading.
    anchors: tuple[str, ...] = ()  # The names by which links lead here. No other heading has them.


@frozen_dataclass
class Paragraph:
    text: Text
    small: bool = False
    align: Align = "left"


@frozen_dataclass
class Bullets:
    items: "tuple[tuple[Block, ...], ...]"
    start: int | None = None  # The first number, where the items are numbered.


@frozen_dataclass
class Callout:
    blocks: "tuple[Block, ...]"


@frozen_dataclass
class Definition:
    term: Text
    blocks: "tuple[Block, ...]"


@frozen_dataclass
class Beside:
    """A picture, with text beside it."""

    picture: InlinePicture
    blocks: "tuple[Block, ...]"
    side: Literal["left", "right"] = "left"  # The picture's.


@frozen_dataclass
class Badge:
    icon: str
    color: str
    disc: bool = True


@frozen_dataclass
class BarCell:
    share: float


Cell = Text | Badge | BarCell


@frozen_dataclass
class TableBlock:
    head: tuple[Text, ...]  # Empty where there is none.
    rows: tuple[tuple[Cell, ...], ...]
    aligns: tuple[Align, ...]
    dense: bool = False
    later_head: tuple[Text, ...] = ()  # In place of `head`, where the table runs on.
    red_rows: frozenset[int] = frozenset()


@frozen_dataclass
class Listing:
    """Headings and dense tables, in as many columns as fit."""

    blocks: tuple[Heading | TableBlock, ...]
    narrow: bool


class GalleryItem(NamedTuple):
    face: Face
    label: Text = ()
    aside: bool = False  # Drawn smaller: in the hand, but not in the meld.


@frozen_dataclass
class Gallery:
    shown: tuple[GalleryItem, ...]
    caption: Text = ()


@frozen_dataclass
class Anatomy:
    """A picture with numbered notes, each on one region of it."""

    face: Face
    notes: tuple[tuple[Rect, Text], ...]
    wide: bool = False  # As wide as the text, with its numbers on it and its notes below.
    labels: tuple[Text, ...] = ()  # The words drawn in the picture, to be checked.


@frozen_dataclass
class ImageBlock:
    file: Artwork
    caption: Text
    description: str = ""  # These four are as in an `InlinePicture`.
    width: float = 0.0
    height: float = 0.0
    share: float = 0.0


@frozen_dataclass
class Figure:
    """A drawing as wide as the text, such as a row of plots. `draw` fills the box it is given."""

    height: float
    draw: Callable[["FigureCanvas", Rect], None]
    stretch: float = 0.0  # How much taller it may grow, to fill a page.
    keep: bool = False  # With the next block.


@frozen_dataclass
class Contents:
    chapters: tuple[Heading, ...]


@frozen_dataclass
class Mark:
    """A dividing line, a page break, the start of a summary page, or the credits' place.

    `thanks` stands for the credit to icons and fonts, known once every card is laid out.
    """

    kind: Literal["rule", "page", "summary", "thanks"]


Block = (
    Heading | Paragraph | Bullets | Callout | TableBlock | Listing | Gallery | Anatomy | ImageBlock
    | Figure | Contents | Definition | Beside | Mark
)  # fmt: skip


def every_block(blocks: Iterable[Block]) -> Iterator[Block]:
    """The blocks, and all those inside them."""
    for block in blocks:
        yield block
        if isinstance(block, Callout | Listing | Definition | Beside):
            yield from every_block(block.blocks)
        elif isinstance(block, Bullets):
            yield from every_block(inner for item in block.items for inner in item)


def cells_of(block: Block) -> list[Cell]:
    """The block's own text and badges."""
    match block:
        case Heading():
            return [block.text, block.aside]
        case Paragraph():
            return [block.text]
        case Definition():
            return [block.term]
        case TableBlock():
            return [*block.head, *(cell for row in block.rows for cell in row)]
        case Gallery():
            return [*(shown.label for shown in block.shown), block.caption]
        case Anatomy():
            return [*(text for _, text in block.notes), *block.labels]
        case ImageBlock():
            return [block.caption]
    return []


def icons_of(block: Block) -> Iterator[str]:
    for cell in cells_of(block):
        if isinstance(cell, Badge):
            yield cell.icon
        elif isinstance(cell, tuple):
            yield from (styled.icon for styled in cell if styled.icon)
