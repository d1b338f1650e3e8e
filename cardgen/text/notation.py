"""The markup that a game adds to `markup`'s: its symbols, and its keywords with their reminders."""

import re
from collections.abc import Iterable, Iterator

from cardgen.model.game import Game
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.model.symbol import symbol_name
from cardgen.text.markup import FENCE, StyledText, parse_markup

# A symbol waits between these noncharacters, as its number, while the stars are read.
_OPEN, _CLOSE = "\ufdd3", "\ufdd4"
_HELD = lazy_pattern(f"{_OPEN}([0-9]+){_CLOSE}")
_NAMED = r":(?=(?P<name>[^:\s](?:[^:\n]{0,80}[^:\s])?):)"
_SENTENCE_END = lazy_pattern(r"[.!?](?=\s|$)|[。！？]")
_UNSPACED = lazy_pattern("[\u0e00-\u0eff\u2e80-\ud7ff]")  # No space ends a word of these scripts.


class Notation:
    """Parses one game's text."""

    def __init__(self, game: Game) -> None:
        self._names = game.symbols.keys()
        self._written = {text: s.name for s in game.symbols.values() for text in s.written}
        self._reminders = dict(game.keywords)
        # A keyword in small letters may start a sentence.
        self._keywords = {word[0].upper() + word[1:]: word for word in game.keywords}
        self._keywords |= {word: word for word in game.keywords}
        ways = [_whole(text, digits_join=False) for text in _longest_first(self._written)]
        self._ways = re.compile(f"({'|'.join(ways) or '(?!)'})")
        self._symbol = re.compile("|".join([*ways, _NAMED])) if self._names else None
        words = [_whole(word, digits_join=True) for word in _longest_first(self._keywords)]
        self._keyword = re.compile(f"({'|'.join(words)})") if words else None

    def parse(
        self, text: str, keywords: bool = True, reminders: bool = False, stars: bool = True
    ) -> list[StyledText]:
        """Split text as `parse_markup` does, with the game's symbols as icons.

        With `keywords` those are bold, and with `reminders` each is explained once. Without
        `stars`, a star is only a star.
        """
        runs = self._with_symbols(text, stars)
        if self._keyword and (keywords or reminders):
            runs = list(self._split_at_keywords(runs, self._keyword, keywords))
            if reminders:
                runs = list(self._with_reminders(runs, text))
        return runs

    def with_written(self, runs: Iterable[StyledText]) -> tuple[StyledText, ...]:
        """Text that has no markup, such as a field's value, with its `written` symbols as icons."""
        return tuple(
            run._replace(text=part, icon=self._written[part] if index % 2 else run.icon)
            for run in runs
            for index, part in enumerate([run.text] if run.icon else self._ways.split(run.text))
            if part
        )

    def _with_symbols(self, text: str, stars: bool = True) -> list[StyledText]:
        text = text.replace(_OPEN, "")
        if stars and not self._symbol:
            return parse_markup(text)
        held: list[tuple[str, str]] = []
        marked, done = "", 0
        for start, end, name in self._symbols_in(text):
            marked += f"{text[done:start]}{_OPEN}{len(held)}{_CLOSE}"
            held.append((text[start:end], name))
            done = end
        marked += text[done:]
        parsed = parse_markup(marked if stars else marked.replace("*", f"{FENCE}*{FENCE}"))
        if not held:
            return parsed
        runs = []
        for run in parsed:
            for index, part in enumerate(_HELD.split(run.text)):
                if index % 2:
                    typed, name = held[int(part)]
                    runs.append(run._replace(text=typed, icon=name))
                elif part:
                    runs.append(run._replace(text=part))
        return runs

    def _symbols_in(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The start, the end and the name of each symbol."""
        at = 0
        while self._symbol and (match := self._symbol.search(text, at)):
            start, at = match.span()
            if not match["name"]:
                yield start, at, self._written[match[0]]
                continue
            end, name = match.end("name") + 1, symbol_name(match["name"])
            # As with a shipped icon, "a:key:b" is plain text.
            is_inside = text[max(start - 1, 0) : start].isalnum() and text[end : end + 1].isalnum()
            if name in self._names and not (is_inside and not _UNSPACED.match(text[end])):
                yield start, end, name
                at = end

    def _split_at_keywords(
        self, runs: list[StyledText], pattern: re.Pattern[str], bold: bool
    ) -> Iterator[StyledText]:
        for run in runs:
            for index, part in enumerate([run.text] if run.icon else pattern.split(run.text)):
                if part:
                    yield run._replace(text=part, bold=run.bold or (bold and index % 2 == 1))

    def _with_reminders(self, runs: list[StyledText], text: str) -> Iterator[StyledText]:
        """Add a reminder after the first sentence that has its keyword, unless `text` has it."""
        told: set[str] = set()
        waiting: list[StyledText] = []
        for run in runs:
            end = None if run.icon else _SENTENCE_END.search(run.text)
            word = None if run.icon else self._keywords.get(run.text)
            if word and word not in told:
                told.add(word)
                reminder = " ".join(self._reminders[word].split())
                if reminder not in text:
                    parsed = self._with_symbols(f" ({reminder})")
                    waiting += [part._replace(italic=not part.italic) for part in parsed]
            if not (waiting and (end or run.text == "\n")):
                yield run
                continue
            cut = end.end() if end else 0
            before, after = run._replace(text=run.text[:cut]), run._replace(text=run.text[cut:])
            yield from (part for part in (before, *waiting, after) if part.text)
            waiting = []
        yield from waiting


def _longest_first(texts: Iterable[str]) -> list[str]:
    return sorted(texts, key=len, reverse=True)


def _whole(text: str, digits_join: bool) -> str:
    """A pattern for `text` where it is no part of a longer word or number."""

    def neighbour(char: str) -> str:
        if not char.isalnum() or _UNSPACED.match(char):
            return "(?!)"
        return r"[^\W_]" if digits_join else r"\d" if char.isdigit() else r"[^\W\d_]"

    return f"(?<!{neighbour(text[0])}){re.escape(text)}(?!{neighbour(text[-1])})"
