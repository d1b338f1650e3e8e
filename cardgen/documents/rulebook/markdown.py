"""Parse a rulebook's Markdown into blocks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, cast
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from cardgen.documents.flow import blocks as b
from cardgen.documents.rulebook.placeholders import HelperOutput, Placeholders
from cardgen.files.artwork import artwork_warnings, read_artwork
from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error, warning
from cardgen.model.game import Folder
from cardgen.text.markup import StyledText

_Part = StyledText | tuple[HelperOutput, Span | None]
# Mistakes that Markdown takes for plain text: the pattern, what was meant, and how to write it.
_MISTAKES = [
    (re.compile(pattern, re.MULTILINE), meant, hint)
    for pattern, meant, hint in [
        (r"\A#{1,6}[^\W\d].*", "a heading", "put a space after the #"),
        (r"^\|.*\|$(?=\n\|)", "a table", "put a line like |---|---| below its first row"),
        (r"<!--.*", "a comment", "write it as {# … #}"),
        (r"<br ?/?>", "a line break", "end the line with a backslash"),
        (r"\{ ?[a-z_]+\(.*?\) ?\}", "a helper", "double the braces: {{ … }}"),
    ]
]


@dataclass(frozen=True)
class RulesFile:
    """A rules file as typed."""

    file: str
    text: str

    def find(self, needle: str) -> Span | None:
        at = self.text.find(needle) if needle else -1
        if at < 0:
            return None
        column = at - self.text.rfind("\n", 0, at)
        return Span(self.file, self.text.count("\n", 0, at) + 1, column, len(needle))

    def near(self, written: str) -> Span:
        """Where a line that the script wrote most likely came from."""
        typed = written.replace("\ufdd2", "\ufdd1").split("\ufdd1")[::2]
        return self.find(max(typed, key=len).strip()) or Span(self.file)


class _Markdown(MarkdownIt):
    """A parser that leaves addresses as typed: a picture's is a path, a link's only printed."""

    def normalizeLink(self, url: str) -> str:
        return url

    def validateLink(self, url: str) -> bool:
        return True


class MarkdownReader:
    def __init__(
        self,
        source: RulesFile,
        folder: Folder,
        placeholders: Placeholders,
        problems: list[Diagnostic],
    ) -> None:
        self._source, self._folder = source, folder
        self._placeholders, self._problems = placeholders, problems
        self._lines: list[str] = []

    def read(self, markdown: str) -> tuple[b.Block, ...]:
        # Indenting is no mark of code here, since the inside of a Jinja loop is often indented.
        parser = _Markdown("commonmark", {"html": False, "maxNesting": limits.NESTING})
        tokens = parser.enable("table").disable("code").parse(markdown)
        self._lines = markdown.split("\n")
        if deep := next((t for t in tokens if t.level >= limits.NESTING - 1), None):
            what, limit = "lists or call-outs nest too deeply", f"{limits.NESTING // 2 - 1} levels"
            self._problems.append(limits.past_limit(what, limit, self._span(deep), "nest less"))
        return tuple(self._blocks(iter(tokens), top=True))

    def _blocks(self, tokens: Iterator[Token], top: bool = False) -> Iterator[b.Block]:
        """Read blocks up to the token that closes their container."""
        for token in tokens:
            match token.type:
                case "heading_open":
                    level = int(token.tag[1]) + (0 if top else 6)
                    yield b.Heading(level, self._text(_enclosed(tokens), "a heading"))
                case "paragraph_open":
                    yield from self._paragraph(_enclosed(tokens), top)
                case "bullet_list_open" | "ordered_list_open":
                    items = []
                    while next(tokens).nesting > 0:
                        items.append(tuple(self._blocks(tokens)))
                    start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                    yield b.Bullets(tuple(items), start)
                case "blockquote_open":
                    yield b.Callout(tuple(self._blocks(tokens)))
                case "table_open":
                    yield self._table(token, tokens)
                case "fence":
                    lines = self._placeholders.split(b.plain(token.content))
                    yield b.Callout((b.Paragraph(self._only_text(lines, "a block of code")),))
                case "hr":
                    yield b.Mark("rule")
                case _:
                    return

    def _paragraph(self, inline: Token, top: bool) -> Iterator[b.Block]:
        self._warn_of_mistakes(inline.content)
        parts = self._parts(inline.children or [])
        for is_text, run in groupby(parts, lambda part: isinstance(part, StyledText)):
            if is_text:
                text = cast(b.Text, tuple(run))
                yield from [b.Paragraph(text)] if any(p.text.strip() for p in text) else []
                continue
            for figure, span in cast(Iterator[tuple[HelperOutput, Span | None]], run):
                if top or not any(isinstance(block, b.Mark) for block in figure.blocks):
                    yield from figure.blocks
                else:
                    self._misplaced("this", "a list or a call-out", span)

    def _warn_of_mistakes(self, typed: str) -> None:
        for pattern, meant, hint in _MISTAKES:
            if mistake := pattern.search(re.sub("`[^`]*`", "`", typed)):
                message = f"this looks like {meant}, but will be printed as typed"
                span = self._source.near(mistake[0])
                self._problems.append(warning("printed-as-typed", message, span, hint))

    def _table(self, start: Token, tokens: Iterator[Token]) -> b.TableBlock:
        rows: list[list[b.Text]] = []
        aligns: list[Any] = []
        while (token := next(tokens)).type != "table_close":
            if token.type == "tr_open":
                rows.append([])
                typed = escapedSplit(self._line(token).strip(" \t>").strip("|"))
                if aligns and any(cell.strip() for cell in typed[len(aligns) :]):
                    cells, columns = len(typed), len(aligns)
                    message = f"this row has {cells} cells, and its table {columns} columns"
                    hint = "add a column to the table's first two lines, or write \\| for a bar"
                    self._problems.append(error("bad-value", message, self._span(token), hint))
            elif token.type == "th_open":
                aligns.append(str(token.attrs.get("style", "left")).removeprefix("text-align:"))
            elif token.type == "inline":
                rows[-1].append(self._text(token, "a table"))
        if len(aligns) > limits.TABLE_COLUMNS:
            what, limit = f"a table has {len(aligns)} columns", f"{limits.TABLE_COLUMNS} columns"
            self._problems.append(limits.past_limit(what, limit, self._span(start), "split it"))
        return b.TableBlock(tuple(rows[0]), tuple(map(tuple, rows[1:])), tuple(aligns))

    def _text(self, inline: Token, place: str) -> b.Text:
        return self._only_text(self._parts(inline.children or []), place)

    def _only_text(self, parts: Iterator[_Part], place: str) -> b.Text:
        text = []
        for part in parts:
            if isinstance(part, StyledText):
                text.append(part)
            else:
                self._misplaced("a picture or table", place, part[1])
        return tuple(text)

    def _parts(self, tokens: Sequence[Token]) -> Iterator[_Part]:
        bold = italic = 0
        address = ""
        for token in tokens:
            styled_texts: Sequence[StyledText] = ()
            match token.type:
                case "text" | "text_special":
                    styled_texts = self._placeholders.notation.parse(token.content, stars=False)
                case "code_inline":
                    styled_texts = b.plain(token.content, bold=True)
                case "softbreak":
                    styled_texts = [StyledText(" ")]
                case "hardbreak":
                    styled_texts = [StyledText("\n")]
                case "strong_open" | "strong_close":
                    bold += token.nesting
                case "em_open" | "em_close":
                    italic += token.nesting
                case "link_open":
                    address = "" if token.markup == "autolink" else str(token.attrs["href"])
                case "link_close" if "://" in address:
                    styled_texts = [StyledText(f" ({address})")]
                case "image":
                    yield from self._image(token)
            yield from self._placeholders.split(
                tuple(p._replace(bold=p.bold or bold > 0, italic=italic > 0) for p in styled_texts)
            )

    def _image(self, image: Token) -> Iterator[_Part]:
        typed = str(image.attrs["src"])
        span = self._source.find(typed) or self._source.find("![") or Span(self._source.file)
        parts = self._placeholders.split(b.plain(unquote(typed)))
        name = "".join(styled.text for styled in self._only_text(parts, "a picture's name"))
        caption = self._only_text(self._parts(image.children or []), "a caption")
        try:
            file = read_artwork(self._folder, name, span, "rules-picture")
        except InputError as problem:
            self._problems += problem.diagnostics
        else:
            self._problems += [replace(d, span=span) for d in artwork_warnings(file)]
            yield HelperOutput(b.ImageBlock(file, caption)), span

    def _misplaced(self, what: str, place: str, span: Span | None) -> None:
        hint = "put it on a line of its own, after an empty line"
        self._problems.append(error("bad-value", f"{what} can't stand in {place}", span, hint))

    def _line(self, token: Token) -> str:
        return self._lines[token.map[0]] if token.map else ""

    def _span(self, token: Token) -> Span:
        return self._source.near(self._line(token))


def _enclosed(tokens: Iterator[Token]) -> Token:
    """The next token, with the one that closes it passed over."""
    inline, _ = next(tokens), next(tokens)
    return inline
