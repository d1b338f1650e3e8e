"""The helpers that print pictures of the game's cards and tokens."""

from collections.abc import Sequence

from cardgen.documents.flow import blocks as b
from cardgen.documents.rulebook.game_data import GameData, NamedData, as_list, fault, look_up
from cardgen.documents.rulebook.placeholders import HelperOutput
from cardgen.layout.face_builder import FaceBuilder
from cardgen.layout.rotation import upright
from cardgen.model.english import counted
from cardgen.model.face import Face
from cardgen.model.game import Token

_PICTURE = 1000  # What a picture costs, as characters of text.


def components(game_data: GameData, face_builder: FaceBuilder, /) -> HelperOutput:
    def shown(face: Face, name: str, number: str) -> b.GalleryItem:
        return b.GalleryItem(face, b.plain(name, bold=True) + b.plain("\n" + number))

    # A deck whose cards have second faces has no one back to be known by.
    pieces = [
        shown(
            (face_builder.front if d.cards[0].back else face_builder.back)(d.cards[0]),
            d.name,
            counted(d.count, "card"),
        )
        for d in game_data.game.decks.values()
        if d.cards
    ]
    tokens = (token for token in game_data.game.tokens if token.count)
    pieces += [shown(face_builder.token(t), t.name, counted(t.count, "token")) for t in tokens]
    return HelperOutput(*gallery(game_data, pieces, ()))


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
    boxes = [look_up(regions, name, "element on this card called", "unknown-key") for name in notes]
    texts = map(game_data.placeholders.label, notes.values())
    return HelperOutput(b.Anatomy(face, tuple(zip(boxes, texts, strict=True))))


def gallery(game_data: GameData, shown: Sequence[b.GalleryItem], caption: b.Text) -> list[b.Block]:
    game_data.placeholders.spend(_PICTURE * len(shown))
    readable = tuple(one._replace(face=upright(one.face)) for one in shown)
    return [b.Gallery(readable, caption)] if shown else []


def _face(game_data: GameData, face_builder: FaceBuilder, thing: object, back: bool) -> Face:
    if isinstance(thing, NamedData) and isinstance(thing.source, Token):
        return face_builder.token(thing.source)
    card = game_data.find(thing)
    return face_builder.back(card) if back else face_builder.front(card)
