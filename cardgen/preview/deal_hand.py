"""Dealing a random hand in the preview, and finding the best meld in it."""

from dataclasses import replace
from random import Random

from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.preview.render_lock import Unavailable
from cardgen.preview.snapshot import Snapshot
from cardgen.rules.budget import Budget, OverBudget
from cardgen.rules.melds.evaluate import best_of_deck

USUAL_HAND = 5
LARGEST_HAND = 60


def deals(game: Game) -> list[dict[str, object]]:
    """What can be dealt: a hand for each meld, and one from each deck that has none."""
    melded = {meld.deck for meld in game.melds.values()}
    options = [(f"meld {m.id}", m.name, m.deck, m.hand) for m in game.melds.values()]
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
    meld = game.melds[name] if sort == "meld" else None
    deck = meld.deck if meld else name
    numbered = enumerate(snapshot.components)
    cards = {i: card for i, card in numbered if isinstance(card, Card) and card.deck == deck}
    pile = [index for index, card in cards.items() for _ in range(card.count)]
    hand = sorted(Random(seed).sample(pile, min(size, len(pile))))
    held = [replace(cards[index], count=1) for index in hand]
    try:
        best = meld and best_of_deck(meld, held, len(held), Budget())
    except OverBudget:
        raise Unavailable("this hand has too many melds to search; deal fewer cards") from None
    # By identity, since two copies of a card are equal, and the meld may use only one.
    fills = dict(zip(map(id, best.cards), best.fills, strict=True)) if best else {}
    names = {kind.id: kind.name for kind in game.types.values()}
    dealt = [
        {"index": index, "melded": id(card) in fills, "fills": names.get(fills.get(id(card)) or "")}
        for index, card in zip(hand, held, strict=True)
    ]
    return {
        "cards": sorted(dealt, key=lambda card: not card["melded"]),
        "judged": meld is not None,
        "score": best.score if best else None,
    }
