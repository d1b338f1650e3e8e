"""Prince Valiant as a plain loop, with none of cardgen's code and the designer's numbers typed in.

It plays as the game's sensible bots do. A card is its types, whether it is a Special, and its name.
"""

import random
from collections import Counter
from pathlib import Path

import yaml

REWARDS = {5: 3, 6: 4, 7: 5}


def best_meld(hand):
    """The most cards of different types, Specials and then duals first, which move to make room."""
    holders = {}

    def place(card, tried):
        for kind in card[0]:
            if kind not in tried:
                tried.add(kind)
                if kind not in holders or place(holders[kind], tried):
                    holders[kind] = card
                    return True
        return False

    for card in sorted(hand, key=lambda card: (not card[1], -len(card[0]))):
        place(card, set())
    return list(holders.values())


def one_game(cards, players, finish_round, rng):
    """The winners' seats, and the number of turns."""
    deck, discards = rng.sample(cards, len(cards)), []

    def draw(count):
        drawn = []
        for _ in range(count):
            if not deck:
                deck.extend(rng.sample(discards, len(discards)))
                discards.clear()
            drawn.append(deck.pop())
        return drawn

    def discard(hand, cards):
        for card in cards:
            hand.remove(card)
            discards.append(card)

    def sparest(hand, among):
        held = Counter(kind for card in hand for kind in card[0])
        return max(among, key=lambda c: (not c[1], min(map(held.get, c[0])), -len(c[0])))

    hands, tokens, turns = [draw(7) for _ in range(players)], [0] * players, 0
    while max(tokens) < 10 or (finish_round and turns % players):
        seat, turns = turns % players, turns + 1
        hand = hands[seat]
        hand += draw(2)
        meld = best_meld(hand)
        if len(meld) >= 5:
            tokens[seat] += REWARDS[len(meld)] + sum(card[1] for card in meld)
            discard(hand, meld)

        gains = {"ally": 1, "woman": 1, "trait": 0, "villain": 0, "plot": 5 - len(hand)}
        held = Counter(kind for card in hand for kind in card[0])
        plain = [c for c in hand if len(c[0]) == 1 and not c[1] and c[0][0] in gains]
        card = max(plain, key=lambda c: (gains[c[0][0]], held[c[0][0]]), default=None)
        action = card and card[0][0]
        if card and (gains[action], held[action]) > (0, 1):
            discard(hand, [card])
            if action == "ally":
                hand += draw(2)
            elif action == "plot":
                discard(hand, hand.copy())
                hand += draw(5)
            elif action == "trait":
                hand += draw(4)
                for left in (4, 3, 2):
                    discard(hand, [sparest(hand, hand[-left:])])
            else:
                others = [other for other in range(players) if other != seat]
                victim = hands[max(others, key=lambda s: (tokens[s], len(hands[s]), rng.random()))]
                if victim:
                    lost = victim.pop(rng.randrange(len(victim)))
                    (hand if action == "woman" else discards).append(lost)

        while len(hand) > 7:
            discard(hand, [sparest(hand, hand)])
    return [seat for seat in range(players) if tokens[seat] == max(tokens)], turns


def simulate(game_file, games, players, finish_round=False):
    """Each seat's share of the wins, and each game's number of turns."""
    game = yaml.load(Path(game_file).read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    cards = [
        ([c["type"]] if isinstance(c["type"], str) else c["type"], "special" in c, c["name"])
        for c in game["decks"]["main"]["cards"]
    ]
    rng, shares, lengths = random.Random(1), [0] * players, []
    for _ in range(games):
        winners, turns = one_game(cards, players, finish_round, rng)
        lengths.append(turns)
        for seat in winners:
            shares[seat] += 1 / len(winners) / games
    return shares, lengths
