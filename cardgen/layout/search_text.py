"""The text that a search for cards looks in: what faces print, and a card's fields."""

from collections.abc import Container, Iterable, Iterator, Sequence

from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.card import Card
from cardgen.model.face import Face, Group, Item, TextRun
from cardgen.model.game import Component, Game
from cardgen.rules.card_filter import value_text


def own_faces(component: Component, face_builder: FaceBuilder) -> list[Face]:
    """Its front, and a back of its own. The words on a deck's back would match every card."""
    faces = face_builder.faces([component])
    return faces[:1] if isinstance(component, Card) and not component.back else faces


def printed_text(faces: Sequence[Face]) -> str:
    """The words on the faces, with a line for each piece of text."""
    return "\n".join(dict.fromkeys(text for face in faces for text in _texts(face.parts) if text))


def _texts(items: Iterable[Item]) -> Iterator[str]:
    text, last = "", None
    for item in items:
        if isinstance(item, Group):
            yield from _texts(item.items)
        if isinstance(item, TextRun):
            # A change of font starts a new run, even within a word.
            same_word = last is not None and (last.y == item.y or last.text.endswith("-"))
            text += item.text if same_word else f" {item.text}"
        last = item if isinstance(item, TextRun) else None
    yield " ".join(text.split())


def field_terms(card: Card, game: Game, without: Container[str] = ()) -> list[tuple[str, str]]:
    """Each field's label and value. A true one is found by its label, and a false one never."""
    return [
        (game.fields[id].name, "" if value is True else value_text(value))
        for id, value in card.fields.items()
        if id in game.fields and id not in without and value is not False
    ]
