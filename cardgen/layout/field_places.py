"""Choose each field's place on a card: the corner, stats, type line, text or footer.

A column is judged by its heading, and failing that by most of its first cells, so that a new row
seldom moves it. A cell that doesn't suit its column's place goes in the text, on that card alone.

No meaning is lost in silence: a cell prints so that a player can tell its column, or it is a
placeholder such as "-", or its field is among `notes`, `data` or `blanked`, which a note names.
"""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from cardgen.cardlists.infer.column_contents import cell_kind
from cardgen.layout import cell_text, headings, values
from cardgen.layout.cell_text import is_figure, is_nothing, is_sentence, length, mostly
from cardgen.layout.field_groups import FieldGroup, field_groups
from cardgen.loader.name_colors import color_for, initial_colors, stated_color
from cardgen.model.card import NUMERIC_KINDS, Card, Field, Place
from cardgen.model.game import Deck, Game
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.model.length import MM
from cardgen.text.markup import FENCE, literal

_SAMPLE = 24  # Filled cells by which a column is judged.
# One text that is cut into Line 1, Line 2…, or a column that had no heading.
_NO_LABEL = lazy_pattern(r"\W*line[ _]?\d+|column_[a-z]{1,2}", re.IGNORECASE)
# The most characters that a place holds.
_ROOM: Mapping[Place, int] = {"corner": 4, "stat": 9, "type": 28, "footer": 48}
_MOST_TAGS = 3  # Further columns of words need their labels.
_RARE = 50  # Where under one cell in this many is too long for the type line, only those move.
_STATS_IN_A_ROW = 4  # Or one more, where that makes a single row.
_FIXED_STATS = 5  # With more columns of numbers, a card keeps no room for those that it lacks.
_MOST_WITH_ZEROS = 8  # With more numbers a card, a column of many zeros prints only its others.
_MOST_STATS = 12  # The rest of a card's numbers join its text,
_LONGEST_LABEL = 24  # as does one whose heading is longer than this.
_LETTERS_IN_A_ROW = 50  # With longer labels and no rules, each stat gets a line of a table,
_TABLE_ROWS = 8  # if there are no more than these,
_TABLE_ROOM = 20  # with this many characters for its value.
_MOST_SHORT_LINES = 5  # More labelled words and numbers than this run on in one paragraph.
_BRIEF = 70  # Text of no more letters prints larger. A line break counts as a third of them.
# A party card's larger sizes in u, each with the most letters in the name and in one word.
_PROMPT_SIZES = ((9.0, 30, 10), (7.5, 60, 12))
_NAME_LETTER = 2.4 * MM  # Of the card's width, for each letter on a line of the smallest title.


class _Wording(NamedTuple):
    """What a card's name and text mean for its layout."""

    lines: int  # Those that the name needs.
    has_rules: bool
    is_prompt: bool
    prompt_size: float
    is_brief: bool


