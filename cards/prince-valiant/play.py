"""One game of Chronicles of Prince Valiant, for `cardgen playtest prince-valiant`.

A sensible bot melds whenever it can, takes the action that gains it most cards, and aims at the
leader. No bot remembers what a Location or a Foe shows it, so a sensible one only melds those.
"""


def play(table):
    players = [Player(table, seat) for seat in range(table.players)]
    for player in players:
        player.draw(table.values["keep"])

    goal = table.values["goal"]
    while True:
        for player in players:
            table.turn(player.seat)
            player.draw(table.values["draw"])
            player.meld_phase()
            if player.tokens >= goal and not table.values["finish_round"]:
                return table.end(player.seat, "reached the goal")
            player.action_phase([other for other in players if other is not player])
            player.discard_phase()

        most = max(player.tokens for player in players)
        if most >= goal:  # Only the variant gets here.
            winners = [player.seat for player in players if player.tokens == most]
            return table.end(winners, "had the most" if len(winners) == 1 else "tied for the most")


class Player:
    def __init__(self, table, seat):
        self.table, self.seat = table, seat
        self.name = f"Player {seat + 1}"
        self.deck = table.deck("main")  # Everyone gets the same pile.
        self.hand = []
        self.tokens = 0

    # The rules

    def meld_phase(self):
        meld = self.table.best_meld("chronicle", self.hand)
        if meld and self.table.choose(self.seat, [True, False], prefer=bool):
            for card in meld.cards:
                self.play_card(card)
            self.tokens += meld.score
            self.table.log(f"The meld earns {meld.score}, which makes {self.tokens}")

    def action_phase(self, opponents):
        plain = [card for card in self.hand if len(card.types) == 1 and not is_special(card)]
        card = self.table.choose(self.seat, [None, *plain], prefer=self.action_worth)
        if card:
            self.table.log(f"The action is {card.types[0]}")
            self.play_card(card)
            self.take_action(card.types[0], opponents)

    def take_action(self, action, opponents):
        table, values = self.table, self.table.values
        match action:
            case "trait":
                drawn = self.draw(values["trait_draws"])
                self.discard_among(drawn, values["trait_discards"])
            case "plot":
                self.deck.discard(self.hand)
                self.hand.clear()
                self.draw(values["plot_draws"])
            case "location":
                table.log(f"Sees {self.deck.cards[: values['location_looks']]}")
            case "ally":
                self.draw(values["ally_draws"])
            case "villain":
                self.deck.discard(self.target(opponents).lose(values["villain_discards"]))
            case "foe":
                table.log(f"Sees {self.target(opponents).hand}")
            case "woman":
                self.hand += self.target(opponents).lose(values["woman_steals"])
            case _:
                raise ValueError(f"the type {action} has no action in take_action")

    def discard_phase(self):
        self.discard_among(self.hand.copy(), len(self.hand) - self.table.values["keep"])

    # Moving cards

    def draw(self, count):
        if len(self.deck.cards) < count:
            self.deck.reshuffle()  # The discards go beneath the cards that are left.
        drawn = self.deck.draw(count)
        self.hand += drawn
        self.table.log(f"{self.name} draws {drawn}")
        return drawn

    def play_card(self, card):
        self.table.use(self.seat, card)
        self.hand.remove(card)
        self.deck.discard(card)

    def discard_among(self, cards, count):
        for _ in range(min(count, len(cards))):
            card = self.table.choose(self.seat, cards, prefer=self.spareness)
            cards.remove(card)
            self.hand.remove(card)
            self.deck.discard(card)
            self.table.log(f"{self.name} discards {card}")

    def lose(self, count):
        """Give up that many random cards, or all that there are."""
        lost = self.table.random.sample(self.hand, min(count, len(self.hand)))
        for card in lost:
            self.hand.remove(card)
        self.table.log(f"{self.name} loses {lost}")
        return lost

    # The bot's choices

    def target(self, opponents):
        return self.table.choose(self.seat, opponents, lambda p: (p.tokens, len(p.hand)))

    def stand_ins(self, card):
        """How many other cards in hand could take this one's place in a meld."""
        return min(sum(kind in held.types for held in self.hand) for kind in card.types) - 1

    def spareness(self, card):
        """Highest for the card that the hand would miss least."""
        return not is_special(card), self.stand_ins(card), -len(card.types)

    def action_worth(self, card):
        """What an action gains in cards, less the one spent; then how spare that card is."""
        if card is None:  # No action: better than an even trade of a card that is needed.
            return 0, 0.5
        values = self.table.values
        gains = {
            "trait": values["trait_draws"] - values["trait_discards"],
            "plot": values["plot_draws"] - (len(self.hand) - 1),
            "ally": values["ally_draws"],
            "villain": values["villain_discards"],
            "woman": 2 * values["woman_steals"],  # One more here, and one fewer there.
        }
        return gains.get(card.types[0], 0) - 1, self.stand_ins(card)


def is_special(card):
    return card.fields.get("special", False)
