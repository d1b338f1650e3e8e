"""The rulebook's `playtest()`: a run's saved figures, while they hold."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from cardgen.documents.rulebook.game_data import fault
from cardgen.model.diagnostic import choose_from
from cardgen.model.english import quoted
from cardgen.model.game import Game

if TYPE_CHECKING:
    from cardgen.simulation.saved import SavedRuns


class PlaytestHelper:
    def __init__(self, game: Game) -> None:
        self._game = game

    def playtest(self, run: object = None) -> dict[str, Any] | None:
        """The run as in the JSON, or None where it is unsaved or stale. By default, the first."""
        ids = [stated.id for stated in self._game.playtest.runs]
        id = ids[0] if run is None else str(run)
        if id not in ids:
            raise fault("bad-value", f"the game has no run {quoted(id)}", choose_from(id, ids))
        return self.saved.current[id].as_json() if id in self.saved.current else None

    @cached_property
    def saved(self) -> "SavedRuns":
        """The saved runs, read once: telling which still hold may load the game for each."""
        from cardgen.simulation.saved import read_saved

        return read_saved(self._game)
