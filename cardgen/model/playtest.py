"""What a designer states about playtests: the script, the seats and the runs."""

from collections.abc import Mapping
from dataclasses import field

from cardgen.model.diagnostic import Span
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.meld import Range

SCRIPT_FILE = "play.py"
SAVED_FILE = "playtest.json"
BOTS = ("sensible", "random")
DEFAULT_GAMES = 10_000
DEFAULT_SEED = 1


@frozen_dataclass
class Run:
    """One way to set the game up, and the guards on its results."""

    id: str = "default"
    players: int | None = None  # None: the fewest that the game takes.
    values: Mapping[str, str] = field(default_factory=dict)  # Its `set`, as typed.
    wins: Mapping[str, Range] = field(default_factory=dict)  # Guards, by the seat's name.
    turns: Range | None = None  # A guard on the mean.
    span: Span | None = field(default=None, compare=False)


@frozen_dataclass
class PlaytestSettings:
    script: str = SCRIPT_FILE
    seats: tuple[str, ...] = ()
    runs: tuple[Run, ...] = (Run(),)
    script_span: Span | None = field(default=None, compare=False)

    def seat_names(self, players: int) -> tuple[str, ...]:
        unnamed = (f"Player {seat + 1}" for seat in range(len(self.seats), players))
        return (*self.seats[:players], *unnamed)


@frozen_dataclass
class PlayOptions:
    """What the flags say of how to play."""

    run: str | None = None  # None: all of them.
    games: int = DEFAULT_GAMES
    players: tuple[int, ...] = ()  # Each number to try, in place of a run's own.
    seed: int = DEFAULT_SEED
    bots: tuple[str, ...] = BOTS[:1]


def player_range(players: str) -> Range:
    """The numbers that a game's `players` allows: "2", "2-4", "2+", or any where it is empty."""
    if not players:
        return Range(1)
    least, _, most = players.removesuffix("+").partition("-")
    return Range(int(least), None if players.endswith("+") else int(most or least))


def fewest_players(players: str, seats: tuple[str, ...]) -> int:
    """How many play where nothing says: the game's fewest, or else its named seats, or else two."""
    return int(player_range(players).min or 1) if players else len(seats) or 2
