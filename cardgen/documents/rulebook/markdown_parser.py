"""Set up the Markdown parser, with the marks that other editors write inside a line."""

import re
from html import unescape

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from cardgen.documents.rulebook.dialects import WRAPPERS
from cardgen.model import limits
from cardgen.model.lazy_pattern import lazy_pattern

_TAGS = f"{WRAPPERS}|a|b|strong|i|em|u|ins|mark|s|del|strike|br|img|span|font|small|big|sub|sup"
_KEY = r"""([\w-]+) *= *(?:"([^"]*)"|'([^']*)'|([^\s"'<>{}]+))"""
_ATTRIBUTE = r"""(?:[.#][^\W\d][\w.:-]*+|[\w-]++=(?:"[^"]*"|[^\s"{}]++))"""
_MARKS = lazy_pattern(
    rf"(?P<html></?(?i:{_TAGS}|code|kbd|abbr|cite|dt|dd)"
    r"""(?:\s++(?:[\w-]++ *= *(?:"[^"]*"|'[^']*'|[^\s<>]++)|open|close|hidden))*+\s*/?>)"""
    r"|(?P<wiki>!?\[\[[^\[\]\n]++\]\](?!\())"
    rf"|(?P<attributes>\{{(?:: *)?(?:{_ATTRIBUTE} *)++\}})"
    rf"|(?P<span>\[(?=[^\[\]]++\]\{{{_ATTRIBUTE}))|(?P<span_end>\](?=\{{{_ATTRIBUTE}))"
    r"|(?P<highlight>(?<![=\w])==(?=[^\s=](?:[^=\n]*[^\s=])?==))"
    r"|(?P<highlight_end>(?<=[^\s=])==(?![=\w]))"
    r"|(?P<raised>\^(?:\d+|st|nd|rd|th)\^)"
)
_ESCAPED_HYPHENS = lazy_pattern(r"(?=-{0,2}\\-)(?:\\?-){2,}")
_UNCLOSED_STRIKE = lazy_pattern(r"(?is)<(s|del|strike)\b(?!.*?</\1\b)")


class _Markdown(MarkdownIt):
    """A parser that leaves addresses as typed: a picture's is a path."""

    def normalizeLink(self, url: str) -> str:
        return url

    def validateLink(self, url: str) -> bool:
        return True


def parser_for(markdown: str) -> MarkdownIt:
    """A parser with only the plugins that this text needs."""
    # Indenting is no mark of code here, since the inside of a Jinja loop is often indented.
    parser = _Markdown("commonmark", {"html": False, "maxNesting": limits.NESTING})
    parser.enable(["table", "strikethrough"]).disable("code")
    parser.inline.ruler.before("link", "marks", _mark)
    parser.inline.ruler.before("escape", "hyphens", _hyphens)
    if "[^" in markdown or "^[" in markdown:
        from mdit_py_plugins.footnote import footnote_plugin

        parser.use(footnote_plugin, move_to_end=False)
    if re.search(r"^[ >]*:[ \t]", markdown, re.MULTILINE):
        from mdit_py_plugins.deflist import deflist_plugin

        parser.use(deflist_plugin)
    return parser


def attributes(typed: str) -> dict[str, str]:
    """The keys of an HTML tag, or of {#id .class key=value}."""
    keys = {m[1].lower(): unescape(m[2] or m[3] or m[4] or "") for m in re.finditer(_KEY, typed)}
    bare = re.sub(_KEY, "", typed)
    if name := re.search(r"#([\w:.-]+)", bare):
        keys["id"] = name[1]
    if classes := re.findall(r"\.([\w-]+)", bare):
        keys["class"] = " ".join(classes)
    return keys


def _hyphens(state: StateInline, silent: bool) -> bool:
    """Make a token of hyphens that are escaped, which the parser would join to the plain text."""
    match = _ESCAPED_HYPHENS.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.push("hyphens", "", 0).content = match[0].replace("\\", "")
    state.pos = match.end()
    return True


def _mark(state: StateInline, silent: bool) -> bool:
    """Make a token of the mark at this place, named after its group in `_MARKS`."""
    match = _MARKS.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    kind, before = match.lastgroup or "", state.src[: state.pos]
    if kind == "highlight_end" and "==" not in before:
        return False
    # With no end, as in "card<s>", it would strike out the rest of the paragraph.
    if _UNCLOSED_STRIKE.match(state.src, state.pos):
        return False
    # "{x=2}" that follows no picture or link is only words.
    is_words = kind == "attributes" and match[0][1] not in ":#."
    if is_words and not before.endswith((")", "]")):
        return False
    if not silent:
        state.push(kind, "", 0).content = match[0]
    state.pos = match.end()
    return True