class DeckPlaces:
    """The place of each field that a deck's cards use."""

    __slots__ = ("__dict__", "_plain")  # So that `holds_for` doesn't compare that cache.

    def __init__(self, game: Game, deck: Deck) -> None:
        self._plain: dict[tuple[object, ...], dict[str, Any]] = {}
        self._width = deck.size.width
        faces = [*deck.cards, *filter(None, [deck.back, *[card.back for card in deck.cards]])]
        used = {id for face in faces for id in face.fields}
        self._fields = {id: field for id, field in game.fields.items() if id in used}
        self._labels = {id: headings.spaced(field.name) for id, field in self._fields.items()}
        cells = {id: _first_cells(faces, id) for id in self._fields}
        counts = _cell_counts(faces, self._fields)
        self._signed = {id for id in counts if any(map(cell_text.is_sign, counts[id]))}
        self._places = {id: f.show or _guessed(f, cells[id]) for id, f in self._fields.items()}
        self._headed = {id for id in cells if mostly(map(is_sentence, cells[id]))}
        guessed = {id: field for id, field in self._fields.items() if not field.show}
        self._colors = [id for id, field in guessed.items() if headings.is_color(field.name)]
        self._choose_colors(counts)
        self._is_party = _are_party_cards(deck.cards[:_SAMPLE])
        self._back_names = {card.back.name for card in deck.cards if card.back and card.back.name}
        self._back_names -= {card.name for card in deck.cards}
        self._answers = {
            id
            for id, field in guessed.items()
            if self._places[id] != "footer"
            and (
                headings.is_answer(field.name)
                or (self._is_party and headings.is_option(field.name))
            )
        }
        self._places |= dict.fromkeys(self._answers, "text")
        self._truths = {True: game.words("is_true"), False: game.words("is_false")}
        self._flags = {id for id, field in guessed.items() if _is_flag(field, cells[id])}
        self._flags -= self._answers
        self._flags |= {id for id, f in self._fields.items() if f.show and f.kind == "boolean"}
        self._places |= dict.fromkeys(self._flags & guessed.keys(), "type")
        emblems = [id for id, field in guessed.items() if headings.is_emblem(field.name)]
        self._emoji = [id for id in emblems if mostly(map(cell_text.is_emoji, cells[id]))][:1]
        self._leave_off(guessed, cells, deck.cards)
        loose = [id for id in guessed if self._places[id] in ("stat", "type", "text")]
        labels = {id: self._labels[id] for id in loose if id not in self._flags | self._answers}
        self._groups = {id: group for group in field_groups(labels, cells) for id in group.ids()}
        self._places |= dict.fromkeys(self._groups, "text")
        self._choose_corner(cells)
        self._sparse: set[str] = set()
        self._named_colors = {id for id in self._colors if self._places[id] == "type"}
        self._label_unclear_tags(counts)
        self._bare_imprints = self._plain_imprints(counts)
        self._stats = [id for id, place in self._places.items() if place == "stat"]
        has_text = any(card.text for card in deck.cards[:_SAMPLE])
        self._is_table = not (has_text or self._headed) and self._needs_table()
        if not self._is_table:
            wordy = [id for id in self._stats if length(self._labels[id]) > _LONGEST_LABEL]
            self._places |= {id: "text" for id in wordy if id in guessed}
            self._stats = [id for id in self._stats if self._places[id] == "stat"]
        if sum(counts[id].total() for id in self._stats) > _MOST_WITH_ZEROS * len(deck.cards):
            self._sparse = {id for id in self._stats if self._is_sparse(id, cells[id])}
        self._sparse -= {id for id in self._sparse if any(map(_is_negative, counts[id]))}
        self._name_copies = {id for id in guessed if _repeats_names(faces, id)}
        tags = [id for id, place in self._places.items() if place == "type"]
        self._type_copies = {id for id in tags if _repeats_types(faces, id)}
        blanks = {id: self._blanked_cells(id, counts[id]) for id in guessed}
        self._blanks = {id: cells for id, cells in blanks.items() if cells}
        # Fields in which a 0, a "none" or a "no" prints nothing.
        self.blanked = [guessed[id] for id in self._blanks]
        self._labels |= headings.stat_labels({id: self._labels[id] for id in self._stats})

    def is_blanked(self, card: Card, id: str) -> bool:
        """Whether this card has one of the cells for which a field is among `blanked`."""
        return id in card.fields and values.text(card.fields[id]) in self._blanks.get(id, ())

    def holds_for(self, game: Game, deck: Deck) -> bool:
        """Whether an edited deck's fields have the same places."""
        return vars(self) == vars(DeckPlaces(game, deck))

    def _leave_off(
        self,
        guessed: Mapping[str, Field],
        cells: Mapping[str, Sequence[str]],
        cards: Sequence[Card],
    ) -> None:
        has_text = any(card.text for card in cards)
        # Fields that are meant for a program, and would only crowd out the rules.
        data = [field for id, field in guessed.items() if _is_data(field, cells[id])]
        self._places |= {field.id: "none" for field in data}
        # A colour code isn't left off: it shows as the card's colour.
        shown = [id for id in self._colors if any(map(stated_color, cells[id]))][:1]
        self.data = [field for field in data if field.id not in shown]
        notes = [f for f in guessed.values() if headings.is_notes(f.name) and f not in data]
        rules = {id for id in self._headed if self._places[id] == "text"} - {f.id for f in notes}
        # A designer's notes, which stay off the cards since something else has the rules.
        self.notes = notes if rules or has_text else []
        self._places |= {field.id: "none" for field in self.notes}

    def _blanked_cells(self, id: str, cells: Collection[str]) -> set[str]:
        if self._places[id] == "none" or id in self._answers:
            return set()
        if id in self._flags:
            return {"False", "0"}.intersection(cells)
        blanks = {cell for cell in cells if cell[0].isalnum() and self._is_blank(id, cell)}
        return blanks | {"0"} if id in self._groups and "0" in cells else blanks

    def _choose_colors(self, counts: Mapping[str, Counter[str]]) -> None:
        """Read a colour column's letters. Two such columns are about other things than the card."""
        coded = [id for id in self._colors if not headings.is_suit(self._fields[id].name)]
        coded = [id for id in coded if counts[id] and mostly(map(_is_color_code, counts[id]))]
        self._initials = {id: initial_colors(counts[id]) for id in coded}
        if len(coded) > 1:
            self._colors = [id for id in self._colors if id not in coded]

    def _plain_imprints(self, counts: Mapping[str, Counter[str]]) -> set[str]:
        """The fields of the footer that no other could be taken for, and so need no label."""
        kinds: dict[str, list[str]] = {}
        for id, field in self._fields.items():
            if self._places[id] != "footer":
                continue
            if headings.is_version(field.name):
                kinds.setdefault("version", []).append(id)
            elif not headings.is_serial(field):
                kinds.setdefault("credit", []).append(id)
            elif 3 * len(counts[id]) > 2 * counts[id].total():
                kinds.setdefault("serial", []).append(id)
        return {ids[0] for ids in kinds.values() if len(ids) == 1}

    def _choose_corner(self, cells: Mapping[str, Sequence[str]]) -> None:
        """It goes to a field that asks for it, else the cost, else the rank of a suited card."""
        if "suit" in self._fields:
            for id, field in self._fields.items():
                is_short = mostly(len(cell) < 3 for cell in cells[id])
                if headings.is_rank(field.name) and is_short and not field.show:
                    self._places[id] = "corner"
        rivals = [id for id, place in self._places.items() if place == "corner"]
        order = {id: (not f.show, headings.is_rank(f.name)) for id, f in self._fields.items()}
        for id in sorted(rivals, key=order.__getitem__)[1:]:
            self._places[id] = "stat"

    def _label_unclear_tags(self, counts: Mapping[str, Counter[str]]) -> None:
        """Columns with the same words, such as Beats and Loses To, need their labels.

        So do those that would crowd the type line, or would fit it on some cards only.
        """
        tags = [id for id, place in self._places.items() if place == "type"]
        tags = [id for id in tags if id not in self._flags]
        words = {id: {c.casefold() for c in counts[id] if not self._is_blank(id, c)} for id in tags}
        columns = Counter(word for id in tags for word in words[id])
        sure = [id for id in tags if (f := self._fields[id]).show or headings.heading_place(f)]
        # An Element stays in the type line, where the Weakness that shares its words is labelled.
        sure_columns = Counter(word for id in sure for word in words[id])
        for id in tags:
            rivals = sure_columns if id in sure else columns
            long = sum(n for c, n in counts[id].items() if not _fits_type_line(c))
            is_numbered = id not in sure and self._labels[id][-1:].isdigit()  # As "Icon 2" is.
            is_relation = id not in sure and headings.is_relation(self._labels[id])
            is_unfit = is_numbered or is_relation or long * _RARE > counts[id].total()
            if not self._fields[id].show and (is_unfit or any(rivals[w] > 1 for w in words[id])):
                self._places[id] = "text"
        tags = [id for id in tags if self._places[id] == "type"]
        sure = [id for id in sure if id in tags]
        others = [id for id in tags if id not in sure]
        self._places |= dict.fromkeys(others[max(_MOST_TAGS - len(sure), 0) :], "text")

    def _needs_table(self) -> bool:
        """Whether the numbers' labels are too long to stand side by side."""
        if not 2 < len(self._stats) <= _TABLE_ROWS:
            return False
        longest = max(length(self._labels[id]) for id in self._stats)
        return longest * min(len(self._stats), _STATS_IN_A_ROW + 1) > _LETTERS_IN_A_ROW

    def _is_sparse(self, id: str, cells: Sequence[str]) -> bool:
        """Whether a 0 means that the card has none, in a list with too many numbers to show it."""
        return not self._fields[id].show and 4 * cells.count("0") >= len(cells)

    def of(self, card: Card, lost_icon: str | None = None) -> dict[str, Any]:
        """The value of `places` for one card. Cards that have no fields share it.

        `lost_icon` is the name of an icon that doesn't exist, which prints as a word.
        """
        lines = max(math.ceil(length(card.name) * _NAME_LETTER / self._width), 2)
        wording = _Wording(
            lines, self._has_rules(card), *self._prompt(card, lines), _is_brief(card)
        )
        if lost_icon:
            places, word = self._of(card, wording), literal(cell_text.printed(lost_icon))
            line = {"label": None, "value": word, "text": f"{FENCE}**{word}**{FENCE}"}
            return places | {"paragraphs": [line, *places["paragraphs"]], "has_text": True}
        if card.fields:
            return self._of(card, wording)
        key = wording, not card.flavor, not (card.art or card.icon)
        return self._plain.get(key) or self._plain.setdefault(key, self._of(card, wording))

    def _has_rules(self, card: Card) -> bool:
        """A text that says "None" is no rule, but it may answer a question."""
        text = card.text
        return bool(text) and (self._is_party or not (text[0].isalpha() and is_nothing(text)))

    def _prompt(self, card: Card, lines: int) -> tuple[bool, float]:
        """Whether the name could stand alone, as a sentence or a back's answer, and its size."""
        name = card.name
        is_prompt = not card.text and name.count(" ") > 1 and cell_text.is_prompt(name, False)
        is_prompt = is_prompt or (name in self._back_names and not (card.text or card.types))
        if self._is_party or is_prompt or lines > 2:
            word = max(map(len, name.split()), default=0) if name < "\u2e80" else 0
            for size, most, longest in _PROMPT_SIZES:
                if length(name) + len(card.text) // 3 <= most and word <= longest:
                    return is_prompt, size
        return is_prompt, 6

    def longest_field(self, card: Card) -> str | None:
        """The id of the field that prints the most on this card."""
        cells = dict(self._cells(card))
        return max(cells, key=lambda id: len(cells[id]), default=None)

    def _of(self, card: Card, wording: _Wording) -> dict[str, Any]:
        lines = wording.lines
        found: dict[str, dict[str, str]] = {place: {} for place in (*_ROOM, "text")}
        emoji = None
        for id, text in self._cells(card):
            if id in self._emoji and cell_text.is_emoji(text):
                emoji = text
                continue
            place = self._places[id]
            room = _TABLE_ROOM if self._is_table and place == "stat" else _ROOM.get(place, math.inf)
            taken = sum(map(len, found[place].values())) if place == "footer" else 0
            is_too_long = len(text) + taken > room or "\n" in text
            is_crowded = place == "stat" and len(found[place]) == _MOST_STATS
            if (is_too_long or is_crowded) and not self._fields[id].show:
                place = "text"
            found[place][id] = text
        types = {kind.casefold() for kind in card.types}
        words = {id: self._tag(id, text, types) for id, text in found["type"].items()}
        words = {id: tag for id, tag in words.items() if tag.casefold() not in types}
        tags = list(dict.fromkeys(words.values()))
        plain = [id for id in words if id not in self._initials]
        traits = [found["type"][id] for id in plain if id not in self._flags]
        traits = traits or [words[id] for id in plain]
        stats = self._stat_rows(found["stat"])
        paragraphs = self._paragraphs(found["text"])
        is_bare = not (card.text or card.art or card.icon or found["text"])
        return {
            "corner": next(iter(found["corner"].values()), None),
            "stats": stats,
            "is_table": self._is_table,
            "emoji": emoji,
            "label_letters": max([len(r) * len(s["label"] or "") for r in stats for s in r] or [0]),
            "tags": tags,
            "own_color": self._own_color(card),
            "color": color_for(traits[0]) if traits else None,
            "paragraphs": paragraphs,
            "has_rules": wording.has_rules,
            "has_text": bool(wording.has_rules or card.flavor or found["text"]),
            "is_brief": wording.is_brief and len(stats) < 2 and _is_brief(card, paragraphs),
            "prompt_size": wording.prompt_size if len(paragraphs) + len(stats) < 5 else 6,
            "footer": [self._imprint(id, text) for id, text in found["footer"].items()],
            "party": (self._is_party and not (card.art or card.icon or emoji))
            or (is_bare and (lines > 2 or (wording.is_prompt and not (stats or emoji)))),
            "name_lines": max(min(lines, 3), math.ceil(lines * 0.75)),
        }

    def _cells(self, card: Card) -> Iterator[tuple[str, str]]:
        """The fields in which the card has something to say, each as it prints."""
        for id, field in self._fields.items():
            value, place = card.fields.get(id, ""), self._places[id]
            # A number format may hide a value, such as 0.
            if value == "" or place == "none" or not (text := card.shown.get(id, str(value))):
                continue
            if id not in card.shown:
                text = values.text(value)
                text = text if place == "footer" else cell_text.printed(text)
                text = cell_text.without_braces(text) if place == "corner" else text
            if id in self._flags and value in (0, 1):
                text = field.name if field.show else self._labels[id].removesuffix("?")
                if value:
                    yield id, text
            elif isinstance(value, bool):
                yield id, self._truths[value]
            elif field.show or not self._says_nothing(id, text, card):
                yield id, text

    def _says_nothing(self, id: str, text: str, card: Card) -> bool:
        if id in self._answers:  # "None" and 0 are answers like any other.
            return text == "-" and id not in self._signed
        if id in self._name_copies and text.casefold() == card.name.casefold():
            return self._places[id] == "text" and id not in self._groups
        return self._is_blank(id, text)

    def _is_blank(self, id: str, text: str) -> bool:
        """Whether a cell says that the card has nothing in this column."""
        if text == "0":
            is_trait = self._places[id] == "type" and self._fields[id].kind == "text"
            return is_trait or id in self._sparse or id in self._headed
        return is_nothing(text) and (id not in self._signed or text[0].isalpha())

    def _own_color(self, card: Card) -> str | None:
        """What a column such as Colour or Suit gives: a colour that it states, or else its own."""
        cells = [(id, values.text(card.fields[id])) for id in self._colors if id in card.fields]
        stated = [stated_color(c) or self._initials.get(id, {}).get(c) for id, c in cells]
        cells = [(id, c) for id, c in cells if id not in self._initials]
        named = (color_for(c) for id, c in cells if id in self._named_colors and c.strip("-"))
        return next(filter(None, stated), None) or next(named, None)

    def _stat_rows(self, given: Mapping[str, str]) -> list[list[dict[str, str | None]]]:
        """Rows of stats. A few that the card lacks keep their room, so the others stay put."""
        if not given:
            return []
        if self._is_table:
            return [[self._stat(id, value)] for id, value in given.items()]
        is_fixed = len(self._stats) <= min(_FIXED_STATS, 2 * len(given))
        ids = self._stats if is_fixed else list(given)
        rows = 1 if len(ids) <= _STATS_IN_A_ROW + 1 else math.ceil(len(ids) / _STATS_IN_A_ROW)
        each = math.ceil(len(ids) / rows)
        starts = range(0, len(ids), each)
        return [[self._stat(id, given.get(id)) for id in ids[at : at + each]] for at in starts]

    def _stat(self, id: str, value: str | None) -> dict[str, str | None]:
        label = self._labels[id]
        return {"label": label, "icon": headings.stat_icon(label), "value": value}

    def _tag(self, id: str, text: str, types: Collection[str] = ()) -> str:
        """A number, a code or one of the card's `types` says nothing alone, so it gets a label."""
        if is_figure(text):
            return f"{self._labels[id]} {text}"
        if self._fields[id].show or id in self._flags:
            return text
        is_type = text.casefold() in types and id not in self._type_copies
        return f"{self._labels[id]}: {text}" if is_type or cell_text.needs_label(text) else text

    def _imprint(self, id: str, text: str) -> str:
        field = self._fields[id]
        if not (field.show or id in self._bare_imprints):
            return f"{self._labels[id]} {text}"
        if headings.is_version(field.name) and text[0].isdigit():
            return f"v{text}"
        return text if field.show or headings.is_serial(field) else self._tag(id, text)

    def _paragraphs(self, given: Mapping[str, str]) -> list[dict[str, Any]]:
        paragraphs, short = [], []
        for id, text in given.items():
            if not (group := self._groups.get(id)):
                paragraphs.append(paragraph := self._paragraph(id, text))
                is_listed = id in self._answers or self._labels[id][-1:].isdigit()
                if not (is_listed or paragraph["label"] or is_sentence(text)):
                    short.append(paragraph)
            elif id == next(member for member in group.ids() if member in given):
                paragraphs += _group_paragraph(group, given)
        if len(short) <= _MOST_SHORT_LINES:
            return paragraphs
        joined = "\u00a0· ".join(p["text"] for p in short)
        others = [p for p in paragraphs if p not in short]
        return [{"label": None, "value": joined, "text": joined}, *others]

    def _paragraph(self, id: str, text: str) -> dict[str, Any]:
        name = self._labels[id]
        if _NO_LABEL.fullmatch(id) and (id in self._headed or not id.startswith("column_")):
            return {"label": None, "value": text, "text": text}
        run_in = literal(text) if id in self._flags else _run_in(f"{name.rstrip(':')}:", text)
        return {"label": name if id in self._headed else None, "value": text, "text": run_in}


