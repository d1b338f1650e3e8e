"""The helpers that print the game's types and cards as tables."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardgen.documents.flow import blocks as b
from cardgen.documents.rulebook.game_data import GameData, as_list, fault, look_up
from cardgen.documents.rulebook.placeholders import HelperOutput
from cardgen.layout.face_builder import FaceBuilder
from cardgen.loader.context import type_names
from cardgen.model.card import NUMERIC_KINDS, Card, Field
from cardgen.model.english import titled
from cardgen.rules.composition import copies
from cardgen.sandbox.values import as_text
from cardgen.text.markup import StyledText

_UNTYPED = "#555555"
_NUMBER_COLUMNS = 3  # Further numbers are named after the card's name.


def legend(game_data: GameData, /, *, heading: object = "", **keys: Any) -> HelperOutput:
    """A table of the card types, with their icons, counts and explanations."""
    cards = game_data.selected(keys)
    rows: list[tuple[b.Cell, ...]] = []
    for kind in game_data.game.types.values():
        count = copies(card for card in cards if kind.id in card.types)
        if count or not keys:
            name, text = b.plain(kind.name, bold=True), game_data.marked(kind.text).text
            rows.append((b.Badge(kind.icon, kind.color), name, b.plain(count), text))
    titles = (b.plain(game_data.game.words(key)) for key in ("type_heading", "cards_heading"))
    head = ((), *titles, game_data.placeholders.label(heading))
    table = b.TableBlock(head, tuple(rows), ("left", "left", "center", "left"))
    return HelperOutput(table) if rows else HelperOutput()


def card_list(
    game_data: GameData,
    face_builder: FaceBuilder,
    /,
    *,
    text: object = True,
    fields: object = None,
    words: object = None,
    **keys: Any,
) -> HelperOutput:
    """Tables of the selected cards, by deck and type."""
    game = game_data.game
    ids = as_list(list(game.fields) if fields is None else fields)
    shown = [look_up(game.fields, key, "field", "unknown-field") for key in ids]
    if not isinstance(words, Mapping | None):
        raise fault("bad-value", "words takes a table", 'write it as words={"north": "Northern"}')
    decks: dict[str, dict[tuple[str, ...], list[Card]]] = {}
    cards = game_data.selected(keys)
    wordy = bool(text) and any(card.text or (card.back and card.back.text) for card in cards)
    for card in cards:
        group = card.types if len(card.types) < 2 else ("", "")
        decks.setdefault(card.deck, {}).setdefault(group, []).append(card)
    order = [*((kind,) for kind in game.types), ("", ""), ()]
    blocks: list[b.Heading | b.TableBlock] = []
    for deck, groups in decks.items():
        if len(decks) > 1:
            blocks.append(b.Heading(2, b.plain(game.decks[deck].name)))
        hidden = face_builder.hidden_fields(game.decks[deck]) if fields is None else set()
        public = [field for field in shown if field.id not in hidden]
        for group in (group for group in order if group in groups):
            blocks.append(_table(game_data, groups[group], public, wordy, words or {}))
    return HelperOutput(b.Listing(tuple(blocks), narrow=not wordy))


def _table(
    game_data: GameData,
    cards: Sequence[Card],
    fields: Sequence[Field],
    text: bool,
    words: Mapping[str, Any],
) -> b.TableBlock:
    """The table for the cards of one type, of several types, or of none."""
    game, first = game_data.game, cards[0]
    fields = [field for field in fields if any(field.id in card.fields for card in cards)]
    columns = [field for field in fields if field.kind in NUMERIC_KINDS][:_NUMBER_COLUMNS]
    rows: list[tuple[b.Cell, ...]] = []
    for card in cards:
        types = type_names(card, game.types, game.words) if len(card.types) > 1 else ""
        notes = [types.replace(" ", "\u00a0")]
        notes += [_note(card, field, words) for field in fields if field not in columns]
        entry = b.plain(card.name, bold=text)
        entry += b.plain(f" ×{card.count}" if card.count > 1 else "")
        if any(notes):
            note = f" ({', '.join(filter(None, notes))})"
            entry += game_data.placeholders.notation.with_written(b.plain(note, italic=True))
        if text:
            entry += _run_in(game_data, card.text)
            if card.back and card.back.text:
                entry += b.plain("\n" + game.words("other_side", name=card.back.name), bold=True)
                entry += _run_in(game_data, card.back.text)
        kind = game.types.get(card.types[0]) if card.types else None
        color = kind.color if kind else _UNTYPED
        badge = b.Badge(card.icon, color, disc=False) if card.icon else ()
        rows.append((badge, entry, *(b.plain(_shown(card, field)) for field in columns)))
    kind = game.types[first.types[0]] if len(first.types) == 1 else None
    name = kind.name if kind else game.words("several_types" if first.types else "cards_heading")
    head = (
        b.icon(kind.icon) if kind else (),
        b.plain(f"{name} · {game.words.number(copies(cards))}"),
        *(b.plain(field.name) for field in columns),
    )
    aligns: list[b.Align] = ["center", "left"]
    aligns += ["right" for _ in columns]
    later = (head[0], b.plain(game.words("continued", name=name)), *head[2:])
    return b.TableBlock(head, tuple(rows), tuple(aligns), dense=True, later_head=later)


def _run_in(game_data: GameData, text: str) -> b.Text:
    """A card's text as one paragraph, to follow its name."""
    return (StyledText(": "), *game_data.marked(text.replace("\n", " ")).text) if text else ()


def _note(card: Card, field: Field, words: Mapping[str, Any]) -> str:
    value = card.fields.get(field.id)
    if value is None or isinstance(value, bool):
        return field.name if value else ""
    if field.kind == "choice":
        return as_text(words.get(str(value), titled(str(value))))
    return f"{field.name}: {_shown(card, field)}"


def _shown(card: Card, field: Field) -> str:
    return card.shown.get(field.id, as_text(card.fields.get(field.id)))
