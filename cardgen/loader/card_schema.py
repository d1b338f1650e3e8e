"""The schema of a card, and building cards with their effects worded."""

from dataclasses import replace
from typing import Any

from cardgen.loader.art_schema import ART, art_crop, art_path
from cardgen.loader.context import card_data, game_data, value_names
from cardgen.loader.for_each import FOR_EACH, FOR_EACH_KEY
from cardgen.loader.shown_schema import ShownValue, with_shown
from cardgen.loader.vocabulary import Vocabulary, value_schema
from cardgen.model import limits
from cardgen.model.card import Card, Effect
from cardgen.model.diagnostic import InputError, Span
from cardgen.model.english import quoted
from cardgen.model.game import Game
from cardgen.model.game_budget import JINJA, GameBudget
from cardgen.model.words import ENGLISH
from cardgen.parsing.nodes import MappingNode, Node, ScalarNode
from cardgen.parsing.scalars import NAME, TEXT, integer, word_list
from cardgen.parsing.schema import RAW, ErrorLog, Key, Record, Schema, list_of, record

Use = tuple[str, Record]  # An effect's id and its parameters, on a card.
_WHOLE = integer(0)


def _read_count(node: Node, key: str, report: ErrorLog) -> float | None:
    count = _WHOLE.read(node, key, report)
    if count is not None and count > limits.COPIES:
        what, limit = f"{report.about(key)} is {count:,}", f"{limits.COPIES:,} copies"
        report.add(limits.past_limit(what, limit, node.span, "print the sheets several times"))
        return None
    return count


COUNT = Schema(_read_count, _WHOLE.json | {"maximum": limits.COPIES})


def card_schemas(vocabulary: Vocabulary) -> tuple[Schema[Record], Schema[Record]]:
    """The schemas of a card and of a back."""
    type_id = vocabulary.type_id()
    if not vocabulary.declares_types:
        type_id = Schema(type_id.read, NAME.json)
    face = {
        "name": Key(TEXT, "The name on this face."),
        "type": Key(word_list(type_id), "Its type, or a list of them."),
        "text": Key(TEXT, "Rules text. It knows **bold**, *italic*, line breaks and :icon-name:."),
        "flavor": Key(TEXT, "A line of story, under the rules text."),
        "effects": Key(list_of(_uses(vocabulary), lone=True), "Such as [draw: {cards: 2}]."),
        "icon": Key(TEXT, "Its icon's name; `cardgen icons WORD` finds one."),
        "art": Key(ART, "A picture's path, from the game's folder."),
    }
    fields = {id: Key(RAW) for id in vocabulary.faulty_fields} | {
        id: Key(
            with_shown(value_schema(field)),
            f"It is a field of the kind {field.kind}.",
            field.required,
        )
        for id, field in vocabulary.fields.items()
    }
    hint = 'to give cards a key of your own, define it under "fields"'
    back = record(face | {id: Key(key.schema, key.doc) for id, key in fields.items()}, others=hint)
    keys = face | {
        "name": Key(NAME, "Every card has a name.", required=True),
        "count": Key(COUNT, "How many copies: 1 if not given, and 0 leaves the card out."),
        "back": Key(back, "Its own back, with the keys of a face."),
    }
    card = record(keys | fields, subject="name", others=hint)
    if FOR_EACH not in fields:
        # Its cards are written out before this schema reads them, and it may set any other key.
        card.json["properties"][FOR_EACH] = FOR_EACH_KEY.schema.json | {
            "description": FOR_EACH_KEY.doc
        }
        card.json.update(
            {"if": {"required": [FOR_EACH]}, "else": {"required": card.json.pop("required")}}
        )
    if vocabulary.general:
        card.json["additionalProperties"] = back.json["additionalProperties"] = True
    return card, back


def _uses(vocabulary: Vocabulary) -> Schema[list[Use]]:
    ids = vocabulary.id_in(vocabulary.effects, "effect", "unknown-effect")
    params = {id: record(effect.params) for id, effect in vocabulary.effects.items()}

    def read(node: Node, key: str, report: ErrorLog) -> list[Use]:
        given: list[tuple[Node, Node]] = [(node, ScalarNode("", node.span))]
        if isinstance(node, MappingNode):
            given = [(ScalarNode(k, node.key_spans[k]), v) for k, v in node.entries.items()]
        uses = []
        for name, arguments in given:
            if (id := ids.read(name, key, report)) is not None:
                values = params[id].read(arguments, id, report)
                if values is not None and values.valid:
                    uses.append((id, values))
        return uses

    if vocabulary.general:
        return Schema(read, {"type": ["string", "object"]})
    bare = [id for id, schema in params.items() if "required" not in schema.json]
    table = record({id: Key(schema) for id, schema in params.items()}).json
    return Schema(read, {"anyOf": [{"enum": bare}, table] if bare else [table]})


