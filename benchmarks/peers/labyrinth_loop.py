"""Labyrinth Quest as a straight one-core loop, with none of cardgen's code.

It plays as the game's sensible bots do, but counts only wins and turns. The tests hold the game's
own script against it.

Usage: python labyrinth_loop.py GAME_FILE GAMES
"""

import random
import sys
from itertools import product
from pathlib import Path

import yaml


def best_meld(hand, limits):
    """The total and the cards of the best meld, trying each dual as each of its types."""
    hand.sort(reverse=True)
    best = 0, []
    for types in product(*[card[1] for card in hand]):
        room, total, meld = dict(limits), 0, []
        for card, kind in zip(hand, types, strict=True):
            if room[kind]:
                room[kind] -= 1
                total += card[0]
                meld.append(card)
        if total > best[0]:
            best = total, meld
    return best


def fill(hand, size, deck, discards, rng):
    while len(hand) < size:
        if not deck:
            deck += discards
            discards.clear()
            rng.shuffle(deck)
        hand.append(deck.pop())


def one_game(sides, values, rng):
    """The winner's seat, and the number of turns."""
    piles = [([], [], list(cards)) for cards, _, _ in sides]  # The first draw shuffles.
    beads = [0, 0]
    while max(beads) < values["goal"]:
        totals = []
        for (_, limits, swaps), (hand, deck, discards) in zip(sides, piles, strict=True):
            fill(hand, values["hand"], deck, discards, rng)
            meld = best_meld(hand, limits)[1]
            unwanted = [card for card in reversed(hand) if card not in meld]
            unwanted += [card for card in reversed(meld) if card[0] <= values["weak"]]
            for card in unwanted[:swaps]:
                hand.remove(card)
                discards.append(card)
            fill(hand, values["hand"], deck, discards, rng)
            total, meld = best_meld(hand, limits)
            for card in meld:
                hand.remove(card)
                discards.append(card)
            totals.append(total)
        beads[0 if totals[0] > totals[1] else 1] += 1
    return beads.index(max(beads)), sum(beads)


def simulate(game_file, games, **changed):
    """Each seat's share of the wins, and each game's number of turns."""
    game = yaml.load(Path(game_file).read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    values, sides = game["values"] | changed, []
    for side, swaps in (("sarah", "sarah_swaps"), ("goblin-king", "king_swaps")):
        cards = [
            (c["strength"], [c["type"]] if isinstance(c["type"], str) else c["type"], c["name"])
            for c in game["decks"][side]["cards"]
        ]
        sides.append((cards, game["melds"][side]["slots"], values[swaps]))
    rng = random.Random(1)
    winners, turns = zip(*(one_game(sides, values, rng) for _ in range(games)), strict=True)
    return [winners.count(seat) / games for seat in (0, 1)], turns


if __name__ == "__main__":
    shares, turns = simulate(sys.argv[1], int(sys.argv[2]))
    print(f"Sarah wins {shares[0]:.1%}, in {sum(turns) / len(turns):.2f} turns")
