"""The schema of `rolls`, and building each from its record."""

from cardgen.loader.meld_schema import CHANCE, range_schema
from cardgen.model.diagnostic import Span
from cardgen.model.english import quoted, titled
from cardgen.model.roll import DiceSum, Roll
from cardgen.parsing.nodes import Node, ScalarNode
from cardgen.parsing.scalars import TEXT, number
from cardgen.parsing.schema import ErrorLog, Key, Record, Schema, record
from cardgen.parsing.sums import SumError


def _read_dice(node: Node, key: str, report: ErrorLog) -> DiceSum | None:
    from cardgen.parsing.dice import parse_roll

    if not isinstance(node, ScalarNode):
        report.expected("a roll", node, key, "write it as 2d6 + 1")
        return None
    try:
        return parse_roll(node.text, report.values or {})
    except SumError as fault:
        report.refuse(fault.diagnostics(report.about(key), node.span))
        return None


_DICE = Schema(_read_dice, {"type": ["string", "integer"], "examples": ["2d6 + 1", "4d6kh3"]})
_GUARDS = {
    "mean": Key(range_schema(number()), "The mean of its result."),
    "win": Key(CHANCE, "How often it is higher than what it is against."),
    "tie": Key(CHANCE, "How often the two are equal."),
    "loss": Key(CHANCE, "How often it is lower."),
}
ROLL = record(
    {
        "name": Key(TEXT, "Its name as printed."),
        "roll": Key(_DICE, "A sum of dice, numbers and values, such as 2d6 + 1.", required=True),
        "against": Key(_DICE, "The roll or number that it has to beat."),
        "expect": Key(record(_GUARDS), "Balance guards, which fail the check when broken."),
    }
)


def make_roll(id: str, values: Record, span: Span, report: ErrorLog) -> Roll | None:
    """Build a roll, or return None if it has an error."""
    if not values.valid:
        return None
    guards = values.get("expect", {})
    if "against" not in values and (key := next((k for k in guards if k != "mean"), None)):
        message = f'{quoted(id)} has a guard on {quoted(key)}, so it needs "against"'
        report.error("missing-key", message, guards.key_spans[key], "add against: 2d6, or a number")
        return None
    name = values.get("name") or titled(id)
    return Roll(id, name, values["roll"], values.get("against"), dict(guards), span)
