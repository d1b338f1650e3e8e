"""A small game with a rules file, and what its rulebook's PDF holds."""

import textwrap
from pathlib import Path

import pdfplumber

from tests.support.pdfs import page_texts

GAME = """
format: 1
title: River Traders
designer: A Designer
notice: Free to print.
types:
  cargo: {color: "#b5651d", icon: wooden-crate, text: Goods to **ship**.}
  crew: {color: "#2a6f97", icon: pirate-captain}
fields:
  value: {kind: integer}
  port: {kind: choice, of: [north, south]}
  rare: {kind: boolean}
decks:
  main:
    cards:
      - {name: Salt, type: cargo, value: 2, port: north, count: 6, icon: salt-shaker}
      - {name: Pilot, type: [crew, cargo], value: 5, rare: true, icon: ship-wheel}
      - {name: Cook, type: crew, value: 1, count: 3, text: Draw **1** card.}
melds:
  convoy:
    deck: main
    hand: 4
    redraw: 2
    slots: {cargo: 3, crew: {min: 1, max: 2}}
    size: {min: 3}
    score: {sum: value, by_size: {4: 10}}
contests:
  race: {between: [convoy, convoy], ties: none, first_to: 3}
tokens:
  - {name: Coin, count: 20, icon: two-coins}
"""


def save_game(rules, game=GAME):
    Path("river").mkdir(exist_ok=True)
    Path("river/game.yaml").write_text(game, encoding="utf-8")
    if rules is not None:
        Path("river/rules.md").write_text(textwrap.dedent(rules).lstrip("\n"), encoding="utf-8")


def build_book(run, rules, *options, game=GAME):
    save_game(rules, game)
    run("build", "river", "--only", "rulebook", *options)
    return Path("output/river/rulebook.pdf")


def book_text(run, rules, *options, game=GAME):
    return " ".join(page_texts(build_book(run, rules, *options, game=game))[1:])


def page_words(pdf):
    """For each page, its width, its height and its words with their boxes."""
    with pdfplumber.open(pdf) as document:
        return [(page.width, page.height, page.extract_words()) for page in document.pages]
