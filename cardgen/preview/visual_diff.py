"""What shows only once all of an edition's faces are laid out, as its full check does."""

from dataclasses import replace

from cardgen.layout.face_builder import Typesetter
from cardgen.model.card import Card
from cardgen.model.face import Face
from cardgen.model.game import Token
from cardgen.preview.components import faces_of
from cardgen.preview.edits import Edit, Edits
from cardgen.preview.snapshot import Edition, look_is_spoilt


class Reviewer:
    """It remembers how the last sound edition looked."""

    def __init__(self) -> None:
        self.sound: Edition | None = None
        self._given: Edits | None = None  # Its edits before the review.
        self._looks: dict[str, tuple[Card | Token, tuple[Face, Face]]] = {}

    def review(self, edition: Edition, typesetter: Typesetter) -> Edition | None:
        """The edition with marks on all that looks different, or None if its look has a fault."""
        if look_is_spoilt(typesetter, edition.game):
            return None
        looks = {
            key: (piece, faces_of(piece, typesetter))
            for key, piece in zip(edition.keys, edition.pieces, strict=True)
        }
        redrawn = {
            key: Edit("redrawn", {})
            for key, (piece, faces) in looks.items()
            if (was := self._looks.get(key)) and was[0] == piece and was[1] != faces
        }
        given = edition.edits
        if redrawn and self.sound:
            # Where no card or rule changed, the edition's marks are those of an earlier save.
            edits = Edits() if edition.game == self.sound.game else given
            edition = edition.with_edits(replace(edits, marked={**redrawn, **edits.marked}))
        elif self.sound and given is self._given and given is not self.sound.edits:
            edition = edition.with_edits(self.sound.edits)  # A save overtook the last review.
        self.sound, self._looks, self._given = edition, looks, given
        return edition
