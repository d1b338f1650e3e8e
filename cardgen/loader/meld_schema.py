"""The schemas of `expect`, melds, rankings and contests."""

from collections import Counter
from typing import Any

from cardgen.loader.vocabulary import Vocabulary, value_schema
from cardgen.model import limits
from cardgen.model.card import NUMERIC_KINDS, TEXT_KEYS
from cardgen.model.english import listed, quoted
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.model.meld import NO_MELD, Expectation, MeldGroup, Range, Total, Where
from cardgen.parsing import schema
from cardgen.parsing.nodes import MappingNode, Node, ScalarNode
from cardgen.parsing.scalars import (
    BOOLEAN,
    TEXT,
    integer,
    number,
    parse_number,
    parsed_or_summed,
    word_list,
)
from cardgen.parsing.schema import RAW, ErrorLog, Key, Record, Schema, record, table_of, then

_SUMMED = (*NUMERIC_KINDS, "boolean")
_SPAN = lazy_pattern(r"(\d{1,9}%?) ?(?:\+|(?:[-–]|\.\.|to) ?(\d{1,9}%?))")


def _bounds(values: Record, node: Node) -> Range:
    if not values:
        raise ValueError("is empty", "give a min, a max or both")
    if len(values) == 2 and values["min"] > values["max"]:
        raise ValueError("has a min that is more than its max", "swap them")
    return Range(values.get("min"), values.get("max"), node.span)


def _between(value: Schema[Any]) -> Schema[Range]:
    keys = {"min": Key(value, "At least this."), "max": Key(value, "At most this.")}
    return then(record(keys), _bounds)


def range_schema(value: Schema[Any], *, cap: bool = False) -> Schema[Range]:
    one = then(value, lambda n, node: Range(None if cap else n, n, node.span))
    bounds = schema.either(one, MappingNode, _between(value))

    def read(node: Node, key: str, report: ErrorLog) -> Any:
        if isinstance(node, ScalarNode) and (ends := _SPAN.fullmatch(node.text)):
            most = f", max: {ends[2]}" if ends[2] else ""
            report.expected("one number", node, key, f"for a range, write {{min: {ends[1]}{most}}}")
            return None
        return bounds.read(node, key, report)

    return Schema(read, bounds.json)


def _parse_chance(text: str) -> float:
    percent = text.endswith("%")
    chance = parse_number(text.removesuffix("%").strip()) / (100 if percent else 1)
    if not 0 <= chance <= 1:
        raise ValueError("write it from 0% to 100%, with the sign, or from 0 to 1")
    return chance


CHANCE = range_schema(
    parsed_or_summed("a chance such as 25%", _parse_chance, {"type": ["string", "number"]})
)


def _some(values: Any, node: Node) -> tuple[Any, ...]:
    if not values:
        raise ValueError("lists nothing, so no card could match", "list a value, or remove it")
    return tuple(values)


def _where(vocabulary: Vocabulary) -> Schema[Where]:
    def any_of(value: Schema[Any], ranged: bool = False) -> Key:
        listed = then(schema.list_of(value, lone=True), _some)
        return Key(schema.either(listed, MappingNode, _between(value)) if ranged else listed)

    keys = {
        "type": Key(then(word_list(vocabulary.type_id()), _some)),
        "count": any_of(integer(0), ranged=True),
        "effects": any_of(vocabulary.id_in(vocabulary.effects, "effect", "unknown-effect")),
        **dict.fromkeys(TEXT_KEYS, any_of(TEXT)),
        **dict.fromkeys(vocabulary.faulty_fields, Key(RAW)),
    } | {
        id: any_of(value_schema(field, bounded=False), field.kind in NUMERIC_KINDS)
        for id, field in vocabulary.fields.items()
    }
    ids = vocabulary.id_in(keys, "field", "unknown-field")

    def read(node: Node, label: str, report: ErrorLog) -> Where | None:
        if not isinstance(node, MappingNode):
            report.expected("a table", node, label, "write it as {type: …}")
            return None
        where: dict[str, Any] = table_of(RAW, ids).read(node, label, report) or {}
        for id, child in where.items():
            if schema.is_left_out(child):
                report.expected("a value to match", child, id, "give one, or remove the key")
            else:
                where[id] = keys[id].schema.read(child, id, report)
        return dict(where)

    return Schema(read, record(keys).json | {"additionalProperties": vocabulary.general})


