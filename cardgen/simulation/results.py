"""The figures of a playtest, and their JSON."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from cardgen.model.diagnostic import Diagnostic, has_errors
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.simulation.margins import mean_of, share_of
from cardgen.simulation.setup import card_names
from cardgen.simulation.worker import Played, Trial


@frozen_dataclass
class SeatWins:
    seat: str
    share: float
    margin: float


@frozen_dataclass
class Turns:
    mean: float
    margin: float
    median: int
    p10: int
    p90: int


@frozen_dataclass
class CardUse:
    deck: str
    name: str
    used: float  # The share of games in which it was used.
    win_share: float | None  # How often its user then won. None for a card that was never used.
    margin: float | None  # Of `win_share`.


@frozen_dataclass
class RunResult:
    id: str
    players: int
    games: int
    seed: int
    bots: tuple[str, ...]
    wins: tuple[SeatWins, ...]
    draws: float
    unfinished: float
    turns: Turns
    endings: Mapping[str, float]  # The commonest first.
    cards: tuple[CardUse, ...]
    lengths: Mapping[int, float]  # The share of games with each number of turns. Not in the JSON.

    def margin_of(self, share: float) -> float:
        """The margin of any share of this run's games, such as `draws` or a card's `used`."""
        return share_of(share * self.games, self.games).margin

    def as_json(self) -> dict[str, Any]:
        whole = asdict(self)
        del whole["lengths"]
        return {key: list(v) if isinstance(v, tuple) else v for key, v in whole.items()}


@frozen_dataclass
class Playtest:
    runs: tuple[RunResult, ...]
    diagnostics: tuple[Diagnostic, ...] = ()  # Of guards, and of unfinished games.

    @property
    def ok(self) -> bool:
        """False where a guard is broken."""
        return not has_errors(self.diagnostics)

    def as_json(self) -> dict[str, Any]:
        return {"runs": [run.as_json() for run in self.runs]}


def summarize(trial: Trial, played: Played) -> RunResult:
    games = trial.games
    endings = Counter(ending for ending in played.endings if ending)
    reasons: Counter[str] = Counter()
    for ending, count in endings.items():
        reasons[ending.reason] += count
    wins = []
    for seat, name in enumerate(trial.game.playtest.seat_names(trial.players)):
        won = math.fsum(n / len(e.winners) for e, n in endings.items() if seat in e.winners)
        wins.append(SeatWins(name, *share_of(won, games)))
    turns = sorted(played.turns)
    median, p10, p90 = (turns[math.ceil(games * tenths / 10) - 1] for tenths in (5, 1, 9))
    return RunResult(
        id=trial.run,
        players=trial.players,
        games=games,
        seed=trial.seed,
        bots=trial.bots,
        wins=tuple(wins),
        draws=sum(n for ending, n in endings.items() if not ending.winners) / games,
        unfinished=(games - endings.total()) / games,
        turns=Turns(*mean_of(turns), median, p10, p90),
        endings={reason: count / games for reason, count in reasons.most_common()},
        cards=_card_uses(trial, played),
        lengths={length: count / games for length, count in Counter(turns).items()},
    )


def _card_uses(trial: Trial, played: Played) -> tuple[CardUse, ...]:
    """A game counts once for a card. Where several seats used it, it gives the mean of their wins.

    Counting each user would treat one game as several independent ones, and shrink the margin.
    A deck that is never in play, such as one of reference cards, is left out.
    """
    names = card_names(trial.game)
    games, won = [0] * len(names), [0.0] * len(names)
    for winners, uses in played.uses.items():
        bits = sum(1 << seat for seat in winners)
        for (card, users), count in uses.items():
            games[card] += count
            if users & bits:
                won[card] += count * (users & bits).bit_count() / users.bit_count() / len(winners)
    decks = played.decks | {deck for (deck, _), count in zip(names, games, strict=True) if count}
    return tuple(
        CardUse(*name, count / trial.games, *(share_of(total, count) if count else (None, None)))
        for name, count, total in zip(names, games, won, strict=True)
        if name[0] in decks
    )
