"""One game of Labyrinth Quest, for `cardgen playtest labyrinth-quest`.

Both bots always lay their strongest meld. A sensible one swaps the cards that it can't meld, and
then its weak ones. A random one may stop short, or swap none.
"""


def play(table):
    sarah = Side(table, 0, "sarah", table.values["sarah_swaps"])
    king = Side(table, 1, "goblin-king", table.values["king_swaps"])
    sides = [sarah, king]
    wins_ties = {sarah.id: sarah, king.id: king}.get(table.game.contests["hand"].ties)

    while True:
        table.turn()  # Both play at once.
        for side in sides:
            side.magic_phase()
            side.memory_phase()
            side.meld_phase()

        if sarah.total != king.total:
            winner = sarah if sarah.total > king.total else king
            winner.beads += 1
        elif wins_ties:
            wins_ties.beads += 1
        table.log(f"Strength {sarah.total} to {king.total}; beads {sarah.beads} to {king.beads}")

        for side in sides:
            side.mettle_phase()
            if side.beads >= table.values["goal"]:
                return table.end(side.seat, "reached the goal")


class Side:
    """Sarah or the Goblin King. A side's deck and its meld have the same id in game.yaml."""

    def __init__(self, table, seat, id, swaps):
        self.table, self.seat, self.id, self.swaps = table, seat, id, swaps
        self.deck = table.deck(id)
        self.hand = []  # It is kept from turn to turn.
        self.meld = []
        self.total = 0  # The meld's Strength.
        self.beads = 0

    # The rules

    def magic_phase(self):
        self.draw(self.table.values["hand"] - len(self.hand))

    def memory_phase(self):
        swapped = self.choose_swaps()
        for card in swapped:
            self.hand.remove(card)
        self.deck.discard(swapped)  # Before drawing, so a reshuffle takes these in too.
        self.draw(len(swapped))
        if self.table.transcript is not None:  # Word it only for --show.
            self.table.log(f"{self.id} swaps {swapped}, and holds {self.hand}")

    def meld_phase(self):
        self.meld, self.total = self.best_meld()
        for card in self.meld:
            self.hand.remove(card)
            self.table.use(self.seat, card)

    def mettle_phase(self):
        self.deck.discard(self.meld)
        self.meld = []

    def draw(self, count):
        if len(self.deck.cards) < count:
            self.deck.reshuffle()  # The discards go beneath the cards that are left.
        self.hand += self.deck.draw(count)

    # The bot's choices

    def best_meld(self):
        """The cards and total Strength of the strongest meld in hand."""
        return self.table.best_meld(self.id, self.hand) or ([], 0)

    def choose_swaps(self):
        meld, _ = self.best_meld()
        unmelded = self.hand.copy()
        for card in meld:
            unmelded.remove(card)
        weak = self.table.values["weak"]
        weak_cards = [card for card in meld if card.fields["strength"] <= weak]
        unwanted = sorted(unmelded, key=strength) + sorted(weak_cards, key=strength)

        most = min(self.swaps, len(unwanted))
        count = self.table.choose(self.seat, range(most + 1), prefer=int)  # The more the better.
        return unwanted[:count]


def strength(card):
    return card.fields["strength"]