def _field(vocabulary: Vocabulary, kinds: tuple[str, ...], *others: str) -> Schema[str]:
    """A field of one of these kinds."""

    def suits(id: str, node: Node) -> str:
        field = vocabulary.fields.get(id)
        if field and kinds and field.kind not in kinds:
            cause = f"can't use {quoted(id)}, whose kind is {field.kind}"
            raise ValueError(cause, f"name a field of the kind {' or '.join(kinds)}")
        return id

    return then(vocabulary.field_id(*others), suits)


def expectation_schema(vocabulary: Vocabulary) -> Schema[Expectation]:
    def make(values: Record, node: Node) -> Expectation:
        if ("sum" in values) != ("total" in values):
            raise ValueError('needs "sum" and "total" together', "write {sum: FIELD, total: N}")
        if "count" not in values and "total" not in values:
            raise ValueError("expects nothing", 'add a "count", or a "sum" and its "total"')
        return Expectation(**values, span=node.span)

    def countable(id: str, node: Node) -> str:
        field = vocabulary.fields.get(id)
        if field and field.kind == "integer":
            if field.min is None or field.max is None:
                cause = f"can't use {quoted(id)}, which lacks a min or a max"
                raise ValueError(cause, "give the field both, under fields")
            if field.max - field.min >= limits.DEFINITIONS:
                cause = f"can't use {quoted(id)}, which has more than {limits.DEFINITIONS} values"
                raise ValueError(cause, "narrow the field's min and max")
        return id

    each = then(_field(vocabulary, ("choice", "integer"), "type"), countable)
    keys = {
        "where": Key(_where(vocabulary), "Which cards; all of them if not given."),
        "each": Key(each, "For every type, choice, or whole number within a field's bounds."),
        "count": Key(range_schema(integer(0)), "How many copies there must be."),
        "sum": Key(_field(vocabulary, _SUMMED), "The field to add up."),
        "total": Key(range_schema(number()), "What the sum must come to."),
    }
    return then(record(keys), make)


def _distinct(noun: str, id: Schema[str]) -> Schema[tuple[str, ...]]:
    """One id, or a list of them with none twice."""

    def check(ids: list[str], node: Node) -> tuple[str, ...]:
        if not ids:
            raise ValueError(f"lists no {noun}", "name one, or remove it")
        if twice := [name for name, count in Counter(ids).items() if count > 1]:
            raise ValueError(f"lists {quoted(twice[0])} twice", "remove one")
        return tuple(ids)

    return then(schema.list_of(id, lone=True), check)


def _run(vocabulary: Vocabulary) -> Schema[Any]:
    """A field's id, or a table of it with `also` or `wrap`."""
    field = _field(vocabulary, ("integer",))
    keys = {
        "field": Key(field, "The field whose values are consecutive.", required=True),
        "also": Key(table_of(integer(), integer()), "For a value, another that it may count as."),
        "wrap": Key(BOOLEAN, "Whether the lowest value follows the highest."),
    }
    return schema.either(field, MappingNode, record(keys))


def _total(vocabulary: Vocabulary) -> Schema[Total]:
    def make(values: Record, node: Node) -> Total:
        field = values.pop("sum")
        if not values:
            raise ValueError("has no min and no max", "give either or both")
        return Total(field, _bounds(values, node))

    keys = {
        "sum": Key(_field(vocabulary, _SUMMED), "The field to add up.", required=True),
        "min": Key(number(), "At least this."),
        "max": Key(number(), "At most this."),
    }
    return then(record(keys), make)


def _groups(vocabulary: Vocabulary) -> Schema[tuple[MeldGroup, ...]]:
    def make(values: Record, node: Node) -> MeldGroup:
        return MeldGroup(values["meld"], values.get("count", Range(1, 1)), span=node.span)

    def some(groups: list[MeldGroup], node: Node) -> tuple[MeldGroup, ...]:
        if not groups:
            raise ValueError("lists no meld", "name one, or remove it")
        return tuple(groups)

    meld = vocabulary.id_in(vocabulary.melds, "meld", "unknown-meld")
    keys = {
        "meld": Key(_distinct("meld", meld), "A meld, or a list to choose from.", required=True),
        "count": Key(
            range_schema(integer(0, limits.COPIES)), "How many such groups; 1 if not given."
        ),
    }
    one = then(meld, lambda id, node: MeldGroup((id,), span=node.span))
    group = schema.either(one, MappingNode, then(record(keys), make))
    return then(schema.list_of(group, lone=True), some)


