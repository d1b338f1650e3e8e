"""Telling quickly which faces look alike."""

from collections.abc import Hashable

from cardgen.model.face import Face, Group


class FaceKeys:
    """Gives faces equal keys just where they are equal, comparing each shared part only once."""

    def __init__(self) -> None:
        self._numbers: dict[Group, int] = {}
        # By the id of a part, which is held beside its number so that none reuses the id.
        self._seen: dict[int, tuple[Group, int]] = {}

    def key(self, face: Face) -> Hashable:
        for part in face.parts:
            if id(part) not in self._seen:
                self._seen[id(part)] = part, self._numbers.setdefault(part, len(self._numbers))
        return face.size, face.cut, *[self._seen[id(part)][1] for part in face.parts]
