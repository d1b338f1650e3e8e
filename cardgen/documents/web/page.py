"""Make the web page of a book: its heading, its rules, and a card list that can be searched."""

from collections.abc import Iterator
from html import escape, unescape
from pathlib import Path
from typing import NamedTuple

from cardgen.documents.flow import blocks as b
from cardgen.documents.flow.style import DocumentStyle, style_of
from cardgen.documents.rulebook.book import Book
from cardgen.documents.rulebook.pdf import with_contents_and_credits
from cardgen.documents.web.block_html import BlockWriter
from cardgen.documents.web.images import PageImages
from cardgen.documents.web.web_fonts import web_fonts
from cardgen.layout.rotation import upright
from cardgen.layout.search_text import field_terms, own_faces, printed_text
from cardgen.loader.context import game_facts
from cardgen.model.card import Card
from cardgen.model.face import Face
from cardgen.model.game import Deck
from cardgen.model.length import Size
from cardgen.render.raster import RasterSpec

PAGE = "index.html"
_STATIC = Path(__file__).parent
# Should any markup ever slip through, it can still run nothing and fetch nothing.
_POLICY = "default-src 'none'; " + "; ".join(
    f"{kind}-src 'self' file:" + " 'unsafe-inline'" * (kind == "style")
    for kind in ("img", "font", "script", "style")
)


class WebPage(NamedTuple):
    """A page's files, and the images to save beside them, by name."""

    files: dict[str, bytes]
    images: dict[str, RasterSpec]


def web_page(book: Book, decks: list[Deck]) -> WebPage:
    """`book` has its final odds. The card list holds the cards of `decks`."""
    game, builder = book.game, book.face_builder
    style, images = style_of(game, builder, 10.5, "color"), PageImages(builder.symbols)
    writer = BlockWriter(images, style, book.blocks)
    no_cover = Face(Size(1, 1), ())
    rules = writer.blocks(with_contents_and_credits(game, builder, no_cover, book.blocks))
    cards = "\n".join(_card_list(book, decks, writer, images)) if decks else ""
    body = f"{_header(book, bool(decks))}\n<main>\n{rules}\n{cards}\n</main>"
    font_rules, files = web_fonts(builder.fonts, unescape(body))
    direction = "rtl" if game.words.is_right_to_left else "ltr"
    html = f"""<!doctype html>
<html lang="{game.words.language}" dir="{direction}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(game.title)}</title>
<style>
{font_rules}
{_colors(style)}
{(_STATIC / "page.css").read_text(encoding="utf-8")}</style>
{body}
{images.icon_definitions()}
<script src="search.js"></script>
</html>
"""
    files[PAGE] = html.encode(errors="replace")
    files["search.js"] = (_STATIC / "search.js").read_bytes()
    return WebPage(files, images.specs)


def _colors(style: DocumentStyle) -> str:
    names = ("ink", "accent", "gold", "tint", "muted", "hairline")
    colors = "".join(f"--{name}:{getattr(style, name)};" for name in names)
    return f":root{{{colors}--text:{style.size / 10:.3f}rem}}"


def _header(book: Book, has_cards: bool) -> str:
    game = book.game
    line = escape(" · ".join(filter(None, (game.designer, game_facts(game)))))
    find = escape(game.words("find_card"))
    shortcut = f'<a class="shortcut" href="#cards">{find}</a>' if has_cards else ""
    return f'<header id="top"><h1>{escape(game.title)}</h1><p>{line}</p></header>{shortcut}'


def _card_list(
    book: Book, decks: list[Deck], writer: BlockWriter, images: PageImages
) -> Iterator[str]:
    find, hint, none = (escape(book.game.words(k)) for k in ("find_card", "find_by", "no_match"))
    yield f'<section id="cards"><h2>{find}</h2>'
    yield f'<input type="search" aria-label="{find}" placeholder="{hint}">'
    for deck in decks:
        yield '<section class="deck">' + f"<h3>{escape(deck.name)}</h3>" * (len(decks) > 1)
        hidden = book.face_builder.hidden_fields(deck)
        yield from (_card(book, card, hidden, writer, images) for card in deck.cards)
        yield "</section>"
    yield f'<p id="no-match" hidden>{none}</p></section>'


def _card(book: Book, card: Card, hidden: set[str], writer: BlockWriter, images: PageImages) -> str:
    game, builder = book.game, book.face_builder
    faces = own_faces(card, builder)
    pictures = "".join(
        f'<a href="{images.file(upright(face))}">{images.face(face, card.name)}</a>'
        for face in faces
    )
    types = [game.types[id].name for id in card.types if id in game.types]
    terms = field_terms(card, game, hidden)
    facts = [*types, *(f"{label} {value}".strip() for label, value in terms)]
    facts += [f"×{card.count}"] * (card.count > 1)
    notation = builder.symbols.notation
    name = writer.text(notation.parse(card.name, keywords=False))
    lines = [b.Paragraph(b.plain(" · ".join(facts)), small=True)]
    lines.append(b.Paragraph(tuple(notation.parse(card.text, reminders=True))))
    words = f"<div><h4>{name}</h4>{writer.blocks(line for line in lines if line.text)}</div>"
    return f'<article data-printed="{escape(printed_text(faces))}">{pictures}{words}</article>'
