"""What a game defines for its cards to use: values, types, fields and effects."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Any, get_args

from cardgen.loader.default_type_styles import fill_colors, fill_icons, symbol_for
from cardgen.loader.name_colors import color_for
from cardgen.loader.values import VALUES_KEY
from cardgen.model.card import NUMERIC_KINDS, RESERVED_NAMES, CardType, Field, FieldKind, Place
from cardgen.model.diagnostic import InputError
from cardgen.model.english import quoted, titled
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.parsing.nodes import Node, ScalarNode
from cardgen.parsing.scalars import BOOLEAN, COLOR, NAME, TEXT, choice, integer, number, word_list
from cardgen.parsing.schema import RAW, ErrorLog, Key, Record, Schema, list_of, record, table_of
from cardgen.parsing.sums import Values
from cardgen.sandbox.script import Script, compile_text

_KIND = choice(get_args(FieldKind), aliases={"int": "integer", "string": "text", "bool": "boolean"})
_FIELD_KEYS = {
    "kind": Key(_KIND, "One of integer, number, text, boolean and choice.", required=True),
    "name": Key(TEXT, "Its label on cards and in the rulebook."),
    "required": Key(BOOLEAN, "Whether it must be given."),
    "min": Key(number(), "The least that a number may be."),
    "max": Key(number(), "The most that a number may be."),
    "of": Key(word_list(NAME), "The values of a choice."),
}
_SHOW = Key(choice(get_args(Place)), 'Its place on the cards of the template "auto".')
_PARAM_KEYS = _FIELD_KEYS | {
    "many": Key(BOOLEAN, "Takes one value or a list; the wording always gets a list."),
    "default": Key(RAW, "Its value where a card gives none."),
}
_TYPE_KEYS = {
    "name": Key(TEXT, "Its name as printed."),
    "color": Key(COLOR, 'Its colour, such as "#b5651d" (in quotes) or teal.'),
    "icon": Key(TEXT, "Its icon's name."),
    "text": Key(TEXT, "Explains it in the rulebook's legend."),
}
_EFFECT_KEYS = {
    "params": Key(table_of(record(_PARAM_KEYS)), "What each card fills in."),
    "text": Key(TEXT, "The wording, with Jinja that sees the params and `card`.", required=True),
}
VOCABULARY_KEYS = {
    "values": VALUES_KEY,
    "types": Key(table_of(record(_TYPE_KEYS)), "The card types, by id."),
    "fields": Key(table_of(record(_FIELD_KEYS | {"show": _SHOW})), "This game's own card keys."),
    "effects": Key(table_of(record(_EFFECT_KEYS)), "Wording that is written once for all cards."),
}


@frozen_dataclass
class EffectDefinition:
    """An effect's definition. `wording` is None where it has a fault."""

    params: Mapping[str, Key]
    defaults: Mapping[str, object]
    wording: Script | None


@frozen_dataclass
class Vocabulary:
    """The definitions and ids that the rest of a game file may refer to."""

    types: Mapping[str, CardType] = field(default_factory=dict)
    declares_types: bool = False
    fields: Mapping[str, Field] = field(default_factory=dict)
    faulty_fields: frozenset[str] = frozenset()  # Cards may use them, with no second error.
    effects: Mapping[str, EffectDefinition] = field(default_factory=dict)
    decks: tuple[str, ...] = ()
    melds: tuple[str, ...] = ()
    # For the schema of no game in particular, which must allow whatever a game may define.
    general: bool = False
    values: Values = field(default_factory=dict)

    def type_id(self) -> Schema[str]:
        names = {card_type.name: id for id, card_type in self.types.items()}
        return self.id_in(self.types, "type", "unknown-type", names)

    def field_id(self, *others: str) -> Schema[str]:
        return self.id_in([*others, *self.fields, *self.faulty_fields], "field", "unknown-field")

    def id_in(
        self, ids: Iterable[str], noun: str, code: str, aliases: Mapping[str, str] | None = None
    ) -> Schema[str]:
        if self.general:
            return NAME
        hint = f"this game has no {noun}s yet; define it under {noun}s"
        return choice(ids, noun=noun, code=code, aliases=aliases, empty_hint=hint)


def value_schema(field: Field, *, bounded: bool = True) -> Schema[Any]:
    least, most = (field.min, field.max) if bounded else (None, None)
    if field.kind == "integer":
        return integer(least, most)
    if field.kind == "number":
        return number(least, most)
    if field.kind == "choice":
        return choice(field.of)
    return BOOLEAN if field.kind == "boolean" else TEXT


