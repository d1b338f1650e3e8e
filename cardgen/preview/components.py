"""A game's components as the preview keeps track of them."""

from collections import Counter

from cardgen.model.game import Component, ComponentGroup, Game


def group_key(group: ComponentGroup) -> str:
    return f"{group.kind} {group.id}"


def keyed_components(game: Game) -> dict[str, Component]:
    """The game's components, under keys that stay the same from save to save."""
    seen = Counter[str]()
    keyed = {}
    for group in game.component_groups():
        prefix = group_key(group)
        for component in group.components:
            name = f"{prefix}\n{component.name}"
            seen[name] += 1
            keyed[f"{name}\n{seen[name]}"] = component
    return keyed


def art_owners(game: Game) -> list[Component]:
    """All that may name a picture: the components, and the backs of cards, decks and tokens."""
    backs = [card.back for card in game.cards()] + [deck.back for deck in game.decks.values()]
    token_backs = [token.back for token in game.tokens if token.back]
    return [*game.components(), *filter(None, backs), *token_backs]
