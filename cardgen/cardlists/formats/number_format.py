"""Write a number as an Excel number format shows it, with English marks and month names."""

import math
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from cardgen.model.lazy_pattern import lazy_pattern

# By number. Those that differ from country to country, such as the short date, are left out.
BUILT_IN_FORMATS = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    45: "mm:ss",
    46: "[h]:mm:ss",
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
}
_TOKEN = lazy_pattern(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|e[+-]|([ymdhs])\1*|.', re.I | re.S)
_TIME = lazy_pattern(r"[ymdhs]+|\[(?:h+|m+|s+)\]", re.I)
_CONDITION = lazy_pattern(r"\[([<>=]{1,2})(-?\d+(?:\.\d+)?)\]")
_DIGITS = ("0", "#", "?")
_ROUNDING = Context(prec=700, rounding=ROUND_HALF_UP)


def format_number(value: float, code: str) -> str | None:
    """The text shown, or None where the format isn't understood or the number isn't finite."""
    if not math.isfinite(value):
        return None
    tokens, signed = _section(value, code[:255])
    number = Decimal(f"{abs(value):.15g}")
    if any(_TIME.fullmatch(token) for token in tokens):
        text = _time(value, tokens)
    elif any(token.lower() in ("e+", "e-", "@") for token in tokens):
        text = None
    elif "/" in tokens and any(token in _DIGITS for token in tokens):
        text = _fraction(number, tokens)
    else:
        text = _decimal(number, tokens)
    if text is None:
        return None
    text = " ".join(text.split())
    return "-" + text if signed and value < 0 and re.search("[1-9]", text) else text


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for match in _TOKEN.finditer(code):
        if match[0] == ";":
            sections.append([])
        else:
            sections[-1].append(match[0])
    return sections[:3]


def _section(value: float, code: str) -> tuple[list[str], bool]:
    """The part of the format for this value, and whether it needs a minus sign added."""
    sections = _sections(code)
    conditions = [next(filter(None, map(_CONDITION.fullmatch, s)), None) for s in sections]
    if any(conditions):
        for section, test in zip(sections, conditions, strict=True):
            bound = float(test[2]) if test else 0
            if not test or ("<" if value < bound else ">" if value > bound else "=") in test[1]:
                return section, "-" not in map(_literal, section)
        return ["General"], True
    index = 1 if value < 0 else 2 if value == 0 else 0
    return (sections[index], False) if 0 < index < len(sections) else (sections[0], True)


def _literal(token: str) -> str:
    if token[0] == "[":  # A colour, a condition, or a currency such as [$€-407].
        return token[2:-1].partition("-")[0] if token[1:2] == "$" else ""
    return "" if token[0] in "_*" else token[1:] if token[0] == "\\" else token.strip('"')


def _decimal(number: Decimal, tokens: list[str]) -> str:
    places = [at for at, token in enumerate(tokens) if token in _DIGITS]
    out = [f"{number:f}" if token.lower() == "general" else _literal(token) for token in tokens]
    if not places:
        return "".join(out)
    point = tokens.index(".") if "." in tokens else len(tokens)
    whole, after = [at for at in places if at < point], [at for at in places if at > point]
    commas = [at for at, token in enumerate(tokens) if token == "," and at > places[0]]
    thousands = [at for at in commas if set(tokens[places[-1] + 1 : at + 1]) == {","}]
    number = number.scaleb(2 * tokens.count("%") - 3 * len(thousands))
    rounded = _ROUNDING.quantize(number, Decimal(1).scaleb(-len(after)))
    digits, _, decimals = f"{rounded:f}".partition(".")
    digits = digits.lstrip("0").zfill(sum(tokens[at] == "0" for at in whole))
    if whole and digits and any(at < whole[-1] for at in commas):
        digits = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", digits)
    for at in commas:
        out[at] = ""
    for at in reversed(whole[1:]):
        out[at], digits = digits[-1:], digits[:-1]
    decimals = decimals.rstrip("0")
    for index, at in enumerate(after):
        out[at] = decimals[index : index + 1] or ("0" if tokens[at] == "0" else "")
    if whole:
        out[whole[0]] = digits
    else:
        out[point] = digits + "."
    return "".join(out)


def _fraction(number: Decimal, tokens: list[str]) -> str | None:
    shape = "".join(token if len(token) == 1 else " " for token in tokens)
    match = re.search(r"([#0?]+ +)?[#0?]+/(?:([1-9]\d*)|([#0?]+))", shape)
    if not match:
        return None
    whole = int(number) if match[1] else 0
    rest = Fraction(number) - whole
    below = int(match[2] or rest.limit_denominator(10 ** len(match[3]) - 1).denominator)
    above = round(rest * below)
    if match[1] and above in (0, below):
        text = str(whole + above // below)
    else:
        text = f"{whole or ''} {above}/{below}".strip()
    out = list(map(_literal, tokens))
    return "".join([*out[: match.start()], text, *out[match.end() :]])


def _time(days: float, tokens: list[str]) -> str | None:
    if not 0 <= days < 2_900_000 or "0" in tokens:
        return None
    seconds = round(days * 86_400)
    moment = datetime(1899, 12, 30) + timedelta(seconds=seconds)
    codes = [token.lower() for token in tokens]
    units = [(at, code.strip("[]")) for at, code in enumerate(codes) if _TIME.fullmatch(code)]
    out = [f"{moment:%p}" if t.lower() == "am/pm" else _literal(t) for t in tokens]
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in codes else moment.hour
    names = {"mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "yy": "%y", "yyyy": "%Y"}
    letters = " " + "".join(unit[0] for _, unit in units) + " "
    for index, (at, unit) in enumerate(units):
        is_minute = letters[index] == "h" or letters[index + 2] == "s"
        parts = {"d": moment.day, "h": hour, "s": moment.second, "y": moment.year}
        value = parts.get(unit[0], moment.minute if is_minute else moment.month)
        if codes[at][0] == "[":
            value = seconds // {"h": 3600, "m": 60, "s": 1}[unit[0]]
        out[at] = moment.strftime(names[unit]) if unit in names else f"{value:0{len(unit)}}"
    return "".join(out)
