"""Rewrite the lines that other editors write as common Markdown, and remove comments."""

import re
from collections.abc import Callable
from itertools import pairwise

from cardgen.documents.rulebook.rules_file import HASH
from cardgen.model.lazy_pattern import lazy_pattern

ADDRESS = lazy_pattern(r"<?(?:[a-zA-Z][\w+.-]*:\S|#|www\.|\.{0,2}/|.*\.[a-zA-Z]{2,4}(?:[/#>\s]|$))")
WRAPPERS = "div|p|center|details|summary|section|article|figure|figcaption|picture|source|ul|ol|dl"
_CODE = r"^[ >]*+(?P<fence>```+|~~~+)[^`\n]*\n(?s:.*?)(?:^[ >]*+(?P=fence)|\Z)|`[^`\n]+`|\\[<%!]"
_FRONT_MATTER = (
    r"\A---+ *\n(?=(?:[a-z_][\w-]*|Title|Author|Date):)"
    r"(?:(?>[\w -]+:.*|[ \t#].*|- .*|)\n)+?(?:---+|\.\.\.) *$"
)
_COMMENT = r"<!--(?s:.*?)-->|(?<!\d)%%(?s:.*?)%%|<style\b(?s:.*?)</style>"
_CONTENTS = (
    r"(?i:^(?:#+ |[ ]*<summary\b[^>]*>\s*)(?:table of )?contents\s*"
    r"(?:</summary>\s*)?(?:\{:.*\}\s*)?)?"
    r"^(?:(?:[*-]|1\.) .*\n *\{:toc\}|\[TOC\]|\[\[_TOC_\]\]) *$"
)
# Pandoc's {-} after a heading. Anywhere else it may be a game's own sign.
_UNNUMBERED = r"(?P<in>^[ >]*+#++ .*)(?<!\\)\{-\}(?=[ #]*+$)|(?<!\\)\{-\}(?= *+\n[=-]{2,}+ *$)"
_ROWS = r"(?:[ \t]*+\S.*+\n)"
_DASHES = r" *-{2,}(?: +-{2,})+ *\n"


class Lines:
    """Text that is being rewritten. `origins` gives the line at which each of its lines began."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.origins = list(range(text.count("\n") + 1))

    def replace(self, pattern: str, new: str | Callable[[re.Match[str]], str]) -> None:
        """Replace each match that is outside code. The pattern's groups must have names."""
        if not re.search(pattern, self.text, re.MULTILINE):
            return
        origins, line, done = self.origins[:1], 0, 0

        def replaced(match: re.Match[str]) -> str:
            nonlocal line, done
            if match["code"]:
                return match[0]
            text = match.expand(new) if isinstance(new, str) else new(match)
            first = line + self.text.count("\n", done, match.start())
            last = first + match[0].count("\n")
            origins.extend(self.origins[line + 1 : first + 1])
            origins.extend(self.origins[min(first + n + 1, last)] for n in range(text.count("\n")))
            if not text and self.text[match.start() - 1 : match.start()] in ("", "\n"):
                origins[-1] = self.origins[last]
            line, done = last, match.end()
            return text

        text = re.sub(f"(?P<code>{_CODE})|{pattern}", replaced, self.text, flags=re.MULTILINE)
        self.text, self.origins = text, origins + self.origins[line + 1 :]


def common_markdown(markdown: str) -> Lines:
    lines = Lines(markdown.replace(HASH, "#") + "\n")
    lines.replace(_FRONT_MATTER, "")
    lines.replace(rf"^ *(?>{_COMMENT}) *\n|{_COMMENT}", "")
    lines.replace(r"^\[(?://|comment)\]: *(?:#|<>).*$", "")
    lines.replace(_CONTENTS, lambda m: _place(m[0]))  # The book has its own.
    if "<" in markdown:
        lines.replace(r"<table\b(?s:.*?)</table>", _html_table)
        lines.replace(r"<h(?P<n>[1-6])(?P<keys> [^>]*)?>(?P<in>(?s:.*?))</h[1-6]>", _html_heading)
        lines.replace(r"<(?P<tag>aside|blockquote)\b[^>]*>(?P<in>(?s:.*?))</(?P=tag)>", _callout)
        lines.replace(r"<ol\b[^>]*>(?s:.*?)</ol>", lambda m: re.sub(r"\s*<li>\s*", "\n1. ", m[0]))
        lines.replace(r"(?:(?<!\s)\s*+)?<li\b[^>]*>\s*", "\n- ")
        lines.replace(r"</li>", "")
        lines.replace(r"<hr */?>", "\n\n---\n\n")
        lines.replace(r"<summary\b[^>]*>\s*(?P<in>[^<>*]+?)\s*</summary>", r"**\g<in>**\n\n")
        lines.replace(rf"^[ \t]*(?:</?(?:{WRAPPERS})\b(?![^>]*\bid=)[^>\n]*>[ \t]*)+$", "")
    lines.replace(r"^:::+ *(?:\{.*\}|[\w-]+)(?P<in>.*\n(?s:.*?))^:::+ *$", _callout)
    lines.replace(r"^:::+ *$", "")
    lines.replace(_UNNUMBERED, r"\g<in>")
    lines.replace(r"^!center: ", "")
    lines.replace(r"^!(?P<kind>note|tip|warning): ", r"> [!\g<kind>]\n> ")
    lines.replace(r"^ *\+[-=:+]+\+ *\n(?: *[|+].*\n)+", _grid_table)
    lines.replace(rf"^ *-{{5,}} *\n{_ROWS}+?{_DASHES}(?:.*\n)+? *-{{5,}} *\n", _dashed_table)
    lines.replace(rf"^{_ROWS}?{_DASHES}{_ROWS}+", _dashed_table)
    lines.replace(r"(?<=\|\n)\n* *(?:Table)?: (?P<in>.+)", r"\n*\g<in>*")  # A table's caption.
    lines.replace(r"(?<=\|\n) *\{:.*\} *$", "")
    lines.replace(r'(?P<start>!\[[^\]\n]*\]\()(?P<in>[^<>()"\n]+ [^<>()"\n]*\.\w+)(?=\)| ")', _path)
    lines.replace(r"(?<=\S) \^(?=[a-z]*\d)[a-z\d]{6}$", "")  # Obsidian's name for a paragraph.
    text = lines.text

    def definition(match: re.Match[str]) -> str:
        """Keep "[Tip]: Shuffle" as words, which Markdown takes for the address of a link."""
        is_unused = text.casefold().count(match["label"].casefold()) < 2
        is_address = ADDRESS.match(match["in"]) and not (is_unused and match["in"][0] == "#")
        is_link = is_address or f"]{match['label']}" in text
        return match[0] if is_link else f"{match['start']}\\{match['label']}: {match['in']}"

    lines.replace(r"^(?P<start>[ >*\d.-]*)(?P<label>\[[^\]^\n]+\]):\s*(?P<in>.*)", definition)
    return lines


