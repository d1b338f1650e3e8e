"""The table that a script plays one game at: its piles, dice, bots and record of play."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, NoReturn, Self, TypeVar

from cardgen.model import limits
from cardgen.model.card import Card
from cardgen.model.english import listed, quoted
from cardgen.model.game import Game
from cardgen.model.playtest import BOTS, DEFAULT_SEED, fewest_players
from cardgen.simulation.meld_finder import BestMeld
from cardgen.simulation.pile import Pile
from cardgen.simulation.setup import Setup, UnknownName

_Option = TypeVar("_Option")


class Ending(NamedTuple):
    """How one game ended."""

    winners: tuple[int, ...]  # Seats, which share the win. Empty for a draw.
    reason: str


class TooManyTurns(BaseException):
    """Stops a game at the limit. It isn't an Exception, which a script might catch."""


class Table:
    """One game in play. `cardgen playtest` hands one to a script's `play`.

    Make one yourself to test a rule. `stacked` names the cards on top of each deck, top first, and
    `dice` gives the first dice to be rolled, one number for each die.
    """

    game: Game
    players: int
    values: Mapping[str, Any]
    turns: int  # How many have begun.
    transcript: list[str] | None  # None in a game that nobody will read.

    def __init__(
        self,
        game: Game,
        players: int | None = None,
        *,
        seed: int = DEFAULT_SEED,
        bots: Sequence[str] = BOTS[:1],
        stacked: Mapping[str, Iterable[str]] | None = None,
        dice: Iterable[int] = (),
    ) -> None:
        players = players or fewest_players(game.players, game.playtest.seats)
        self._begin(Setup(game, players, seed, [bots] if isinstance(bots, str) else bots), 1, {})
        self.transcript = []
        self._fixed_dice = list(dice)
        for id, names in (stacked or {}).items():
            _stack(self.deck(id), names)

    @classmethod
    def _numbered(cls, setup: Setup, number: int, users: dict[int, int]) -> Self:
        """The table for one game of a run. It fills `users` with the seats that use each card."""
        table = cls.__new__(cls)
        table._begin(setup, number, users)
        return table

    def _begin(self, setup: Setup, number: int, users: dict[int, int]) -> None:
        self.game, self.players, self.values = setup.game, setup.players, setup.game.values
        self.turns, self.transcript = 0, None
        self._setup, self._number, self._users = setup, number, users
        self._piles: dict[str, Pile] = {}
        self._streams: dict[object, Random] = {}
        self._fixed_dice = []

    def deck(self, id: str) -> Pile:
        """That deck's pile, with every copy, shuffled. Each call gives the same pile."""
        pile = self._piles.get(id)
        if pile is None:
            if id not in self._setup.shufflers:
                raise UnknownName("deck", id, self.game.decks)
            pile = self._piles[id] = Pile(self._setup.shufflers[id], self._number)
        return pile

    def roll(self, count: int = 1, sides: int = 6) -> int:
        """The sum of `count` dice."""
        if count < 0 or sides < 1:
            raise ValueError(f"can't roll {count} dice of {sides} sides")
        fraction, fixed = self._stream("dice").random, self._fixed_dice
        total = 0
        for _ in range(count):
            total += fixed.pop(0) if fixed else int(fraction() * sides) + 1
        if self.transcript is not None:
            self.log(f"{count}d{sides} rolls {total}")
        return total

    @property
    def random(self) -> Random:
        """For any other chance. Using it moves no card, die or bot."""
        return self._stream("script")

    def choose(
        self, seat: int, options: Iterable[_Option], prefer: Callable[[_Option], Any] | None = None
    ) -> _Option:
        """The option that a seat's bot picks: any, or for a sensible one, any best one."""
        is_sensible = self._setup.is_sensible.get(seat)
        if is_sensible is None:
            self._refuse_seat(seat)
        best = list(options)
        if len(best) > 1 and is_sensible and prefer:
            worths = list(map(prefer, best))
            top = max(worths)
            if worths.count(top) == 1:
                return best[worths.index(top)]
            best = [option for option, worth in zip(best, worths, strict=True) if worth == top]
        if not best:
            raise ValueError(f"{self._setup.seats[seat]} has no options to choose from")
        return best[int(self._stream(seat).random() * len(best)) if len(best) > 1 else 0]

    def best_meld(self, id: str, cards: Iterable[Card]) -> BestMeld | None:
        """The highest-scoring meld of that id among the cards, with its `cards` and `score`."""
        return (self._setup.finders.get(id) or self._setup.add_finder(id)).best(cards)

    def turn(self, seat: int | None = None) -> None:
        """Count a turn: a seat's, or with None one in which all play at once."""
        if seat is not None and seat not in self._setup.seat_bits:
            self._refuse_seat(seat)
        if self.turns >= limits.PLAYTEST_TURNS:
            raise TooManyTurns
        self.turns += 1
        if self.transcript is not None:
            whose = "" if seat is None else f": {self._setup.seats[seat]}"
            self.transcript.append(f"Turn {self.turns}{whose}")

    def use(self, seat: int, card: Card) -> None:
        """Record that a seat played a card, for that card's figures. It moves nothing."""
        setup = self._setup
        try:
            number, bit = setup.numbers[id(card)], setup.seat_bits[seat]
        except KeyError:
            if seat not in setup.seat_bits:
                self._refuse_seat(seat)
            if not isinstance(card, Card):
                raise TypeError(f"table.use takes one card, not {card!r:.60}") from None
            number, bit = setup.numbers_by_name[card.deck, card.name], setup.seat_bits[seat]
        self._users[number] = self._users.get(number, 0) | bit
        if self.transcript is not None:
            self.log(f"{setup.seats[seat]} uses {card.name}")

    def log(self, text: object) -> None:
        """Add a line to the transcript that `--show` prints."""
        if self.transcript is not None:
            self.transcript.append(f"  {text}" if self.turns else str(text))

    def end(self, winner: int | Iterable[int] | None, reason: str) -> Ending:
        """The result for `play` to return: a seat's win, a shared win, or with None a draw."""
        if isinstance(winner, str) or not isinstance(winner, Iterable):
            winner = () if winner is None else (winner,)
        winners = tuple(sorted(set(winner)))
        for seat in winners:
            # False would pass for seat 0, and so turn a lost solo game into a win.
            if seat not in self._setup.seat_bits or isinstance(seat, bool):
                self._refuse_seat(seat)
        if self.transcript is not None:
            names = listed((self._setup.seats[seat] for seat in winners), most=self.players)
            verb = "share the win" if len(winners) > 1 else "wins"
            self.transcript.append(f"{names or 'Nobody'} {verb}: {reason}")
        return Ending(winners, str(reason))

    def _stream(self, name: object) -> Random:
        """The dice, the script and each seat's bot have a stream each, so none moves another."""
        stream = self._streams.get(name)
        if stream is None:
            stream = self._streams[name] = Random(f"{self._setup.seed} {self._number} {name}")
        return stream

    def _refuse_seat(self, seat: object) -> NoReturn:
        raise ValueError(f"there is no seat {seat!r:.60}: they count from 0 to {self.players - 1}")


def _stack(pile: Pile, names: Iterable[str]) -> None:
    top = []
    for name in names:
        card = next((card for card in pile.cards if card.name == name), None)
        if card is None:
            raise ValueError(f"the deck has no more copies of {quoted(name)} to stack")
        pile.cards.remove(card)
        top.append(card)
    pile.cards[:0] = top