def ranking_schema(vocabulary: Vocabulary) -> Schema[Record]:
    def named(id: str, node: Node) -> str:
        if id == NO_MELD:
            cause = f"can't list {quoted(id)}, its name for the hands that hold no meld"
            raise ValueError(cause, "give the meld another id")
        return id

    meld = then(vocabulary.id_in(vocabulary.melds, "meld", "unknown-meld"), named)
    return record(
        {
            "name": Key(TEXT, "Its name as printed."),
            "hand": Key(integer(1, limits.COPIES), "How many cards are held.", required=True),
            "melds": Key(_distinct("meld", meld), "The melds, best first.", required=True),
        }
    )


def meld_schema(vocabulary: Vocabulary) -> Schema[Record]:
    cards = integer(1, limits.COPIES)
    score = {
        "sum": Key(_field(vocabulary, _SUMMED), "The field that each card scores."),
        "by_size": Key(table_of(number(), cards), "Points for each number of cards."),
    }
    guards = {
        "chance": Key(CHANCE, "How often a hand holds it."),
        "mean_score": Key(range_schema(number()), "The mean of a hand's best score."),
    }
    keys = _distinct("field", _field(vocabulary, (), "type", "name"))
    slots = table_of(range_schema(integer(0), cap=True), vocabulary.type_id())
    return record(
        {
            "name": Key(TEXT, "Its name as printed."),
            "deck": deck_key(vocabulary),
            "hand": Key(cards, "How many cards are held when it is made."),
            "size": Key(range_schema(cards), "How many cards it has."),
            "where": Key(_where(vocabulary), "What every card must match."),
            "slots": Key(slots, "For each type, a cap or {min, max}."),
            "same": Key(keys, "What the cards agree in."),
            "different": Key(keys, "What no two of the cards agree in."),
            "run": Key(_run(vocabulary), "The field whose values are consecutive."),
            "total": Key(_total(vocabulary), "What the sum of a field must come to."),
            "groups": Key(_groups(vocabulary), "The smaller melds that it is made of."),
            "wild": Key(_where(vocabulary), "The cards that stand for any type or value."),
            "score": Key(record(score), "Its score; the number of cards if not given."),
            "redraw": Key(integer(0, limits.COPIES), "How many cards may be swapped first."),
            "expect": Key(record(guards), "Balance guards, which fail the check when broken."),
        }
    )


def contest_schema(vocabulary: Vocabulary) -> Schema[Record]:
    def pair(ids: tuple[str, ...], node: Node) -> tuple[str, ...]:
        if len(ids) != 2:
            raise ValueError("must name two melds", "write [one, other]; they may be the same")
        return ids

    meld = vocabulary.id_in(vocabulary.melds, "meld", "unknown-meld")
    guards = {
        "win": Key(CHANCE, "How often the first side scores more."),
        "tie": Key(CHANCE, "How often the scores are equal."),
        "loss": Key(CHANCE, "How often the first side scores less."),
        "match": Key(CHANCE, "How often the first side takes first_to hands first."),
    }
    ties = vocabulary.id_in(("none", *vocabulary.melds), "meld", "unknown-meld")
    return record(
        {
            "name": Key(TEXT, "Its name as printed."),
            "between": Key(then(word_list(meld), pair), "The two melds.", required=True),
            "ties": Key(ties, "The meld that wins a tie, or none to play it again."),
            "first_to": Key(integer(1, limits.HANDS_TO_WIN), "The hands that win a match."),
            "expect": Key(record(guards), "Balance guards, which fail the check when broken."),
        }
    )


def deck_key(vocabulary: Vocabulary) -> Key:
    """The `deck` of a meld or a chance, which a game with several decks must give."""
    several = len(vocabulary.decks) > 1
    choices = f": {listed(vocabulary.decks, 'or')}" * several
    ids = vocabulary.id_in(vocabulary.decks, "deck", "unknown-deck")
    return Key(ids, f"The deck that it is drawn from{choices}.", several)