def _run_in(label: str, text: str) -> str:
    return f"{FENCE}**{label.replace('*', '∗')}**{FENCE} {text}{FENCE}"


def _group_paragraph(group: FieldGroup, given: Mapping[str, str]) -> list[dict[str, Any]]:
    """The ability's paragraph; or none, where the card has only zeros there."""
    if all(given.get(id, "0") == "0" for id in group.ids()):
        return []
    body = given.get(group.body or "", "")
    text = _run_in(group.heading(given), f"\n{body}" if body else "")
    return [{"label": None, "value": text, "text": text}]


def _are_party_cards(cards: Sequence[Card]) -> bool:
    if mostly(cell_text.is_prompt(card.name, bool(card.text)) for card in cards):
        return True
    if any(card.text or card.fields for card in cards):
        return False
    names = [card.name for card in cards]
    phrases = sum(cell_text.is_phrase(name) or cell_text.is_prompt(name, False) for name in names)
    return 3 * phrases > len(names)


def _is_brief(card: Card, paragraphs: Sequence[Mapping[str, Any]] = ()) -> bool:
    """Whether there is so little text that the card would look empty at the usual size."""
    if len(card.text) > _BRIEF:
        return False
    text = "\n".join(filter(None, [card.text, card.flavor, *(p["text"] for p in paragraphs)]))
    return length(text) + text.count("\n") * _BRIEF // 3 <= _BRIEF


