"""A deck on the table: its draw pile and its discards."""

from collections.abc import Iterable

from cardgen.model.card import Card
from cardgen.simulation.shuffling import Shuffler


class Pile:
    """A deck in play. A script may change the lists `cards`, top first, and `discards`."""

    __slots__ = ("_game", "_shuffler", "_shuffles", "cards", "discards")

    def __init__(self, shuffler: Shuffler, game: int) -> None:
        self.cards: list[Card] = shuffler.whole_deck(game)
        self.discards: list[Card] = []
        self._shuffler, self._game, self._shuffles = shuffler, game, 0

    def draw(self, n: int = 1) -> list[Card]:
        """Take `n` cards from the top, or all that there are."""
        if n < 0:
            raise ValueError(f"can't draw {n} cards")
        drawn = self.cards[:n]
        del self.cards[:n]
        return drawn

    def discard(self, cards: Card | Iterable[Card]) -> None:
        """Put a card, or several, on the discards."""
        if isinstance(cards, Card):
            self.discards.append(cards)
        else:
            self.discards.extend(cards)

    def shuffle(self) -> None:
        """Shuffle the draw pile."""
        self.cards[:] = self._shuffled(self.cards)

    def reshuffle(self) -> None:
        """Shuffle the discards, and put them beneath the draw pile."""
        self.cards += self._shuffled(self.discards)
        self.discards.clear()

    def _shuffled(self, cards: list[Card]) -> list[Card]:
        if not cards:
            return []
        self._shuffles += 1
        return self._shuffler.shuffled(cards, self._game, self._shuffles)
