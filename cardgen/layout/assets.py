"""The icons and pictures that a game names, each looked up once."""

from pathlib import Path

from cardgen.files.icons import find_icon
from cardgen.files.pictures import read_picture
from cardgen.layout.faults import Fault, unknown_icon
from cardgen.model.diagnostic import InputError
from cardgen.model.face import ImageFile
from cardgen.model.game import Game

_UNAVAILABLE = ("unknown-icon", "missing-file", "bad-picture", "outside-folder")


class Assets:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._pictures: dict[str, ImageFile | Fault] = {}
        self._unknown: dict[str, Fault] = {}

    @property
    def files(self) -> list[Path]:
        return [found.path for found in self._pictures.values() if isinstance(found, ImageFile)]

    def icon(self, name: str | None, faults: list[Fault]) -> str | None:
        found = find_icon(name) if name else None
        if name and not found:
            if name not in self._unknown:
                self._unknown[name] = unknown_icon(name)
            faults.append(self._unknown[name])
        return found

    def art(self, name: str | None, faults: list[Fault]) -> str | None:
        """`name`, if it can be drawn."""
        if name and isinstance(found := self.picture(name), Fault):
            faults.append(found)
            return None
        return name

    def picture(self, name: str) -> ImageFile | Fault:
        if name not in self._pictures:
            try:
                self._pictures[name] = read_picture(self._game.folder, name, None)
            except InputError as problem:
                [cause] = problem.diagnostics
                says = f"can't have its picture: {cause.message}"
                self._pictures[name] = Fault(cause.code, says, cause.hint, culprit=name)
        return self._pictures[name]

    def graded(self, fault: Fault) -> Fault:
        """In a bare card list, an icon or picture that can't be had is only a warning."""
        forgiven = self._game.bare and fault.code in _UNAVAILABLE
        return fault._replace(severity="warning") if forgiven else fault
