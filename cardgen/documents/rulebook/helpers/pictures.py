"""The rulebook helpers that print pictures of the game's components."""

from collections.abc import Sequence

from cardgen.documents.flow import blocks as b
from cardgen.documents.rulebook.game_data import GameData, as_list, fault, look_up
from cardgen.documents.rulebook.placeholders import HelperOutput
from cardgen.layout.box.net_face import front_panel
from cardgen.layout.face_builder import FaceBuilder
from cardgen.layout.rotation import upright
from cardgen.model.box import Box
from cardgen.model.english import counted, listed, plural_of, quoted
from cardgen.model.face import Face
from cardgen.model.game import Component

_PICTURE = 1000  # What a picture costs, as characters of text.


def components(game_data: GameData, face_builder: FaceBuilder, /) -> HelperOutput:
    """A gallery of what is in the box: each deck as one picture, and every other component."""
    items, words = [], game_data.game.words

    def add(face: Face, name: str, number: str) -> None:
        items.append(b.GalleryItem(face, b.plain(name, bold=True) + b.plain("\n" + number)))

    for group in game_data.game.component_groups():
        if not (deck := group.deck):
            for one in group.components:
                add(_front(face_builder, one), one.name, words(plural_of(one.kind), one.count))
        elif deck.cards:
            # A deck whose cards have second faces has no one back to be known by.
            side = face_builder.front if deck.cards[0].back else face_builder.back
            add(side(deck.cards[0]), deck.name, words("cards", deck.count))
    return HelperOutput(*gallery(game_data, items, ()))


def show(
    game_data: GameData,
    face_builder: FaceBuilder,
    /,
    *things: object,
    labels: object = None,
    caption: object = "",
    back: bool = False,
) -> HelperOutput:
    faces = [_face(game_data, face_builder, thing, back) for thing in as_list(things)]
    words = [""] * len(faces) if labels is None else as_list(labels)
    if len(words) != len(faces):
        message = f"this has {counted(len(faces), 'picture')} and {counted(len(words), 'label')}"
        raise fault("bad-value", message, 'give each picture a label, or "" for none')
    label = game_data.placeholders.label
    shown = [b.GalleryItem(face, label(word)) for face, word in zip(faces, words, strict=True)]
    return HelperOutput(*gallery(game_data, shown, label(caption)))


def anatomy(
    game_data: GameData, face_builder: FaceBuilder, card: object, /, **notes: object
) -> HelperOutput:
    game_data.placeholders.spend(_PICTURE)
    face = upright(_face(game_data, face_builder, card, False))
    regions = {name.replace("-", "_"): box for name, box in face.regions.items()}
    for name in notes:
        if name not in regions and name in game_data.game.fields:
            message = f"{quoted(name)} is a field, and no element on this card has that name"
            hint = f"name the element that shows it: {listed(regions, 'or', most=40)}"
            raise fault("unknown-key", message, hint)
    boxes = [look_up(regions, name, "element on this card called", "unknown-key") for name in notes]
    texts = map(game_data.placeholders.label, notes.values())
    return HelperOutput(b.Anatomy(face, tuple(zip(boxes, texts, strict=True))))


def gallery(game_data: GameData, shown: Sequence[b.GalleryItem], caption: b.Text) -> list[b.Block]:
    game_data.placeholders.spend(_PICTURE * len(shown))
    readable = tuple(one._replace(face=upright(one.face)) for one in shown)
    return [b.Gallery(readable, caption)] if shown else []


def _face(game_data: GameData, face_builder: FaceBuilder, thing: object, back: bool) -> Face:
    component = game_data.component(thing)
    return face_builder.back(component) if back else _front(face_builder, component)


def _front(face_builder: FaceBuilder, component: Component) -> Face:
    """Players know the box by its front panel, and never see its net."""
    face = face_builder.front(component)
    return front_panel(face) if isinstance(component, Box) else face
