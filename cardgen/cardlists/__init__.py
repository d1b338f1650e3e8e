"""Card lists as people keep them: spreadsheets, text lists, and bare YAML or JSON."""

from cardgen.cardlists.card_nodes import CardList, ListDeck
from cardgen.cardlists.reader import LIST_SUFFIXES, read_card_list

__all__ = ["LIST_SUFFIXES", "CardList", "ListDeck", "read_card_list"]
