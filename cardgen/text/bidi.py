"""Order text that mixes directions, by the Unicode Bidirectional Algorithm (UAX #9).

Explicit embeddings and isolates are left out; the marks U+200E and U+200F work. A level is even
for text that runs left to right, and odd for text that runs right to left.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

_OPENING, _CLOSING = "([{⟨〈《「『【（", ")]}⟩〉》」』】）"
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # What each counts as, beside a neutral.
_DEEPEST_BRACKETS = 63


def has_right_to_left(text: str) -> bool:
    if text.isascii():
        return False
    return not {"R", "AL", "AN"}.isdisjoint(map(unicodedata.bidirectional, set(text)))


def embedding_levels(text: str) -> list[int]:
    """The level of each character of a paragraph, whose first letter gives its direction."""
    kinds = [unicodedata.bidirectional(char) or "L" for char in text]
    base = "L" if next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") == "L" else "R"
    _resolve_weak(kinds, base)
    _resolve_brackets(text, kinds, base)
    for start, end, is_strong in _stretches([kind in _STRONG for kind in kinds]):
        if not is_strong:
            before = _STRONG[kinds[start - 1]] if start else base
            after = _STRONG[kinds[end]] if end < len(kinds) else base
            kinds[start:end] = [before if before == after else base] * (end - start)
    return [1 if kind == "R" else 0 if kind == base else 2 for kind in kinds]


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indexes of a line's pieces from left to right, given the level of each."""
    order = list(range(len(levels)))
    for least in range(max(levels, default=0), 0, -1):
        for start, end, is_turned in _stretches([level >= least for level in levels]):
            if is_turned:
                order[start:end] = order[start:end][::-1]
    return order


def _resolve_weak(kinds: list[str], base: str) -> None:
    """Settle marks, numbers and the signs around them: rules W1 to W7."""
    strong = base
    for at, kind in enumerate(kinds):
        if kind in ("NSM", "BN"):
            kinds[at] = kinds[at - 1] if at else base
        elif kind in ("L", "R", "AL"):
            strong, kinds[at] = kind, "L" if kind == "L" else "R"
        elif kind == "EN" and strong == "AL":
            kinds[at] = "AN"
    for at in range(1, len(kinds) - 1):
        around = kinds[at - 1] if kinds[at - 1] == kinds[at + 1] else ""
        if (kinds[at], around) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN")):
            kinds[at] = around
    for start, end, is_sign in _stretches([kind == "ET" for kind in kinds]):
        if is_sign and "EN" in kinds[max(start - 1, 0) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    strong = base
    for at, kind in enumerate(kinds):
        if kind in ("L", "R"):
            strong = kind
        elif kind == "EN" and strong == "L":
            kinds[at] = "L"


def _resolve_brackets(text: str, kinds: list[str], base: str) -> None:
    """Give both brackets of a pair one direction: rule N0."""
    pairs: list[tuple[int, int]] = []
    unclosed: list[int] = []
    for at, char in enumerate(text):
        if char in _OPENING:
            if len(unclosed) == _DEEPEST_BRACKETS:
                break
            unclosed.append(at)
        elif char in _CLOSING:
            opening = _OPENING[_CLOSING.index(char)]
            if depths := [depth for depth, start in enumerate(unclosed) if text[start] == opening]:
                pairs.append((unclosed[depths[-1]], at))
                del unclosed[depths[-1] :]
    for start, end in sorted(pairs):
        if inside := {_STRONG[kind] for kind in kinds[start:end] if kind in _STRONG}:
            earlier = (_STRONG[kinds[at]] for at in reversed(range(start)) if kinds[at] in _STRONG)
            kinds[start] = kinds[end] = base if base in inside else next(earlier, base)


def _stretches(flags: list[bool]) -> Iterator[tuple[int, int, bool]]:
    start = 0
    for flag, alike in groupby(flags):
        end = start + len(list(alike))
        yield start, end, flag
        start = end
