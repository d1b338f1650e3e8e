"""Read a roll such as `4d6kh3 - d4 + bonus`: dice, numbers and the names of values."""

import re
from collections.abc import Iterator

from cardgen.model import limits
from cardgen.model.english import quoted
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.model.roll import Dice, DiceSum
from cardgen.parsing.sums import SumError, Values, as_typed, names_in, work_out

_AMOUNT = r"[0-9]+|\([^()]*\)"
_DICE = lazy_pattern(rf"({_AMOUNT})?d({_AMOUNT}|%)(?:k([hl])({_AMOUNT})?)?", re.IGNORECASE)
_LIKE_DICE = lazy_pattern(r"(?<![^\W\d])d[\d(%]|\dd|\) ?d", re.IGNORECASE)
_HOW = "add or take away dice, numbers and values, as in 2d6 + 1, 4d6kh3, 2d20kl1 or (dice)d6"


def parse_roll(text: str, values: Values) -> DiceSum:
    """Raises SumError. A value that is a word, such as d8, is read as a roll in its turn."""
    if len(text) > limits.SUM_LENGTH:
        raise _past_limit(f"is a sum of {len(text):,} characters", limits.SUM_LENGTH, "shorten it")
    dice: list[Dice] = []
    bonus = 0
    for sign, term in _terms(text):
        if isinstance(word := values.get(term), str):
            inner = parse_roll(word, {n: v for n, v in values.items() if not isinstance(v, str)})
            dice += [each._replace(sign=each.sign * sign) for each in inner.dice]
            bonus += sign * inner.bonus
        elif term not in values and (match := _DICE.fullmatch(term)):
            dice.append(_dice(match, sign, values))
        elif not term or (_LIKE_DICE.search(term) and not _names_only_values(term, values)):
            raise SumError(f"is {quoted(text)}, which is not a roll", _HOW)
        else:
            bonus += sign * _whole(term, values)
    if (number := sum(each.number for each in dice)) > limits.DICE:
        raise _past_limit(f"has {number:,} dice", limits.DICE, "roll fewer")
    return DiceSum(tuple(each for each in dice if each.keep), bonus)


def _terms(text: str) -> Iterator[tuple[int, str]]:
    """The parts between the + and - that are outside brackets, each with its sign."""
    sign, term, depth = 1, "", 0
    for char in text.replace("−", "-").replace("–", "-"):
        depth += (char == "(") - (char == ")")
        if char not in "+-" or depth or term.rstrip().endswith(("*", "/")):
            term += char
            continue
        if term.strip():
            yield sign, term.strip()
            sign, term = 1, ""
        sign *= -1 if char == "-" else 1
    yield sign, term.strip()


def _names_only_values(term: str, values: Values) -> bool:
    return all(name in values for name in names_in(term))


def _dice(match: re.Match[str], sign: int, values: Values) -> Dice:
    number = _whole(match[1] or "1", values)
    sides = 100 if match[2] == "%" else _whole(match[2], values)
    keep = _whole(match[4] or "1", values) if match[3] else number
    if number < 0:
        raise SumError(f"rolls {number:,} dice", "roll 0 or more")
    if sides < 1:
        raise SumError(f"has a die of {sides:,} sides", "give it 1 or more")
    if sides > limits.DIE_SIDES:
        raise _past_limit(f"has a die of {sides:,} sides", limits.DIE_SIDES, "use a smaller die")
    if not 0 <= keep <= number:
        raise SumError(f"keeps {keep:,} of {number:,} dice", "keep no more than it rolls")
    return Dice(number, sides, keep, keep < number and match[3] in "lL", sign)


def _whole(term: str, values: Values) -> int:
    number = work_out(term, values)
    if type(number) is not int:
        found = quoted(as_typed(number))
        raise SumError(f"needs whole numbers, but has {found}", "use a whole number")
    return number


def _past_limit(what: str, limit: int, hint: str) -> SumError:
    return SumError(f"{what}, past the limit of {limit:,}", hint, "past-limit")
