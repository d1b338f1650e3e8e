"""Choose each field's place on a card: the corner, stats, type line, text or footer.

A column is judged by its heading, and failing that by most of its first cells, so that a new row
seldom moves it. A cell that doesn't suit its column's place goes in the text, on that card alone.
"""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from cardgen.cardlists.infer.column_contents import cell_kind
from cardgen.layout import values
from cardgen.layout.headings import heading_place, is_notes, spaced, stat_icon
from cardgen.loader.default_type_styles import color_for
from cardgen.model.card import NUMERIC_KINDS, Card, Field, Place, Value
from cardgen.model.game import Deck, Game
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.model.length import MM
from cardgen.text.markup import FENCE, literal

_SAMPLE = 24  # Filled cells by which a column is judged.
_FIGURE = lazy_pattern(r"[^\w\s]{0,2}\d[\d.,/d+–-]{0,7} ?[^\d\s]{0,3}|[+-]?[Xx]|[*?∞—–-]")
_LONG_DECIMAL = lazy_pattern(r"-?\d+\.\d{4,}")
_SENTENCE_END = lazy_pattern(r"[.?!…。？！][\"'”’»)]?$|___")
_DASHES = ("-", "–", "—", "~")  # As a whole cell, they say that the card has nothing there.
_LINE_HEADING = lazy_pattern(r"\W*line ?\d+", re.IGNORECASE)
_PHRASES = lazy_pattern(r'\[\s*(?:"[^" \\]* [^"\\]*"[\s,]*)+\]')  # A JSON list of them.
_ANSWERS = ("yes", "no", "true", "false", "none", "oui", "non", "ja", "nein", "low", "high")
# The most characters that a place holds.
_ROOM: Mapping[Place, int] = {"corner": 4, "stat": 9, "type": 28, "footer": 40}
_STATS_IN_A_ROW = 4  # Or one more, where that makes a single row.
_FIXED_STATS = 8  # With more columns of numbers, a card keeps no room for those that it lacks.
_MOST_STATS = 12  # The rest of a card's numbers join its text,
_LONGEST_LABEL = 24  # as does one whose heading is longer than this.
_MOST_SHORT_LINES = 4  # More labelled words and numbers than this run on in one paragraph.
_NAME_LETTER = 2.4 * MM  # Of the card's width, for each letter on a line of the smallest title.


