"""Compare two versions of a game, game by game, on the same seeds."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from operator import sub
from statistics import fmean
from typing import NamedTuple

from cardgen.simulation.margins import mean_of
from cardgen.simulation.table import Ending
from cardgen.simulation.worker import Played, Trial

_MOST_ENDINGS = 12  # A script that words each ending anew would otherwise give thousands of rows.


class PlayChange(NamedTuple):
    run: str
    label: str
    old: float
    new: float
    margin: float  # Of the difference.
    is_share: bool

    @property
    def is_clear(self) -> bool:
        return abs(self.new - self.old) > self.margin

    def as_json(self) -> dict[str, object]:
        return {key: value for key, value in self._asdict().items() if key != "is_share"}


def compare(trial: Trial, old: Played, new: Played) -> Iterator[PlayChange]:
    """Each figure of the new version's `trial`, beside the old one.

    A margin comes from the differences between paired games. Most pairs go alike after a small
    edit, so it is far narrower than the margins of the two figures.
    """

    def change(label: str, before: list[float], after: list[float], is_share: bool) -> PlayChange:
        margin = mean_of(map(sub, after, before)).margin
        return PlayChange(trial.run, label, fmean(before), fmean(after), margin, is_share)

    def share(label: str, worth: Callable[[Ending | None], float]) -> PlayChange:
        return change(label, [*map(worth, old.endings)], [*map(worth, new.endings)], True)

    for seat, name in enumerate(trial.game.playtest.seat_names(trial.players)):
        yield share(f"{name} wins", partial(_win, seat))
    rare = [
        share("draws", lambda ending: ending is not None and not ending.winners),
        share("unfinished", lambda ending: ending is None),
    ]
    yield from (row for row in rare if row.old or row.new)
    yield change("turns", [*old.turns], [*new.turns], False)
    reasons = Counter(ending.reason for ending in (*new.endings, *old.endings) if ending)
    for reason, _ in reasons.most_common(_MOST_ENDINGS) if len(reasons) > 1 else ():
        yield share(f"ending: {reason}", partial(_ends_by, reason))


def _win(seat: int, ending: Ending | None) -> float:
    return 1 / len(ending.winners) if ending and seat in ending.winners else 0


def _ends_by(reason: str, ending: Ending | None) -> float:
    return ending is not None and ending.reason == reason
