"""What lies lowest on several cards alike, such as their frame, and so is rastered only once."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.export.plan import Shot
from cardgen.model.face import Face
from cardgen.render.raster import Plate

_WORTH_SHARING = 3  # Shots that have a ground in common.


class Layered(NamedTuple):
    """A shot whose plate has only what is painted over `ground`."""

    ground: Plate | None
    shot: Shot


def layered(shots: Sequence[Shot]) -> list[Layered]:
    """In an order in which those with the very same ground follow one another."""
    numbers: dict[Hashable, int] = {}  # For each pile of parts: the pile below, and its top one.
    piles = []
    for shot in shots:
        face = _sole_card(shot.plate)
        below: Hashable = face and (face.size, shot.plate[1:])
        parts = face.parts if face else ()
        piles.append([below := numbers.setdefault((below, id(p)), len(numbers)) for p in parts])
    uses = Counter(number for pile in piles for number in pile)
    grounds: dict[int, Plate] = {}
    found: dict[int, list[Layered]] = {}
    for shot, pile in zip(shots, piles, strict=True):
        depth = sum(uses[number] >= _WORTH_SHARING for number in pile)
        if depth:
            key = pile[depth - 1]
            ground = grounds.setdefault(key, _with_parts(shot.plate, slice(depth)))
            rest = shot._replace(plate=_with_parts(shot.plate, slice(depth, None)))
            found.setdefault(key, []).append(Layered(ground, rest))
        else:
            found.setdefault(-1, []).append(Layered(None, shot))
    return [one for same in found.values() for one in same]


def _sole_card(plate: Plate) -> Face | None:
    face = plate.faces[0]
    return face if face and len(plate.faces) == 1 and not face.cut else None


def _with_parts(plate: Plate, which: slice) -> Plate:
    faces = (face and replace(face, parts=face.parts[which]) for face in plate.faces)
    return plate._replace(faces=tuple(faces))
