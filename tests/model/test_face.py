from dataclasses import replace
from pathlib import Path

from cardgen.model.face import Face, Group, Icon, ImageFile, Picture, Shape, TextRun
from cardgen.model.glyphs import Cluster, Glyph, ShapedText
from cardgen.model.length import Rect, Size


def shaped(glyph):
    return ShapedText((Cluster("Salt", 2, (Glyph(glyph),)),), 2)


LINE = (("m", (0, 0)), ("l", (5, -1)))
SHAPE = Shape(LINE, "#111111", "#222222", 1, 2, 0.5, True, dash_offset=1)
ICON = Icon("sun", 1, 2, 3, "#111111", "#222222", 4)
RUN = TextRun("Salt", 1, 2, "body", 9, "#111111", (shaped(7),))
PICTURE = Picture(ImageFile("abc", (4, 4), Path("old/art.png")), Rect(0, 0, 4, 4))


def face(*items, **keys):
    return Face(Size(180, 252), (Group((Group(items, **keys),)),))


def test_faces_that_look_alike_are_equal_however_they_were_made():
    respelt = SHAPE._replace(outline=(("m", (0.0, -0.0)), ("l", (5.0, -1.0))), dash=2.0)
    moved = PICTURE._replace(file=replace(PICTURE.file, path=Path("new/drawing.png")))
    one = face(SHAPE, PICTURE, RUN, RUN)
    other = face(
        respelt, moved, RUN, RUN._replace(text=type("Text", (str,), {})("Salt"), words=(shaped(7),))
    )
    other = replace(other, regions={"title": Rect(0, 0, 1, 1)})
    assert one.digest == other.digest
    assert one.parts[0].digest == other.parts[0].digest
    assert len({one, other}) == 1


def test_whatever_shows_changes_the_digest():
    plain = face(SHAPE)
    assert plain.digest  # A copy must not inherit what is cached.
    faces = [
        *map(face, (SHAPE, ICON, RUN, PICTURE)),
        *(
            face(item._replace(**{name: value * 2}))
            for item in (SHAPE, ICON, RUN)
            for name, value in item._asdict().items()
        ),
        face(SHAPE._replace(outline=(("m", (0, 0)), ("l", (5, -2))))),  # hash(-1) == hash(-2)
        face(PICTURE._replace(file=replace(PICTURE.file, digest="abd"))),
        face(PICTURE._replace(box=Rect(0, 0, 4, 5))),
        face(RUN._replace(words=(shaped(8),))),
        face(SHAPE, RUN),
        face(RUN, SHAPE),
        face(SHAPE, clip=LINE),
        face(SHAPE, matrix=(1, 0, 0, 1, 0, 1)),
        replace(plain, size=Size(252, 180)),
        replace(plain, cut=LINE),
        replace(plain, turn=1),
    ]
    assert len({one.digest for one in faces}) == len(set(faces)) == len(faces)
