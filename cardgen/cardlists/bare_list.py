"""Read the cards of a game that has no game file: a card list, or a folder of pictures."""

from dataclasses import replace
from os.path import isdir
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from cardgen.cardlists.card_nodes import CardList
from cardgen.cardlists.cell_values import PICTURE
from cardgen.cardlists.picture_folder import read_picture_folder
from cardgen.cardlists.reader import read_card_list
from cardgen.model.diagnostic import Diagnostic
from cardgen.model.game import ReadOptions
from cardgen.parsing.nodes import MappingNode, Node, ScalarNode, entries_of


class BareList(NamedTuple):
    cards: CardList
    finished: bool  # Each card is only a picture, to be printed whole.
    back: Node | None = None  # Of all the cards.


def read_bare_list(path: Path, options: ReadOptions, problems: list[Diagnostic]) -> BareList | None:
    """Read the cards, or give None on failure."""
    if isdir(path):  # noqa: PTH112 (unlike Path.is_dir, it never raises)
        pictures, back = read_picture_folder(path, sorted(path.iterdir()), problems)
        return BareList(pictures, True, back)
    card_list = read_card_list(path, replace(options, guess=True), problems)
    if card_list is None:
        return None
    decks = [deck.cards.items for deck in card_list.decks.values()]
    finished = all(_is_only_a_picture(card) for cards in decks for card in cards)
    if finished:
        for cards in decks:
            cards[:] = map(_named_after_its_picture, cards)
    return BareList(card_list, finished)


def _is_only_a_picture(card: Node) -> bool:
    """Whether it has a picture's path for a name, and nothing else for a front to show."""
    entries = entries_of(card)
    name = entries.get("name")
    return (
        isinstance(name, ScalarNode)
        and bool(PICTURE.search(name.text))
        and entries.keys() <= {"name", "art", "count", "back"}
        and getattr(entries.get("art", name), "text", None) == name.text
    )


def _named_after_its_picture(card: Node) -> Node:
    assert isinstance(card, MappingNode)
    path = card.entries["name"]
    assert isinstance(path, ScalarNode)
    name = ScalarNode(PureWindowsPath(path.text).stem, path.span, True)
    entries = {**card.entries, "name": name, "art": path}
    return MappingNode(entries, card.span, {"art": path.span, **card.key_spans})
