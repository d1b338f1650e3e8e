"""One whole game, as rules.md has it. `cardgen playtest . --trust` plays it 10,000 times."""


def play(table):
    deck, seats = table.deck("main"), range(table.players)
    hands = [deck.draw(table.values["hand"]) for _ in seats]
    stars = [0 for _ in seats]
    while max(stars) < table.values["goal"]:  # Every round is played to its end.
        for seat, hand in enumerate(hands):
            table.turn(seat)
            picnic = table.best_meld("picnic", hand)
            # A sensible bot lays a picnic whenever it can. Else it rummages, and keeps one card.
            if picnic and table.choose(seat, [True, False], prefer=lambda lays: lays):
                leaving = picnic.cards
                stars[seat] += picnic.score
                for card in leaving:
                    table.use(seat, card)
                    if card.name == "Strawberries":
                        stars[seat] += 1
                    if card.name == "Ants":
                        rivals = [other for other in seats if other != seat]
                        rival = table.choose(seat, rivals, prefer=lambda other: stars[other])
                        taken = min(stars[rival], 1)
                        stars[rival] -= taken
                        stars[seat] += taken
            else:
                leaving = list(hand)
                leaving.remove(table.choose(seat, hand, lambda card: card.fields.get("yum", 0)))
            for card in leaving:
                hand.remove(card)
            deck.discard(leaving)
            if len(deck.cards) < len(leaving):
                deck.reshuffle()
            hand += deck.draw(len(leaving))
            table.log(f"stars: {stars}")
    winners = [seat for seat in seats if stars[seat] == max(stars)]
    return table.end(winners, "most stars" if len(winners) == 1 else "a shared cupcake")
