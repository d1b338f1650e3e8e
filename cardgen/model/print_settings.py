"""Print settings (paper, backs, bleed, ink), and the parser of each."""

from collections.abc import Callable
from typing import Literal, get_args

from cardgen.model.diagnostic import choose_from
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.length import CARD_SIZES, INCH, MM, PAPERS, Size, parse_length, parse_size

Backs = Literal["separate", "duplex", "fold", "none"]
Flip = Literal["long", "short"]
Ink = Literal["color", "low"]

MOST_BLEED = 0.5 * INCH
MOST_GAP = 50 * MM
MOST_OFFSET = 20 * MM
# The names that a sheet, a board and a page of the rulebook all take.
PAGE_SIZES = {**PAPERS, "a5": Size(148 * MM, 210 * MM), "a6": Size(105 * MM, 148 * MM)}


@frozen_dataclass
class PrintSettings:
    """How a game is put on paper, with lengths in points. `offset` moves backs right and up."""

    paper: Size = PAPERS["letter"]
    backs: Backs = "separate"
    flip: Flip = "long"
    offset: tuple[float, float] = (0.0, 0.0)
    bleed: float = 0.0
    gap: float = 0.0
    ink: Ink = "color"
    booklet: bool = False
    lossless: bool = False  # Whether photographs keep every pixel.
    picture_bleed: float | None = None  # In pictures that fill a card; None to go by their shape.


def length_parser(least: float, most: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        length = parse_length(text)
        if not least - 0.001 <= length <= most + 0.001:
            raise ValueError(f"it must be from {least / MM:g} to {most / MM:g} mm")
        return length

    return parse


def _offset(text: str) -> tuple[float, float]:
    parts = text.split(",")
    if len(parts) != 2:
        raise ValueError("write two lengths, right then up, such as 1.5mm,-2mm")
    parse = length_parser(-MOST_OFFSET, MOST_OFFSET)
    return parse(parts[0]), parse(parts[1])


def _choice(options: tuple[str, ...]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        word = text.strip().lower().replace("colour", "color")
        if word not in options:
            raise ValueError(choose_from(word, options))
        return word

    return parse


# How each option but the booleans is read, from a flag or from a game's `print` key.
PRINT_PARSERS: dict[str, Callable[[str], object]] = {
    "paper": lambda text: parse_size(text, PAGE_SIZES | CARD_SIZES),
    "backs": _choice(get_args(Backs)),
    "flip": _choice(get_args(Flip)),
    "offset": _offset,
    "bleed": length_parser(0, MOST_BLEED),
    "picture_bleed": length_parser(0, MOST_BLEED),
    "gap": length_parser(0, MOST_GAP),
    "ink": _choice(get_args(Ink)),
}
