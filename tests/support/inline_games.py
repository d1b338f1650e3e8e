"""Reading a game that a test writes inline, directly or through `cardgen list`."""

import json
import textwrap
from pathlib import Path

from cardgen.loader.load_game import read_game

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


def listing(run, *arguments):
    """The cards of `list --json`, and standard error on one line."""
    result = run("list", *arguments, "--json")
    return json.loads(result.stdout), " ".join(result.stderr.split())


def counts(cards):
    return {card["name"]: card["count"] for card in cards}


def refusal(run, *arguments):
    """Standard error, on one line, of a list that is refused."""
    return " ".join(run("list", *arguments, status=1).stderr.split())
