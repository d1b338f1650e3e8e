"""Finding the components that a save redrew, once its full check has laid out every face."""

from dataclasses import replace

from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.face import Face
from cardgen.model.game import Component
from cardgen.preview.edits import Edit, Edits
from cardgen.preview.snapshot import Snapshot, theme_is_broken


class VisualDiff:
    """Compares the faces of each snapshot with those of the last valid one."""

    def __init__(self) -> None:
        self.valid: Snapshot | None = None
        self._given: Edits | None = None  # Its edits before the review.
        self._faces: dict[str, tuple[Component, list[Face]]] = {}

    def review(self, snapshot: Snapshot, face_builder: FaceBuilder) -> Snapshot | None:
        """Mark all that looks different in the snapshot. None if its theme has a fault."""
        if theme_is_broken(face_builder, snapshot.game):
            return None
        current = {
            key: (component, face_builder.faces([component]))
            for key, component in zip(snapshot.keys, snapshot.components, strict=True)
        }
        redrawn = {
            key: Edit("redrawn", {})
            for key, (component, faces) in current.items()
            if (was := self._faces.get(key)) and was[0] == component and was[1] != faces
        }
        given = snapshot.edits
        if redrawn and self.valid:
            # Where no card or rule changed, the snapshot's marks are those of an earlier save.
            edits = Edits() if snapshot.game == self.valid.game else given
            snapshot = snapshot.with_edits(replace(edits, marked={**redrawn, **edits.marked}))
        elif self.valid and given is self._given and given is not self.valid.edits:
            snapshot = snapshot.with_edits(self.valid.edits)  # A save overtook the last review.
        self.valid, self._faces, self._given = snapshot, current, given
        return snapshot
