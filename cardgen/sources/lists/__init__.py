"""Card lists as people keep them: spreadsheets, text lists, and bare YAML or JSON."""

from cardgen.sources.lists.cards import CardList, ListDeck
from cardgen.sources.lists.reader import LIST_SUFFIXES, read_card_list

__all__ = ["LIST_SUFFIXES", "CardList", "ListDeck", "read_card_list"]
