"""Dice, and the rolls that a game makes with them."""

from collections.abc import Mapping
from dataclasses import field
from typing import NamedTuple

from cardgen.model.diagnostic import Span
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.meld import Range


class Dice(NamedTuple):
    """Dice of one kind, such as 4d6kh3, of which the `keep` highest or lowest are added up."""

    number: int
    sides: int
    keep: int
    lowest: bool = False
    sign: int = 1  # -1 where they are taken away.

    def __str__(self) -> str:
        kept = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep < self.number else ""
        return f"{self.number}d{self.sides}{kept}"


@frozen_dataclass
class DiceSum:
    """Dice and a bonus, which is all the plain numbers of the sum together."""

    dice: tuple[Dice, ...] = ()
    bonus: int = 0

    def __str__(self) -> str:
        terms = [(dice.sign, str(dice)) for dice in self.dice]
        if self.bonus or not terms:
            terms.append((self.bonus, str(abs(self.bonus))))
        text = " ".join(f"{'-' if sign < 0 else '+'} {term}" for sign, term in terms)
        return text[2:] if text[0] == "+" else f"-{text[2:]}"


@frozen_dataclass
class Roll:
    """A sum of dice, and perhaps another that it has to beat."""

    id: str
    name: str
    roll: DiceSum
    against: DiceSum | None = None
    expect: Mapping[str, Range] = field(default_factory=dict)  # "mean", "win", "tie", "loss".
    span: Span | None = field(default=None, compare=False)
