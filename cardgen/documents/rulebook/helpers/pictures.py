"""The helpers that print pictures of the game's cards and tokens."""

from collections.abc import Sequence

from cardgen.documents.flow import blocks as b
from cardgen.documents.rulebook.game_data import Facts, Record, as_list, fault, look_up
from cardgen.documents.rulebook.placeholders import Figure
from cardgen.layout.face_builder import Typesetter
from cardgen.layout.rotation import upright
from cardgen.model.english import counted
from cardgen.model.face import Face
from cardgen.model.game import Token

_PICTURE = 1000  # What a picture costs, as characters of text.


def components(facts: Facts, typesetter: Typesetter, /) -> Figure:
    def shown(face: Face, name: str, number: str) -> b.Shown:
        return b.Shown(face, b.plain(name, bold=True) + b.plain("\n" + number))

    # A deck whose cards have second faces has no one back to be known by.
    pieces = [
        shown(
            (typesetter.front if d.cards[0].back else typesetter.back)(d.cards[0]),
            d.name,
            counted(d.count, "card"),
        )
        for d in facts.game.decks.values()
        if d.cards
    ]
    tokens = (token for token in facts.game.tokens if token.count)
    pieces += [shown(typesetter.token(t), t.name, counted(t.count, "token")) for t in tokens]
    return Figure(*gallery(facts, pieces, ()))


def show(
    facts: Facts,
    typesetter: Typesetter,
    /,
    *things: object,
    labels: object = None,
    caption: object = "",
    back: bool = False,
) -> Figure:
    faces = [_face(facts, typesetter, thing, back) for thing in as_list(things)]
    words = [""] * len(faces) if labels is None else as_list(labels)
    if len(words) != len(faces):
        message = f"this has {counted(len(faces), 'picture')} and {counted(len(words), 'label')}"
        raise fault("bad-value", message, 'give each picture a label, or "" for none')
    label = facts.inserts.label
    shown = [b.Shown(face, label(word)) for face, word in zip(faces, words, strict=True)]
    return Figure(*gallery(facts, shown, label(caption)))


def anatomy(facts: Facts, typesetter: Typesetter, card: object, /, **notes: object) -> Figure:
    facts.inserts.spend(_PICTURE)
    face = upright(_face(facts, typesetter, card, False))
    regions = {name.replace("-", "_"): box for name, box in face.regions.items()}
    boxes = [look_up(regions, name, "element on this card called", "unknown-key") for name in notes]
    texts = map(facts.inserts.label, notes.values())
    return Figure(b.Anatomy(face, tuple(zip(boxes, texts, strict=True))))


def gallery(facts: Facts, shown: Sequence[b.Shown], caption: b.Text) -> list[b.Block]:
    facts.inserts.spend(_PICTURE * len(shown))
    readable = tuple(one._replace(face=upright(one.face)) for one in shown)
    return [b.Gallery(readable, caption)] if shown else []


def _face(facts: Facts, typesetter: Typesetter, thing: object, back: bool) -> Face:
    if isinstance(thing, Record) and isinstance(thing.source, Token):
        return typesetter.token(thing.source)
    card = facts.find(thing)
    return typesetter.back(card) if back else typesetter.front(card)
