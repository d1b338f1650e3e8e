"""Write a document's blocks as HTML. All text is escaped, so none becomes markup."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby

from cardgen.documents.flow import blocks as b
from cardgen.documents.flow.block_layout import layout_blocks
from cardgen.documents.flow.figure_layout import image_size
from cardgen.documents.flow.fragments import stacked
from cardgen.documents.flow.inline_layout import picture_size
from cardgen.documents.flow.style import DocumentStyle
from cardgen.documents.web.images import PageImages
from cardgen.layout.search_text import printed_text
from cardgen.model.face import Face, Group
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.model.length import Size
from cardgen.text.markup import InlinePicture, StyledText

_ROOM = Size(400, 600)  # In points: what a drawing is laid out for, and a share is a share of.
_WEB_LINK = lazy_pattern(r"(?i)https?://|mailto:")
_MARK_TAGS = {"underline": "u", "highlight": "mark"}


class BlockWriter:
    def __init__(self, images: PageImages, style: DocumentStyle, book: Iterable[b.Block]) -> None:
        self._images, self._style = images, style
        headings = (block for block in b.every_block(book) if isinstance(block, b.Heading))
        self._targets = {f"#{name}": f"#at-{name}" for h in headings for name in h.anchors}
        self._heading_ids: dict[b.Heading, str] = {}

    def blocks(self, blocks: Iterable[b.Block]) -> str:
        return "\n".join(map(self._block, blocks))

    def text(self, text: Iterable[StyledText]) -> str:
        shown = (piece for piece in text if piece.mark != "address")
        parts = []
        for link, pieces in groupby(self._style.symbols.measured(shown, []), lambda p: p.link):
            html = "".join(map(self._piece, pieces))
            target = link if _WEB_LINK.match(link) else self._targets.get(link)
            parts.append(f'<a href="{escape(target)}">{html}</a>' if target else html)
        return "".join(parts)

    def _piece(self, piece: StyledText) -> str:
        if piece.picture:
            return self._picture(piece.picture)
        if piece.icon:
            return self._images.icon(piece.icon, self._style.icon_colors.get(piece.icon))
        html = escape(piece.text).replace("\n", "<br>")
        for tag in ("b" * piece.bold, "i" * piece.italic, _MARK_TAGS.get(piece.mark)):
            html = f"<{tag}>{html}</{tag}>" if tag else html
        return html

    def _picture(self, picture: InlinePicture) -> str:
        size = picture_size(picture, _ROOM.width, self._style.size)
        return self._images.artwork(picture.file, size, picture.description)

    def _block(self, block: b.Block) -> str:
        match block:
            case b.Heading():
                tag = f"h{min(block.level + 1, 6)}"  # The game's title is the h1.
                anchors = "".join(f'<a id="at-{escape(name)}"></a>' for name in block.anchors)
                words = anchors + self.text(block.text)
                return f'<{tag} id="{self._heading_id(block)}">{words}</{tag}>'
            case b.Paragraph():
                classes = block.align + " small" * block.small
                return f'<p class="{classes}">{self.text(block.text)}</p>'
            case b.Bullets():
                items = "".join(f"<li>{self.blocks(item)}</li>" for item in block.items)
                start = block.start
                return f"<ul>{items}</ul>" if start is None else f'<ol start="{start}">{items}</ol>'
            case b.Callout():
                return f"<aside>{self.blocks(block.blocks)}</aside>"
            case b.Definition():
                meaning = self.blocks(block.blocks)
                return f"<dl><dt>{self.text(block.term)}</dt><dd>{meaning}</dd></dl>"
            case b.Beside():
                both = f"{self._picture(block.picture)}<div>{self.blocks(block.blocks)}</div>"
                return f'<div class="beside on-{block.side}">{both}</div>'
            case b.TableBlock():
                return self._table(block)
            case b.Listing():
                return self.blocks(block.blocks)
            case b.Gallery():
                items = "".join(map(self._gallery_item, block.shown))
                return self._figure(f'<div class="gallery">{items}</div>', block.caption)
            case b.Anatomy():
                return self._anatomy(block)
            case b.ImageBlock():
                size = image_size(block, _ROOM.width)
                description = block.description or b.words_of(block.caption)
                image = self._images.artwork(block.file, size, description)
                return self._figure(image, block.caption)
            case b.Contents():
                return f"<nav><ul>{''.join(map(self._contents_entry, block.chapters))}</ul></nav>"
            case b.Mark():
                return "<hr>" if block.kind == "rule" else ""
            case _:
                return self._drawing(block)

    def _heading_id(self, heading: b.Heading) -> str:
        return self._heading_ids.setdefault(heading, f"section-{len(self._heading_ids) + 1}")

    def _contents_entry(self, heading: b.Heading) -> str:
        words = self.text(piece._replace(link="") for piece in heading.text)
        return f'<li><a href="#{self._heading_id(heading)}">{words}</a></li>'

    def _figure(self, content: str, caption: b.Text, classes: str = "") -> str:
        below = f"<figcaption>{self.text(caption)}</figcaption>" if caption else ""
        return f'<figure class="{classes}">{content}{below}</figure>'

    def _gallery_item(self, item: b.GalleryItem) -> str:
        image = self._images.face(item.face, b.words_of(item.label))
        return self._figure(image, item.label, "set-aside" * item.aside)

    def _anatomy(self, anatomy: b.Anatomy) -> str:
        width, height = anatomy.face.size
        pointers, notes = "", ""
        for number, (box, text) in enumerate(anatomy.notes, 1):
            # Each number stands off the card's nearer side, level with its part.
            side = "left" if box.centre[0] < width * 0.4 else "right"
            reach = (box.x if side == "left" else width - box.right) / width
            place = f"top:{box.centre[1] / height:.1%};--reach:{max(reach - 0.02, 0):.1%}"
            if anatomy.wide:  # The number stands on its part's corner.
                side, place = "corner", f"top:{box.y / height:.1%};left:{box.x / width:.1%}"
            pointers += f'<span class="pointer at-{side}" style="{place}"><b>{number}</b></span>'
            notes += f"<li>{self.text(text)}</li>"
        card = f"<div>{self._images.face(anatomy.face)}{pointers}</div>"
        return f'<figure class="anatomy{" wide" * anatomy.wide}">{card}<ol>{notes}</ol></figure>'

    def _drawing(self, block: b.Block) -> str:
        """A block that is all geometry, as a picture of how the book prints it."""
        whole = stacked(layout_blocks([block], _ROOM, self._style))
        face = Face(Size(_ROOM.width, whole.height), (Group(whole.items),))
        return self._figure(self._images.drawing(face, printed_text([face])), ())

    def _table(self, table: b.TableBlock) -> str:
        def row(cells: Iterable[b.Cell], tag: str) -> Iterator[str]:
            for cell, align in zip(cells, table.aligns, strict=False):
                yield f'<{tag} class="{align}">{self._cell(cell)}</{tag}>'

        head = f"<thead><tr>{''.join(row(table.head, 'th'))}</tr></thead>" if table.head else ""
        body = "".join(f"<tr>{''.join(row(cells, 'td'))}</tr>" for cells in table.rows)
        classes = "table small" if table.dense else "table"
        return f'<div class="{classes}"><table>{head}<tbody>{body}</tbody></table></div>'

    def _cell(self, cell: b.Cell) -> str:
        if isinstance(cell, b.Badge):
            return f'<span class="badge">{self._images.icon(cell.icon, cell.color)}</span>'
        if isinstance(cell, b.BarCell):
            return f'<div class="bar"><div style="width:{cell.share:.1%}"></div></div>'
        return self.text(cell)
