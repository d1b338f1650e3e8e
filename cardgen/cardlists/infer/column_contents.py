"""What a column holds, to judge by its cells alone: numbers, pictures, sentences or names."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Literal

from cardgen.cardlists.cell_values import BLANKS, BOOLEANS, PICTURE, copies, is_error, number

CellKind = Literal["number", "picture", "data", "sentence", "words"]
_DATA = re.compile(
    r"""https?://\S+$|\[\s*[\[{"]|\{\s*(?:\w+: ?)?["']|\{\{[^{}]*\}\}$|#[0-9a-fA-F]{6}$"""
)
_SENTENCE_END = re.compile(r"[.!?…][\"”»)*_ ]*$")
_CODE = re.compile(r"[^\W\d]{0,6}[-_ #.]?\d+[a-z]?")
_LONGEST_NAME = 60
_MOST_LIKELY_COPIES = 30


def cell_kind(cell: str) -> CellKind:
    """What one cell looks like. Data is for a program: an address, JSON or a colour."""
    if number(copies(cell.removeprefix("+")), ".") or cell.isdecimal():
        return "number"
    if _DATA.match(cell):
        return "data"
    if PICTURE.search(cell):
        return "picture"
    words = sum(any(map(str.isalpha, word)) for word in cell[:300].replace("|", " ").split())
    ended = (words > 1 and _SENTENCE_END.search(cell[-20:])) or cell[-1:] in ("。", "！", "？")
    return "sentence" if ended or words > 4 or len(cell) > _LONGEST_NAME else "words"


def real_values(cells: Sequence[str]) -> list[str]:
    """A sample of the cells that hold something."""
    return [cell for cell in cells[:300] if cell and cell not in BLANKS and not is_error(cell)]


def column_kind(values: Sequence[str]) -> CellKind | None:
    """What most of the values are. Rules may be as short as "Flying", so a third is enough."""
    kinds = [cell_kind(value) for value in values]
    for kind in ("number", "picture", "data"):
        if 2 * kinds.count(kind) > len(kinds):
            return kind
    if not kinds:
        return None
    return "sentence" if 3 * kinds.count("sentence") > len(kinds) else "words"


def variety(cells: Sequence[str]) -> float:
    """The share of the rows that have a value of their own."""
    return len(set(real_values(cells))) / max(1, len(cells[:300]))


def are_codes(values: Sequence[str]) -> bool:
    """Whether they are like A1 or CRD-007, which tell cards apart but name none."""
    return _most(values, lambda value: bool(_CODE.fullmatch(value)))


def are_booleans(values: Sequence[str]) -> bool:
    return _most(values, lambda value: value.casefold() in BOOLEANS)


def are_row_numbers(values: Sequence[str]) -> bool:
    """Whether they run 1, 2, 3…, with perhaps a gap where a card was cut."""
    if len(values) < 3 or not all(value.isdecimal() and len(value) < 9 for value in values):
        return False
    steps = [int(after) - int(before) for before, after in pairwise(values)]
    return int(values[0]) <= 1 and min(steps) > 0 and steps.count(1) >= 0.75 * len(steps)


def may_be_copies(cells: Sequence[str]) -> bool:
    """Whether nearly every card has a small whole number here, and not all have 1 or none."""
    values = [copies(cell) for cell in cells if cell]
    if len(values) < 0.8 * len(cells) or not all(v.isdecimal() and len(v) < 3 for v in values):
        return False
    numbers = sorted(map(int, values))
    middle = numbers[len(numbers) // 2] if numbers else 0
    return 0 < middle <= 10 and numbers[-1] > 1 and sum(numbers) <= _MOST_LIKELY_COPIES * len(cells)


def compare_row(row: Sequence[str], others: Sequence[Sequence[str]]) -> tuple[list[CellKind], int]:
    """How a row compares with others, in their columns of numbers, pictures and sentences.

    Gives the kinds in which it is like them, and in how many it has a heading's few words instead.
    """
    alike: list[CellKind] = []
    unlike = 0
    for column, cell in enumerate(row[:200]):
        values = real_values([other[column] for other in others if column < len(other)])
        kind = column_kind(values)
        if not cell or kind is None or kind == "words":
            continue
        if cell_kind(cell) == kind:
            alike.append(kind)
        elif cell_kind(cell) == "words" and len(cell) > 1 and cell not in (*values, *BLANKS):
            unlike += 5 * sum(cell_kind(value) == "words" for value in values) <= len(values)
    return alike, unlike


def is_flag(rows: Sequence[Sequence[str]], column: int, heading: str) -> bool:
    """Whether cards repeat the heading to say that they have it, as Flying under Flying."""
    return set(real_values([row[column] for row in rows[:300] if column < len(row)])) <= {heading}


def _most(values: Sequence[str], test: Callable[[str], bool]) -> bool:
    return 2 * sum(map(test, values)) > len(values)
