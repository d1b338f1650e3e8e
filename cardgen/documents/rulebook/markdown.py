"""Parse a rulebook's Markdown into blocks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any, cast

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from cardgen.documents.flow import blocks as b
from cardgen.documents.rulebook.dialects import common_markdown
from cardgen.documents.rulebook.markdown_inline import (
    InlineReader,
    Part,
    PicturePart,
    note_mark,
    side_of,
)
from cardgen.documents.rulebook.markdown_parser import parser_for
from cardgen.documents.rulebook.paragraphs import as_text, paragraph_blocks
from cardgen.documents.rulebook.placeholders import HelperOutput
from cardgen.documents.rulebook.rules_file import SourceLines
from cardgen.model import limits
from cardgen.model.diagnostic import Span, error, warning
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.text.markup import StyledText

# What Markdown takes for plain text: the pattern, what was meant, and how to write it.
_MISTAKES = [
    (re.compile(pattern, re.MULTILINE), meant, hint)
    for pattern, meant, hint in [
        (r"\A#{1,6}[^\W\d].*", "a heading", "put a space after the #"),
        (r"^\|.*\|$(?=\n\|)", "a table", "put a line like |---|---| below its first row"),
        (r"<!--", "a comment", "end it with -->"),
        (r"\{ ?[a-z_]+\(.*?\) ?\}", "a helper", "double the braces: {{ … }}"),
        (r"</[a-z]+>|<[a-z]+ +[\w-]+=", "HTML that a book can't show", "remove it"),
        (r"\[\^[^\]\s]+\]", "a footnote", "add a line that starts with it and a colon"),
        (r"!\[.*?\][(\[]", "a picture", "write it as ![caption](file.png)"),
        (r"\$\$|\\[a-z]+\{", "a formula or LaTeX", "write it in plain words"),
        (r"\A!!! \w+", "a call-out", "start each of its lines with >"),
    ]
]
_CALLOUT = lazy_pattern(r"\[!([\w-]+)\][+-]? *(.*)\n?")
_CALLOUT_CLASSES = {"tip", "note", "example", "warning", "important"}
_CALLOUT_WORDS = _CALLOUT_CLASSES | {"caution", "info", "question", "summary"}  # In the catalogue.
_TASK = lazy_pattern(r"\[([ xX])\] ")


class MarkdownReader:
    def __init__(self, inline: InlineReader, source_lines: SourceLines) -> None:
        self._inline, self._source_lines, self._problems = inline, source_lines, inline.problems
        self._env: dict[str, Any] = {}
        self._notes: dict[str, list[Token]] = {}  # Those still to be printed, by label.

    def read(self, markdown: str) -> tuple[b.Block, ...]:
        common = common_markdown(markdown)
        self._lines, self._origins = common.text.split("\n"), common.origins
        self._parser = parser_for(common.text)
        tokens = self._parser.parse(common.text, self._env)
        if deep := next((t for t in tokens if t.level >= limits.NESTING - 1), None):
            what, limit = "lists or call-outs nest too deeply", f"{limits.NESTING // 2 - 1} levels"
            self._problems.append(limits.past_limit(what, limit, self._span(deep), "nest less"))
        blocks = _with_text_beside(list(self._blocks(self._without_notes(tokens), top=True)))
        for name in self._inline.ids:
            self._inline.references.add_place(name)
        while self._notes:  # Nothing refers to these.
            blocks += self._blocks(iter(self._notes.pop(next(iter(self._notes)))), top=True)
        self._problems += self._inline.references.problems()
        return tuple(blocks)

    def _without_notes(self, tokens: list[Token]) -> Iterator[Token]:
        """The tokens, with each footnote's own set aside."""
        inside: list[list[Token]] = [[]]
        for token in tokens:
            if token.type == "footnote_reference_open":
                inside.append(self._notes.setdefault(token.meta["label"], []))
            elif token.type == "footnote_reference_close":
                inside.pop()
            else:
                inside[-1].append(token)
        return iter(inside[0])

    def _blocks(
        self, tokens: Iterator[Token], top: bool = False, in_list: bool = False
    ) -> Iterator[b.Block]:
        """Read blocks up to the token that closes their container."""
        for token in tokens:
            match token.type:
                case "heading_open":
                    text = self._text(_enclosed(tokens), "a heading")
                    anchors = self._inline.references.anchors(b.words_of(text), self._inline.ids)
                    self._inline.ids.clear()
                    yield b.Heading(int(token.tag[1]) + (0 if top else 6), text, anchors=anchors)
                case "paragraph_open":
                    yield from self._paragraph(_enclosed(tokens), top, in_list)
                case "bullet_list_open" | "ordered_list_open":
                    items = []
                    while next(tokens).nesting > 0:
                        items.append(tuple(self._blocks(tokens, in_list=True)))
                    start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                    yield b.Bullets(tuple(items), start)
                case "dl_open":
                    term: b.Text = ()
                    while (opening := next(tokens)).nesting > 0:
                        if opening.type == "dt_open":
                            term = self._text(_enclosed(tokens), "a term")
                        else:
                            yield b.Definition(term, tuple(self._blocks(tokens)))
                            term = ()
                case "blockquote_open":
                    if inside := tuple(self._blocks(tokens)):
                        yield b.Callout(inside)
                case "table_open":
                    yield self._table(token, tokens)
                case "fence":
                    lines = list(self._inline.placeholders.split(b.plain(token.content)))
                    yield b.Callout((b.Paragraph(self._only_text(lines, "a block of code")),))
                case "hr":
                    yield b.Mark("rule")
                case _:
                    return
            if top:
                yield from self._footnotes()

    def _footnotes(self) -> Iterator[b.Block]:
        """The notes that the last block refers to, which print right below it."""
        while self._inline.notes:
            index = self._inline.notes.pop(0)
            note = self._env["footnotes"]["list"][index]
            if "tokens" in note:
                inline = Token("inline", "", 0, children=note.pop("tokens"))
                blocks = list(self._paragraph(inline, False, False))
            else:
                blocks = list(self._blocks(iter(self._notes.pop(note.get("label"), []))))
            mark = b.plain(f"{note_mark(index)} ")
            for block in blocks:
                if isinstance(block, b.Paragraph):
                    block, mark = b.Paragraph(mark + block.text, small=True), ()
                yield block

    def _paragraph(self, inline: Token, top: bool, in_list: bool) -> Iterator[b.Block]:
        if top and inline.content in ("\\newpage", "\\pagebreak"):
            yield b.Mark("page")
            return
        if not (top or in_list) and (callout := _CALLOUT.match(inline.content)):
            yield b.Paragraph(self._title(callout, inline))
            inline = self._reparsed(inline, inline.content[callout.end() :])
        elif in_list and (task := _TASK.match(inline.content)):
            inline = self._reparsed(inline, "☐☑"[task[1] != " "] + inline.content[3:])
        earlier = len(self._inline.ids)
        parts = self._parts(inline)
        classes, blocks = self._inline.classes, list[b.Block]()
        for part in parts:
            if isinstance(part, PicturePart):
                part.side = part.side or side_of(classes)
        for is_output, run in groupby(parts, lambda part: type(part) is tuple):
            if not is_output:
                blocks += paragraph_blocks(list(run), in_list)
                continue
            for figure, span in cast(Iterator[tuple[HelperOutput, Span | None]], run):
                if top or not any(isinstance(block, b.Mark) for block in figure.blocks):
                    blocks += figure.blocks
                else:
                    self._misplaced("this", "a list or a call-out", span)
        if blocks:  # An id that stands alone names the next heading, but this is a paragraph's.
            for name in self._inline.ids[earlier:]:
                self._inline.references.add_place(name)
            del self._inline.ids[earlier:]
        is_callout = top and blocks and _CALLOUT_CLASSES.intersection(classes)
        yield from [b.Callout(tuple(blocks))] if is_callout else blocks

    def _title(self, callout: re.Match[str], inline: Token) -> b.Text:
        kind = callout[1].lower()
        if not callout[2] and kind in _CALLOUT_WORDS:
            return b.plain(self._inline.placeholders.words(kind), bold=True)
        title = self._reparsed(inline, callout[2] or callout[1].capitalize())
        return tuple(piece._replace(bold=True) for piece in self._text(title, "a title"))

    def _reparsed(self, inline: Token, content: str) -> Token:
        children = self._parser.parseInline(content, self._env)[0].children
        return inline.copy(content=content, children=children)

    def _parts(self, inline: Token) -> list[Part]:
        tokens = inline.children or []
        printed = "".join(
            t.content if t.type == "text" else "\n" if t.type == "softbreak" else "`"
            for t in tokens
        )
        for pattern, meant, hint in _MISTAKES:
            # What is escaped on purpose reads differently as typed.
            if (found := pattern.search(printed)) and f"\\{found[0][0]}" not in inline.content:
                message = f"this looks like {meant}, but will be printed as typed"
                span = self._span(inline, found[0].split("`")[0])
                self._problems.append(warning("printed-as-typed", message, span, hint))
        return self._inline.parts(tokens, partial(self._span, inline))

    def _table(self, start: Token, tokens: Iterator[Token]) -> b.TableBlock:
        rows: list[list[b.Text]] = []
        aligns: list[Any] = []
        while (token := next(tokens)).type != "table_close":
            if token.type == "tr_open":
                rows.append([])
                line = self._lines[token.map[0]] if token.map else ""
                typed = escapedSplit(line.strip(" \t>").strip("|"))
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
        return self._only_text(self._parts(inline), place)

    def _only_text(self, parts: Sequence[Part], place: str) -> b.Text:
        for part in parts:
            if isinstance(part, tuple) and not isinstance(part, StyledText):
                self._misplaced("a picture or table", place, part[1])
        return as_text(parts, in_cell=place == "a table")

    def _misplaced(self, what: str, place: str, span: Span | None) -> None:
        hint = "put it on a line of its own, after an empty line"
        self._problems.append(error("bad-value", f"{what} can't stand in {place}", span, hint))

    def _span(self, token: Token, typed: str = "") -> Span:
        """The line of the rules file at which the token has those characters, or else starts."""
        if not token.map:
            return self._source_lines.source.near(typed)
        line = next((n for n in range(*token.map) if typed in self._lines[n]), token.map[0])
        return self._source_lines.span(self._origins[line])


def _with_text_beside(blocks: list[b.Block]) -> list[b.Block]:
    """Give a picture that asks for a side, and has no words of its own, the next block's."""
    joined: list[b.Block] = []
    for block in blocks:
        last = joined[-1] if joined else None
        is_text = isinstance(block, b.Paragraph | b.Bullets | b.Definition)
        if isinstance(last, b.Beside) and not last.blocks and is_text:
            joined[-1] = replace(last, blocks=(block,))
        else:
            joined.append(block)
    return joined


def _enclosed(tokens: Iterator[Token]) -> Token:
    """The next token, with the one that closes it passed over."""
    inline, _ = next(tokens), next(tokens)
    return inline