class DeckPlaces:
    """The place of each field that a deck's cards use."""

    def __init__(self, game: Game, deck: Deck) -> None:
        self._width = deck.size.width
        faces = [*deck.cards, *filter(None, [deck.back, *[card.back for card in deck.cards]])]
        used = {id for face in faces for id in face.fields}
        self._fields = {id: field for id, field in game.fields.items() if id in used}
        cells = {id: _first_cells(faces, id) for id in self._fields}
        self._places = {id: f.show or _guessed(f, cells[id]) for id, f in self._fields.items()}
        self._headed = {id for id in cells if _mostly(list(map(_is_sentence, cells[id])))}
        self._keep_one_corner()
        self._label_rival_tags(cells)
        # Fields that are meant for a program, and would only crowd out the rules.
        self.data = [f for id, f in self._fields.items() if not f.show and _is_data(cells[id])]
        self._places |= {field.id: "none" for field in self.data}
        notes = [f for f in self._fields.values() if not f.show and is_notes(f.name)]
        notes = [field for field in notes if field not in self.data]
        rules = {id for id in self._headed if self._places[id] == "text"} - {f.id for f in notes}
        # A designer's notes, which stay off the cards since something else has the rules.
        self.notes = notes if rules or any(card.text for card in deck.cards) else []
        self._places |= {field.id: "none" for field in self.notes}
        self._stats = [id for id, place in self._places.items() if place == "stat"]
        self._labels = {id: spaced(field.name) for id, field in self._fields.items()}
        first = deck.cards[:_SAMPLE]
        self._is_party = _mostly([_is_prompt(card.name) and not card.text for card in first])

    def holds_for(self, game: Game, deck: Deck) -> bool:
        """Whether an edited deck's fields have the same places."""
        return vars(self) == vars(DeckPlaces(game, deck))

    def _keep_one_corner(self) -> None:
        """A field that asks for the corner has it before the cost. The others become stats."""
        rivals = [id for id, place in self._places.items() if place == "corner"]
        for id in sorted(rivals, key=lambda id: not self._fields[id].show)[1:]:
            self._places[id] = "stat"

    def _label_rival_tags(self, cells: Mapping[str, Sequence[str]]) -> None:
        """Columns with the same words, such as Beats and Loses To, need their labels."""
        tags = [id for id, place in self._places.items() if place == "type"]
        tags = [id for id in tags if self._fields[id].kind != "boolean"]
        columns = Counter(word for id in tags for word in set(cells[id]))
        for id in tags:
            field, is_shared = self._fields[id], any(columns[word] > 1 for word in cells[id])
            if is_shared and not (field.show or heading_place(field)):
                self._places[id] = "text"

    def of(self, card: Card, fields: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        """The value of `places` for one card, given that of `fields`."""
        found: dict[str, dict[str, str]] = {place: {} for place in (*_ROOM, "text", "none")}
        for item in fields:
            field = self._fields[item["id"]]
            place = self._places[field.id]
            text = card.shown.get(field.id) or _printed(field, item["value"])
            if text in _DASHES and place in ("type", "text") and not field.show:
                continue
            taken = sum(map(len, found[place].values())) if place == "footer" else 0
            is_too_long = len(text) + taken > _ROOM.get(place, math.inf) or "\n" in text
            is_crowded = place == "stat" and len(found[place]) == _MOST_STATS
            if (is_too_long or is_crowded) and place != "none" and not field.show:
                place = "text"
            found[place][field.id] = text
        types = {kind.casefold() for kind in card.types}
        tags = [self._tag(*tag) for tag in found["type"].items() if tag[1].casefold() not in types]
        stats = self._stat_rows(found["stat"])
        is_bare = not (card.text or card.art or card.icon or found["text"])
        lines = math.ceil(_length(card.name) * _NAME_LETTER / self._width)
        return {
            "corner": next(iter(found["corner"].values()), None),
            "stats": stats,
            "label_letters": max([len(r) * len(s["label"] or "") for r in stats for s in r] or [0]),
            "tags": tags,
            "color": color_for(tags[0]) if tags else None,
            "paragraphs": self._paragraphs(found["text"]),
            "has_text": bool(card.text or card.flavor or found["text"]),
            "footer": [self._imprint(id, text) for id, text in found["footer"].items()],
            "party": (self._is_party and not (card.art or card.icon)) or (is_bare and lines > 2),
            "name_lines": max(2, min(lines, 3), math.ceil(lines * 0.75)),
        }

    def _stat_rows(self, given: Mapping[str, str]) -> list[list[dict[str, str | None]]]:
        """Rows of stats. One that the card lacks keeps its room, so that the others stay put."""
        if not given:
            return []
        ids = self._stats if len(self._stats) <= _FIXED_STATS else list(given)
        rows = 1 if len(ids) <= _STATS_IN_A_ROW + 1 else math.ceil(len(ids) / _STATS_IN_A_ROW)
        each = math.ceil(len(ids) / rows)
        return [
            [self._stat(id, given.get(id)) for id in row]
            for start in range(0, len(ids), each)
            if given.keys() & (row := ids[start : start + each])
        ]

    def _stat(self, id: str, value: str | None) -> dict[str, str | None]:
        return {"label": self._labels[id], "icon": stat_icon(self._labels[id]), "value": value}

    def _tag(self, id: str, text: str) -> str:
        """A number alone would say nothing, so it gets its label."""
        return f"{self._labels[id]} {text}" if _FIGURE.fullmatch(text) else text

    def _imprint(self, id: str, text: str) -> str:
        is_version = self._fields[id].name.lower().startswith(("ver", "rev")) and text[0].isdigit()
        return f"v{text}" if is_version else text

    def _paragraphs(self, given: Mapping[str, str]) -> list[dict[str, Any]]:
        paragraphs = [self._paragraph(id, text) for id, text in given.items()]
        short = [p for p in paragraphs if not (p["label"] or _is_sentence(p["value"]))]
        if len(short) <= _MOST_SHORT_LINES:
            return paragraphs
        joined = "\u00a0· ".join(p["text"] for p in short)
        others = [p for p in paragraphs if p not in short]
        return [{"label": None, "value": joined, "text": joined}, *others]

    def _paragraph(self, id: str, text: str) -> dict[str, Any]:
        name = self._labels[id]
        if _LINE_HEADING.fullmatch(name):  # One text, cut into Line 1, Line 2…
            return {"label": None, "value": text, "text": text}
        label = f"{FENCE}**{name.replace('*', '∗').rstrip(':')}:**{FENCE} "
        is_flag = self._fields[id].kind == "boolean"
        run_in = literal(text) if is_flag else f"{label}{text}{FENCE}"
        return {"label": name if id in self._headed else None, "value": text, "text": run_in}


def _first_cells(cards: Sequence[Card], id: str) -> list[str]:
    cells = (values.text(card.fields[id]) for card in cards if id in card.fields)
    return list(islice((cell for cell in cells if cell and cell not in _DASHES), _SAMPLE))


def _guessed(field: Field, cells: Sequence[str]) -> Place:
    hinted = heading_place(field)
    if field.kind == "boolean":
        return "type"
    if hinted in ("corner", "footer"):
        return hinted
    are_figures = _mostly([bool(_FIGURE.fullmatch(_rounded(cell))) for cell in cells])
    if are_figures or field.kind in NUMERIC_KINDS:
        return "stat" if _length(field.name) <= _LONGEST_LABEL else "text"
    if hinted:
        return "text" if _mostly([cell[0] in "#{[" for cell in cells]) else hinted
    are_words = _mostly([_is_tag(cell) for cell in cells])
    repeat = field.kind == "choice" or 3 * len(set(cells)) <= 2 * len(cells)
    return "type" if are_words and repeat else "text"


def _mostly(answers: Sequence[bool]) -> bool:
    return 2 * sum(answers) > len(answers)


def _is_data(cells: Sequence[str]) -> bool:
    """Whether a column holds links, JSON, colour codes or the names of pictures."""
    return _mostly([cell_kind(_unlisted(cell)) in ("data", "picture") for cell in cells])


def _is_tag(cell: str) -> bool:
    """Whether it is a word or two that make sense with no label."""
    is_short = 1 < _length(cell) <= 20 and len(cell.split()) <= 2
    return is_short and not (cell.lower() in _ANSWERS or re.search(r"[\d.:!?]", cell))


def _is_sentence(text: str) -> bool:
    return len(text.split()) > 3 or _length(text) > 30 or bool(_SENTENCE_END.search(text))


def _is_prompt(name: str) -> bool:
    return len(name.split()) > 6 or bool(_SENTENCE_END.search(name))


def _length(text: str) -> int:
    """In letters, of which a Chinese or Japanese character is as wide as two."""
    return len(text) if text.isascii() else sum(1 + (char >= "\u2e80") for char in text)


def _printed(field: Field, value: Value) -> str:
    return field.name if value is True else _rounded(_unlisted(values.text(value)))


def _unlisted(text: str) -> str:
    """A JSON list of phrases, as a line for each. Other text is kept."""
    return "\n".join(text.split('"')[1::2]) if _PHRASES.fullmatch(text) else text


def _rounded(text: str) -> str:
    """A long decimal to two places, or to two figures if it is tiny. Other text is kept."""
    if not _LONG_DECIMAL.fullmatch(text):
        return text
    number = float(text)
    return f"{number:.2g}" if abs(number) < 0.1 else f"{number:.2f}".rstrip("0").rstrip(".")
