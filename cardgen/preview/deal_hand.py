"""Dealing a random hand in the preview, and finding the best meld in it."""

from dataclasses import replace
from itertools import zip_longest
from random import Random

from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.preview.render_lock import Unavailable
from cardgen.preview.snapshot import Snapshot
from cardgen.rules.budget import Budget, OverBudget
from cardgen.rules.melds.evaluate import Verdict, best_of_deck, group_labels

USUAL_HAND = 5
LARGEST_HAND = 60


def deals(game: Game) -> list[dict[str, object]]:
    """What can be dealt: a hand for each meld and ranking, and one from each deck that has none."""
    melded = {meld.deck for meld in game.melds.values()}
    options = [(f"meld {m.id}", m.name, m.deck, m.hand) for m in game.melds.values()]
    options += [(f"ranking {r.id}", r.name, r.deck, r.hand) for r in game.rankings.values()]
    others = [deck for deck in game.decks.values() if deck.id not in melded]
    options += [(f"deck {deck.id}", deck.name, deck.id, None) for deck in others]
    return [
        {"id": id, "name": name, "hand": min(hand or USUAL_HAND, most), "most": most}
        for id, name, deck, hand in options
        if (most := min(game.decks[deck].count, LARGEST_HAND))
    ]


def deal(snapshot: Snapshot, option: str, size: int, seed: int) -> dict[str, object]:
    """Deal a hand, as JSON. A seed deals the same cards of one deck, so a hand outlasts a save."""
    game = snapshot.game
    if option not in [known["id"] for known in deals(game)]:
        raise Unavailable("the game has no such meld or deck")
    sort, _, name = option.partition(" ")
    ids = game.rankings[name].melds if sort == "ranking" else [name] * (sort == "meld")
    melds = [game.melds[id] for id in ids]
    deck = melds[0].deck if melds else name
    numbered = enumerate(snapshot.components)
    cards = {i: card for i, card in numbered if isinstance(card, Card) and card.deck == deck}
    pile = [index for index, card in cards.items() for _ in range(card.count)]
    hand = sorted(Random(seed).sample(pile, min(size, len(pile))))
    held = [replace(cards[index], count=1) for index in hand]
    try:
        budget = Budget()
        found = ((meld, best_of_deck(meld, held, len(held), budget)) for meld in melds)
        meld, best = next((pair for pair in found if pair[1]), (None, None))
    except OverBudget:
        raise Unavailable("this hand has too many melds to search; deal fewer cards") from None
    # By identity, since two copies of a card are equal, and the meld may use only one.
    labels = dict(zip(map(id, best.cards), _labels(game, best), strict=True)) if best else {}
    places = {card: place for place, card in enumerate(labels)}
    pairs = sorted(zip(hand, held, strict=True), key=lambda p: places.get(id(p[1]), len(hand)))
    dealt = [
        {"index": index, "melded": id(card) in labels, "fills": labels.get(id(card))}
        for index, card in pairs
    ]
    return {
        "cards": dealt,
        "judged": bool(melds),
        "score": best.score if best else None,
        **({"meld": meld.name} if meld and sort == "ranking" else {}),
    }


def _labels(game: Game, best: Verdict) -> list[str | None]:
    """For each card of a meld, the group that it is in and the slot that it fills."""
    groups = group_labels(best, game.melds)
    slots = [slot and game.types[slot].name for slot in best.fills]
    return [", ".join(filter(None, names)) or None for names in zip_longest(groups, slots)]