def _first_cells(cards: Sequence[Card], id: str) -> list[str]:
    cells = (values.text(card.fields[id]) for card in cards if id in card.fields)
    return list(islice((cell for cell in cells if cell and not is_nothing(cell)), _SAMPLE))


def _cell_counts(cards: Sequence[Card], ids: Collection[str]) -> dict[str, Counter[str]]:
    """How often each field has each of its values."""
    counts: dict[str, Counter[str]] = {}
    for id in ids:
        counts[id] = Counter(values.text(card.fields[id]) for card in cards if id in card.fields)
        del counts[id][""]
    return counts


def _repeats_names(cards: Sequence[Card], id: str) -> bool:
    filled = islice((card for card in cards if id in card.fields), _SAMPLE)
    texts = ((cell_text.printed(values.text(card.fields[id])), card.name) for card in filled)
    return mostly(text.casefold() == name.casefold() for text, name in texts)


def _repeats_types(cards: Sequence[Card], id: str) -> bool:
    filled = islice((card for card in cards if id in card.fields), _SAMPLE)
    return all(str(card.fields[id]).casefold() in map(str.casefold, card.types) for card in filled)


def _fits_type_line(cell: str) -> bool:
    text = cell_text.printed(cell)
    return len(text) <= _ROOM["type"] and "\n" not in text


