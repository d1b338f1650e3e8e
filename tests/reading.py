"""Reading a game that a test writes inline."""

import textwrap
from pathlib import Path

from cardgen.sources.games import read_game

HEAD = "format: 1\ntitle: Test\n"
ONE_CARD = "decks: {main: {cards: [{name: Ace}]}}\n"


def reading_of(body, head=HEAD):
    """Reads game.yaml in the current folder. With the usual head, the body starts on line 3."""
    path = Path("game.yaml")
    path.write_bytes((head + textwrap.dedent(body).lstrip("\n")).encode())
    return read_game(path)


def game_of(body, head=HEAD):
    reading = reading_of(body, head)
    assert reading.diagnostics == ()
    return reading.game


def with_cards(*cards, before=""):
    """A body whose first card is on line 6, after the lines of `before`."""
    return before + "decks:\n  main:\n    cards:\n" + "".join(f"      - {c}\n" for c in cards)


def faults(reading):
    return [(d.code, d.span.line) for d in reading.diagnostics]


def said(diagnostic):
    return f"{diagnostic.message} = {diagnostic.hint}"
