"""A rules file as typed: what Jinja is given of it, and where each written line came from."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from cardgen.model.diagnostic import Span
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.lazy_pattern import lazy_pattern

HASH = "\ufdd7"  # Stands for the # of {#an-id}, which would open a Jinja comment.
_TRACE = lazy_pattern("\ufdd5([0-9]+)\ufdd6")
_STRING = r"""(?:"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+')"""
_ID = r"\{\#\w[\w:.-]*+(?:[ ][^{}\#\n]*+)?\}"
_PARTS = lazy_pattern(
    rf"(?P<heading>^[ >]*+\#[^\n]*?(?={_ID}[ \#]*+$)|^[^\n{{]++(?={_ID}[ ]*+\n[=-]{{2}}))"
    r"|(?P<raw>\{%[-+]?\s*raw\s*[-+]?%\}.*?(?:\{%[-+]?\s*endraw\s*[-+]?%\}|\Z))"
    rf"|(?P<id>(?<=[)\]]){_ID})|(?P<comment>\{{\#.*?(?:\#\}}|\Z))"
    rf"|(?P<tag>\{{\{{(?:{_STRING}|.)*?(?:\}}\}}|\Z)|\{{%(?:{_STRING}|.)*?(?:%\}}|\Z))"
    r"|(?P<data>(?<=[(<\"' ])data:image/[\w.+-]+;base64,[\w+/=]+)",
    re.DOTALL | re.MULTILINE,
)


@frozen_dataclass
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

    @cached_property
    def embedded(self) -> list[str]:
        """Each embedded picture, as base64. In the script it is "data:" and its place here."""
        return [text.partition(",")[2] for kind, text in _parts(self.text) if kind == "data"]

    def script(self, traced: bool = False) -> str:
        """The text for Jinja, line for line. If `traced`, each line also writes its number."""
        script, line, pictures = [], 1, 0
        for kind, text in _parts(self.text):
            if kind == "id":
                text = text.replace("#", HASH, 1)
            elif kind == "data":
                text, pictures = f"data:{pictures}", pictures + 1
            elif kind == "tag":  # Google Docs writes card\_list(), which Jinja could never read.
                text = re.sub(rf"({_STRING})|\\([^\w\s]|_)", lambda m: m[1] or m[2], text)
            elif kind == "text" and traced:  # After a letter, so that Jinja trims the same spaces.
                text = "\n".join(
                    re.sub(r"\S", rf"\g<0>{chr(0xFDD5)}{n}{chr(0xFDD6)}", typed, count=1)
                    for n, typed in enumerate(text.split("\n"), line)
                )
            script.append(text)
            line += text.count("\n")
        return "".join(script)


def _parts(text: str) -> Iterator[tuple[str, str]]:
    """The text in parts, each with its kind: "text", or a group of `_PARTS`."""
    text, done = re.sub("\r\n?", "\n", text), 0
    while match := _PARTS.search(text, done):
        yield "text", text[done : match.start()]
        done = match.end()
        if match.lastgroup == "heading":
            yield from _parts(match[0])
            start, done = done, text.index("}", done) + 1
            yield "id", text[start:done]
        else:
            yield match.lastgroup or "", match[0]
    yield "text", text[done:]


class SourceLines:
    """Finds the line of the rules file that wrote a line of Markdown.

    `run` runs a script again. That is done once, and only when there is something to report.
    """

    def __init__(self, source: RulesFile, markdown: str, run: Callable[[str], str]) -> None:
        self.source, self._written, self._run = source, markdown.split("\n"), run

    def span(self, index: int) -> Span:
        index = min(index, len(self._written) - 1)  # A rewritten table may run past the last line.
        if self._traced is None:
            return Span(self.source.file, index + 1)
        if len(self._traced) == len(self._written) and (m := _TRACE.search(self._traced[index])):
            return Span(self.source.file, int(m[1]))
        return self.source.near(self._written[index])

    @cached_property
    def _traced(self) -> list[str] | None:
        if not re.search(r"\{[{%#]", self.source.script()):
            return None
        return self._run(self.source.script(traced=True)).split("\n")