def _is_negative(cell: str) -> bool:
    """Among such numbers a 0 is a point on a scale, and not a lack."""
    return cell[0] == "-" and cell[1:2].isdigit()


def _is_color_code(cell: str) -> bool:
    return len(cell) < 3 and cell.isascii() and cell.isalpha()


def _guessed(field: Field, cells: Sequence[str]) -> Place:
    hinted = headings.heading_place(field)
    are_figures = field.kind in NUMERIC_KINDS or mostly(map(is_figure, cells))
    if hinted == "footer" and not (are_figures and _counts_in_play(field, cells)):
        return hinted
    if hinted == "corner":
        return hinted
    if are_figures:
        return "stat"
    if hinted:
        is_long = mostly(cell[0] in "#{[" or cell_text.is_prompt(cell, False) for cell in cells)
        return "text" if is_long else hinted
    are_words = mostly(cell_text.is_tag(cell_text.printed(cell)) for cell in cells)
    repeat = field.kind == "choice" or 3 * len(set(cells)) <= 2 * len(cells)
    return "type" if are_words and repeat else "text"


def _counts_in_play(field: Field, cells: Sequence[str]) -> bool:
    """Whether numbers under a heading such as "Number" repeat, as no serial number does."""
    repeat = 3 * len(set(cells)) <= 2 * len(cells)
    is_other = headings.is_serial(field) and headings.numbers_another_thing(field.name)
    return repeat and (is_other or headings.may_be_figure(field.name))


def _is_flag(field: Field, cells: Sequence[str]) -> bool:
    is_switch = headings.is_question(field.name) and set(cells) <= {"0", "1"}
    return field.kind == "boolean" or (field.kind == "integer" and is_switch)


def _is_data(field: Field, cells: Sequence[str]) -> bool:
    """Whether a column holds links, JSON, colour codes, file names or a card tool's settings."""
    if headings.is_setting(field.name):
        return not mostly(len(cell.split()) > 3 and is_sentence(cell) for cell in cells)
    return mostly(cell_kind(cell_text.unlisted(cell)) in ("data", "picture") for cell in cells)
