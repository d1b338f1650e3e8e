"""What shows only once all of a snapshot's faces are laid out, as its full check does."""

from dataclasses import replace

from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.face import Face
from cardgen.model.game import Component
from cardgen.preview.edits import Edit, Edits
from cardgen.preview.snapshot import Snapshot, theme_is_broken


class VisualDiff:
    """It remembers how the last sound snapshot looked."""

    def __init__(self) -> None:
        self.valid: Snapshot | None = None
        self._given: Edits | None = None  # Its edits before the review.
        self._looks: dict[str, tuple[Component, list[Face]]] = {}

    def review(self, snapshot: Snapshot, face_builder: FaceBuilder) -> Snapshot | None:
        """The snapshot with marks on all that looks different, or None if its look has a fault."""
        if theme_is_broken(face_builder, snapshot.game):
            return None
        looks = {
            key: (component, face_builder.faces([component]))
            for key, component in zip(snapshot.keys, snapshot.components, strict=True)
        }
        redrawn = {
            key: Edit("redrawn", {})
            for key, (component, faces) in looks.items()
            if (was := self._looks.get(key)) and was[0] == component and was[1] != faces
        }
        given = snapshot.edits
        if redrawn and self.valid:
            # Where no card or rule changed, the snapshot's marks are those of an earlier save.
            edits = Edits() if snapshot.game == self.valid.game else given
            snapshot = snapshot.with_edits(replace(edits, marked={**redrawn, **edits.marked}))
        elif self.valid and given is self._given and given is not self.valid.edits:
            snapshot = snapshot.with_edits(self.valid.edits)  # A save overtook the last review.
        self.valid, self._looks, self._given = snapshot, looks, given
        return snapshot