class CardBuilder:
    """Builds cards from their records, and words their effects once the whole game is known.

    An effect whose wording fails is reported once.
    """

    def __init__(self, vocabulary: Vocabulary, report: ErrorLog) -> None:
        self.types, self.fields = vocabulary.types, vocabulary.fields
        self.definitions = vocabulary.effects
        self.report, self.words = report, ENGLISH
        self.written = 0
        self.budget = GameBudget(JINJA)
        self.failed: set[str] = set()
        self.worded: dict[tuple[object, ...], str] = {}
        self.names: dict[str, Any] = {}  # What every wording sees.
        # By the id of a card, which is held beside its record so that none reuses the id.
        self.unworded: dict[int, tuple[Card, Record]] = {}

    def make(self, values: Record, deck: str, number: int | None = None) -> Card:
        get = values.get
        shown = {id: value for id, value in values.items() if isinstance(value, ShownValue)}
        values.update({id: given.value for id, given in shown.items()})
        card = Card(
            name=get("name", ""),
            deck=deck,
            types=tuple(dict.fromkeys(get("type", ()))),
            count=get("count", 1),
            text=get("text", ""),
            flavor=get("flavor", ""),
            icon=get("icon") or None,
            art=art_path(get("art")),
            crop=art_crop(get("art")),
            shown={id: given.text for id, given in shown.items()},
            number=number,
            back=self.make(values["back"], deck, number) if get("back") else None,
            fields={id: value for id, value in values.items() if id in self.fields and value != ""},
            span=values.span,
            spans=values.spans,
        )
        if "effects" in values:
            self.unworded[id(card)] = card, values
        return card

    def word_effects(self, game: Game) -> Game:
        """The game with the effects of its cards, which `make` leaves out."""
        if not self.unworded:
            return game
        self.words = game.words
        self.names = value_names(game) | {"game": game_data(game)}
        decks = {
            id: replace(
                deck,
                cards=tuple(map(self.finished, deck.cards)),
                back=deck.back and self.finished(deck.back),
            )
            for id, deck in game.decks.items()
        }
        return replace(game, decks=decks)

    def finished(self, card: Card) -> Card:
        waiting = self.unworded.get(id(card))
        if card.back:
            card = replace(card, back=self.finished(card.back))
        return self.with_effects(card, waiting[1]) if waiting else card

    def with_effects(self, card: Card, values: Record) -> Card:
        """The card with its effects, whose wording goes before its own text."""
        uses = (use for group in values["effects"] for use in group)
        with self.budget:
            effects = tuple(self.effect(id, params, card) for id, params in uses)
        text = "\n".join(filter(None, [*(effect.text for effect in effects), card.text]))
        if len(text) > limits.TEXT_LENGTH:
            what = f"the text of {quoted(card.name)} has {len(text):,} characters"
            limit = f"{limits.TEXT_LENGTH:,}"
            self.report.add(limits.past_limit(what, limit, values.span, "shorten it"))
            text = ""
        values.spans.setdefault("text", values.spans["effects"])
        return replace(card, text=text, effects=effects)

    def effect(self, id: str, given: Record, card: Card) -> Effect:
        params: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in (dict(self.definitions[id].defaults) | given).items()
        }
        text = self.word(id, params, card, given.span)
        self.written += len(text)
        if self.written > limits.FILE_BYTES:
            what, limit = "effects make too much text", f"{limits.FILE_BYTES:,} characters"
            raise InputError(limits.past_limit(what, limit, given.span, "shorten their wording"))
        return Effect(id, {k: v for k, v in params.items() if v is not None}, text)

    def data(self, card: Card) -> dict[str, Any]:
        """What a wording sees of a card, whose text and effects are still being made."""
        data = card_data(card, self.types, self.fields, self.words)
        del data["text"], data["effects"]
        return data

    def word(self, id: str, params: dict[str, Any], card: Card, span: Span) -> str:
        wording = self.definitions[id].wording
        if wording is None or id in self.failed:
            return ""
        seen = [path[1:2] for path in wording.reads if path[0] == "card"]
        data = self.data(card) if seen else {}
        facts = data.values() if () in seen else [data.get(path[0]) for path in seen]
        key = (id, *params.values(), *facts)
        if key not in self.worded:
            names = self.names | {
                k: list(v) if isinstance(v, tuple) else v for k, v in params.items()
            }
            names["card"] = self.data(card) | {"types": [*card.types]}
            try:
                text = str(wording.run(names))
            except InputError as fault:
                if self.budget.refusal:
                    raise
                self.failed.add(id)
                place = f", wording {quoted(id)} for {quoted(card.name)} on line {span.line}"
                self.report.add(*(replace(d, message=d.message + place) for d in fault.diagnostics))
                return ""
            self.worded[key] = "\n".join(
                " ".join(filter(None, line.split(" "))) for line in text.strip().split("\n")
            )
        return self.worded[key]
