"""Turn a game's rules file into a book, and the book into a PDF."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.documents.flow import blocks as b
from cardgen.documents.flow.glyph_check import check_glyphs
from cardgen.documents.rulebook.game_data import GameData
from cardgen.documents.rulebook.helpers.odds import OddsHelpers
from cardgen.documents.rulebook.helpers.playtest import PlaytestHelper
from cardgen.documents.rulebook.helpers.registry import rulebook_context
from cardgen.documents.rulebook.links import CrossReferences
from cardgen.documents.rulebook.markdown import MarkdownReader
from cardgen.documents.rulebook.markdown_inline import InlineReader
from cardgen.documents.rulebook.page_size import cover_size, is_too_small, page_size
from cardgen.documents.rulebook.placeholders import Placeholders
from cardgen.documents.rulebook.rules_file import RulesFile, SourceLines
from cardgen.files.text_file import read_text
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.diagnostic import Diagnostic, InputError, Span, has_errors
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import Game
from cardgen.model.print_settings import PrintSettings
from cardgen.sandbox.script import compile_text

_PLAIN_BOOK = Path(__file__).with_name("plain_book.md")  # For a game with no rules file.


@frozen_dataclass
class Book:
    game: Game
    face_builder: FaceBuilder
    source: RulesFile
    blocks: tuple[b.Block, ...]
    deferred: bool  # Whether its odds are stand-ins, still to be worked out.
    playtests: PlaytestHelper


def compose_book(game: Game, face_builder: FaceBuilder, problems: list[Diagnostic]) -> Book | None:
    """Read the rules as blocks and find every fault, with no pages laid out or odds counted."""
    path = game.rulebook or _PLAIN_BOOK
    text = read_text(path, problems)
    if text is None:
        return None
    if not is_too_small(page := page_size(game, game.printing)):
        bleed = game.printing.bleed if game.rulebook_size else 0
        face_builder.cover(cover_size(page, bleed))  # Its faults join the face builder's.
    found: list[Diagnostic] = []
    source = RulesFile(str(path), text)
    book = _compose(game, face_builder, source, PlaytestHelper(game), found, final=False)
    problems += sorted(dict.fromkeys(found), key=lambda d: (d.span and d.span.line) or 0)
    return book


def write_book(book: Book, printing: PrintSettings, target: Path) -> int:
    """Write the PDF, and return its number of pages. Raises InputError."""
    from cardgen.documents.rulebook.pdf import write_pdf

    book = with_final_odds(book)
    return write_pdf(book.game, book.face_builder, book.blocks, printing, target)


def with_final_odds(book: Book) -> Book:
    """The book with its odds worked out in place of their stand-ins. Raises InputError."""
    if not book.deferred:
        return book
    problems: list[Diagnostic] = []
    finished = _compose(
        book.game, book.face_builder, book.source, book.playtests, problems, final=True
    )
    if finished is None:
        raise InputError(*problems)
    return finished


def _compose(
    game: Game,
    builder: FaceBuilder,
    source: RulesFile,
    playtests: PlaytestHelper,
    problems: list[Diagnostic],
    *,
    final: bool,
) -> Book | None:
    placeholders = Placeholders(game)
    game_data = GameData(game, placeholders)
    chances = OddsHelpers(game_data, final)
    references = CrossReferences(placeholders)

    def run(text: str, see: CrossReferences, failures: list[Diagnostic]) -> str:
        start = Span(source.file, 1)
        script = compile_text(text, start, finalize=placeholders.finalize, document=True)
        context = rulebook_context(game_data, builder, chances, playtests, see, failures)
        return str(script.run(context))

    def run_again(text: str) -> str:
        try:
            return run(text, CrossReferences(placeholders), [])
        except InputError:
            return ""

    try:
        markdown = run(source.script(), references, problems)
    except InputError as problem:
        # After a helper has failed, this is most likely only a consequence.
        problems += () if problems else problem.diagnostics
        markdown = None
    if has_errors(problems) and chances.deferred:  # The stand-ins may be to blame.
        problems.clear()
        return _compose(game, builder, source, playtests, problems, final=True)
    if markdown is None:
        return None
    inline = InlineReader(source, game.folder, placeholders, references, problems)
    reader = MarkdownReader(inline, SourceLines(source, markdown, run_again))
    blocks = _with_chapters(reader.read(markdown), game.title)
    valid = not has_errors(problems)

    def place(culprit: str) -> Span:
        if game.rulebook is None:
            return game.span or Span(str(game.folder.root))
        typed = source.find(culprit if len(culprit) == 1 else f":{culprit}:")
        return typed or placeholders.spans.get(culprit) or Span(source.file)

    problems += check_glyphs("the rulebook", blocks, builder.fonts, builder.symbols, place)
    return Book(game, builder, source, blocks, chances.deferred, playtests) if valid else None


def _with_chapters(blocks: Sequence[b.Block], title: str) -> tuple[b.Block, ...]:
    """Make the highest headings chapters, and drop a first one that repeats the title."""
    first = blocks[0] if blocks else None
    if isinstance(first, b.Heading) and b.words_of(first.text).casefold() == title.casefold():
        blocks = blocks[1:]
    top = min((block.level for block in blocks if isinstance(block, b.Heading)), default=1)
    return tuple(
        replace(block, level=block.level - top + 1) if isinstance(block, b.Heading) else block
        for block in blocks
    )