def _place(html: str) -> str:
    """What keeps the id of some HTML that is removed, for the links that lead there."""
    name = re.search(r'\bid="[\w-]+"', html)
    return f"<a {name[0]}></a>\n" if name else ""


def _path(match: re.Match[str]) -> str:
    return f"{match['start']}<{match['in']}>"


def _html_heading(match: re.Match[str]) -> str:
    name = re.search(r'\bid="([\w-]+)"', match["keys"] or "")
    words = " ".join(match["in"].split()) + (f" {{#{name[1]}}}" if name else "")
    return f"\n{'#' * int(match['n'])} {words}\n"


def _callout(match: re.Match[str]) -> str:
    return "> " + match["in"].replace("\n", "\n> ") + "\n"


def _pipe_table(rows: list[list[str]]) -> str:
    """A table whose first row is its heading."""
    across = max(map(len, rows))
    cells = [[" ".join(cell.split()).replace("|", "\\|") for cell in row] for row in rows]
    cells.insert(1, ["-"] * across)
    return "".join(f"| {' | '.join(row + [''] * (across - len(row)))} |\n" for row in cells)


def _html_table(match: re.Match[str]) -> str:
    def words(html: str) -> str:
        return re.sub(r"</?(?:table|thead|tbody|tfoot|t[rdh]|caption|col\w*)\b[^>]*>", " ", html)

    before, *typed = re.split(r"<tr\b[^>]*>", match[0])
    rows = [[words(cell) for cell in re.split(r"<t[dh]\b[^>]*>", row)[1:]] for row in typed]
    if not any(rows):
        return words(match[0])
    head: list[list[str]] = [] if re.search(r"<th\b", typed[0]) else [[]]
    return f"{words(before).strip()}\n\n{_pipe_table(head + rows)}\n"


def _grid_table(match: re.Match[str]) -> str:
    """Pandoc's table that is drawn with +, - and |."""
    parts = re.split(r"(?m)^ *\+[-=:+]+\+ *\n", match[0])
    rows = [_joined([line.strip().strip("|").split("|") for line in p.splitlines()]) for p in parts]
    rows = [row for row in rows if row]
    return _pipe_table(rows if "+=" in match[0] else [[], *rows]) if rows else match[0]


def _dashed_table(match: re.Match[str]) -> str:
    """Pandoc's table whose columns are marked by runs of dashes."""
    above, dashes, below = re.split(f"(?m)^({_DASHES})", match[0], maxsplit=1)
    starts = [run.start() for run in re.finditer("-+", dashes)][1:]

    def cells(text: str) -> list[str]:
        rows = []
        for line in text.splitlines():
            cuts = [line.rfind(" ", 0, at + 1) + 1 if at < len(line) else at for at in starts]
            if line.strip("- "):
                rows.append([line[a:b] for a, b in pairwise([0, *cuts, None])])
        return _joined(rows)

    is_ruled = above.strip().startswith("-----")  # Its rows have empty lines between them.
    rows = map(cells, below.split("\n\n" if is_ruled else "\n"))
    return _pipe_table([cells(above), *filter(None, rows)])


def _joined(lines: list[list[str]]) -> list[str]:
    """The cells of a row that is typed on several lines."""
    across = max(map(len, lines), default=0)
    return [" ".join(line[n] for line in lines if n < len(line)) for n in range(across)]
