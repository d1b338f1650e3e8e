"""The --vary flag: reading `NAME=A..B`, and reading the game again with each of those values."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

import click

from cardgen.model import limits
from cardgen.model.card import Value
from cardgen.model.diagnostic import Diagnostic, InputError, choose_from, error
from cardgen.model.english import quoted
from cardgen.model.game import Game, ReadOptions
from cardgen.model.lazy_pattern import lazy_pattern

_RANGE = lazy_pattern(r"([-+]?[0-9]{1,15}) *\.\. *([-+]?[0-9]{1,15})")
_HOW = "write a value's name and a range or a list, such as lands=20..28 or goal=8,10,12"


class Variation(NamedTuple):
    """The name of one of a game's values, and what to set it to in turn, as typed."""

    name: str
    texts: tuple[str, ...]

    def as_json(self, results: Iterable[tuple[Game, dict[str, object]]]) -> dict[str, object]:
        """The JSON of a command that varies: each game's value, with the command's own result."""
        rows = [{"value": self.value_in(game), **result} for game, result in results]
        return {"vary": self.name, "results": rows}

    def value_in(self, game: Game) -> Value:
        return game.values[self.name]


def parse_variation(text: str) -> Variation:
    """Read `NAME=A..B` or `NAME=A,B,C`, whose list may hold ranges too. Raises ValueError."""
    name, _, listed = (part.strip() for part in text.partition("="))
    texts: list[str] = []
    for item in map(str.strip, listed.split(",")):
        if ends := _RANGE.fullmatch(item):
            if int(ends[1]) > int(ends[2]):
                raise ValueError(f"put the smaller number first, as in {ends[2]}..{ends[1]}")
            texts += map(str, range(int(ends[1]), int(ends[2]) + 1)[: limits.VARIED_VALUES + 1])
        elif ".." in item:
            raise ValueError("a range takes two whole numbers; list any others, as in 0.5,1,1.5")
        elif not name or not item or re.fullmatch(r"\d+[-–]\d+", item):
            raise ValueError(_HOW)
        else:
            texts.append(item)
    if len(texts) > limits.VARIED_VALUES:
        raise ValueError(f"that is past the limit of {limits.VARIED_VALUES} values; list fewer")
    if not name:
        raise ValueError(_HOW)
    return Variation(name, tuple(dict.fromkeys(texts)))


def _parse(
    context: click.Context, option: click.Parameter, texts: tuple[str, ...]
) -> Variation | None:
    if len(texts) > 1:
        raise click.BadParameter("vary one value at a time, and fix the others with --set")
    try:
        return parse_variation(texts[0]) if texts else None
    except ValueError as problem:
        raise click.BadParameter(f'"{texts[0]}": {problem}') from None


vary_option = click.option(
    "--vary",
    "variation",
    multiple=True,  # Only to refuse a second, which would otherwise silently replace the first.
    metavar="NAME=A..B",
    callback=_parse,
    help="Try each setting of one of the game's values: lands=20..28, or goal=8,10,12.",
)


def varied_games(
    argument: str, options: ReadOptions, game: Game, variation: Variation
) -> list[Game]:
    """Read `game` again from its `argument`, once with each value. Raises InputError."""
    from cardgen.loader.load_game import find_games, read_game

    name = variation.name
    if name in options.values:
        raise click.UsageError(f"{quoted(name)} is given to both --set and --vary; keep one")
    if name not in game.values:
        hint = choose_from(name, game.values) if game.values else "define it under values"
        message = f"can't vary {quoted(name)}: the game has no such value"
        raise InputError(error("unknown-value", message, game.span, hint))
    path, games = find_games([argument])[0], []
    for text in variation.texts:
        with naming_value(name, text):
            chosen = replace(options, values={**options.values, name: text})
            games.append(read_game(path, chosen).valid_game())
    return games


def with_value(problem: Diagnostic, name: str, text: str) -> Diagnostic:
    """The problem, saying at which value it arose."""
    return replace(problem, message=f"with {name}={text}, {problem.message}")


@contextmanager
def naming_value(name: str, text: str) -> Iterator[None]:
    """Make the errors of the work inside say at which value they arose."""
    try:
        yield
    except InputError as fault:
        errors = (problem for problem in fault.diagnostics if problem.severity == "error")
        raise InputError(*(with_value(problem, name, text) for problem in errors)) from None