def make_types(given: Mapping[str, Record | None]) -> dict[str, CardType]:
    """The types, with a name, colour and icon for each that lacks one."""
    stated: dict[str, Mapping[str, Any]] = {id: values or {} for id, values in given.items()}
    colors = fill_colors({id: values.get("color") for id, values in stated.items()})
    icons = fill_icons({id: values.get("icon") for id, values in stated.items()})
    types = {}
    for id, values in stated.items():
        name, spans = values.get("name") or titled(id), getattr(values, "spans", {})
        types[id] = CardType(id, name, colors[id], icons[id], values.get("text", ""), spans)
    return types


def bare_types(ids: Iterable[str]) -> dict[str, CardType]:
    """The types of a bare list. Each looks as its name says, so that a new row changes no other."""
    return {id: CardType(id, _type_name(id), color_for(id), symbol_for(id)) for id in ids}


def _type_name(id: str) -> str:
    """Only a slug such as "main-character" loses its dashes, and not "Skill - Melee" or "-1"."""
    is_slug = id.islower() and all(part.isalpha() for part in id.split("-"))
    return titled(id) if is_slug else "-".join(_around_dash(part) for part in id.split("-"))


def _around_dash(part: str) -> str:
    return part.replace(part.strip(), titled(part.strip()), 1)


def make_fields(table: Record, report: ErrorLog) -> dict[str, Field]:
    """Build the fields, leaving out any whose definition has an error."""
    fields = {}
    for id, values in table.items():
        if id in RESERVED_NAMES:
            message = f"{quoted(id)} is built in, so it can't be a field"
            report.error("bad-value", message, table.key_spans[id], "remove it, or rename it")
        elif made := _make_field(id, values, report, required=False):
            fields[id] = made
    return fields


def make_effect(values: Record | None, node: Node | None, report: ErrorLog) -> EffectDefinition:
    """Build an effect's definition. `node` is its wording, for the line that it starts on."""
    if values is None:
        return EffectDefinition({}, {}, None)
    errors = report.errors
    table: Any = values.get("params", {})
    params: dict[str, Key] = {}
    defaults: dict[str, object] = {}
    for id, span in getattr(table, "key_spans", {}).items():
        params[id] = Key(RAW)
        if id == "card" or not id.isidentifier():
            hint = 'use letters, digits and _, and not "card", which is the card itself'
            report.error("bad-value", f"a parameter can't be called {quoted(id)}", span, hint)
        elif id in table and (made := _make_field(id, table[id], report, required=True)):
            params[id], defaults[id] = _make_param(made, table[id], report)
    wording = None
    if "text" in values and isinstance(node, ScalarNode):
        try:
            wording = compile_text(node.text, node.span)
        except InputError as fault:
            report.add(*fault.diagnostics)
    valid = values.valid and errors == report.errors
    return EffectDefinition(params, defaults, wording if valid else None)


def _make_param(param: Field, values: Record, report: ErrorLog) -> tuple[Key, object]:
    schema = value_schema(param)
    if values.get("many"):
        schema = word_list(schema) if param.kind == "choice" else list_of(schema, lone=True)
    if "default" in values:
        return Key(schema), schema.read(values["default"], "default", report)
    kind = f"one of {', '.join(param.of)}" if param.of else f"of the kind {param.kind}"
    return Key(schema, f"It is {kind}.", param.required), None


def _make_field(id: str, values: Record, report: ErrorLog, required: bool) -> Field | None:
    if "kind" not in values:
        return None
    kind, errors = values["kind"], report.errors
    suited = {"min": NUMERIC_KINDS, "max": NUMERIC_KINDS, "of": ("choice",)}
    for key, kinds in suited.items():
        if key in values and kind not in kinds:
            message = f"{quoted(key)} doesn't apply to {quoted(id)}, whose kind is {kind}"
            hint = f"remove it, or make the kind {kinds[0]}"
            report.error("bad-value", message, values.key_spans[key], hint)
    if kind == "choice" and not values.get("of"):
        if values.valid:
            message, hint = f'the choice {quoted(id)} needs "of"', "add of: [one, another]"
            report.error("missing-key", message, values.span, hint)
        return None
    if "min" in values and "max" in values and values["min"] > values["max"]:
        message = f"the min of {quoted(id)} is more than its max"
        report.error("bad-value", message, values.spans["min"], "swap them")
    if report.errors > errors:
        return None
    return Field(
        id,
        values.get("name") or titled(id),
        kind,
        values.get("required", required),
        values.get("min"),
        values.get("max"),
        tuple(dict.fromkeys(values.get("of", ()))),
        values.get("show"),
    )
