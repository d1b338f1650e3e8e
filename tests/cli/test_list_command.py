"""`cardgen list`."""

import sys

import pytest

from cardgen.cli.card_table import card_table
from tests.support.inline_games import HEAD, game_of, listing, with_cards


@pytest.fixture(autouse=True)
def game(write):
    cards = (
        "{name: Möwe, type: [a, b], count: 12, cost: 3, text: Fly.}",
        "{name: Kran, icon: crane}",
    )
    write("game.yaml", HEAD + with_cards(*cards, before="fields: {cost: {kind: integer}}\n"))


def test_table(run):
    assert run("list", ".").stdout.splitlines() == [
        "Main (main): 13 cards, 2 different",
        "count  name  type  cost  text",
        "   12  Möwe  a, b     3  Fly.",
        "    1  Kran",
    ]


def test_a_terminal_cuts_rows_by_their_width(monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "16")
    table = card_table(game_of(with_cards("{name: 龍王龍王龍王}")))
    assert table.splitlines()[-1] == "    1  龍王龍王…"


def test_json(run):
    plain = {
        "deck": "main",
        "types": [],
        "count": 1,
        "text": "",
        "flavor": "",
        "icon": None,
        "art": None,
    }
    assert listing(run, ".")[0] == [
        plain | {"name": "Möwe", "types": ["a", "b"], "count": 12, "text": "Fly.", "cost": 3},
        plain | {"name": "Kran", "icon": "crane"},
    ]


def test_csv_reads_back_and_notes_stay_out_of_the_json(run, write):
    write("cards.csv", run("list", ".", "--csv").stdout_bytes)
    again = run("list", "cards.csv", "--json")
    assert again.stdout == run("list", ".", "--json").stdout
    assert "note[" in again.stderr


@pytest.mark.parametrize(
    "flags", [["--json", "--csv"], ["--column", "name"], ["--allow", "absent"]]
)
def test_wrong_usage(run, flags):
    assert run("list", ".", *flags, status=2).stdout == ""


def test_the_csv_says_which_cards_lose_a_crop(run, write):
    cards = "[{name: Drake, art: {file: a.png, zoom: 2}}, {name: Elk, art: a.png}]"
    write("g.yaml", f"format: 1\ntitle: T\ndecks: {{main: {{cards: {cards}}}}}\n")
    result = run("list", "g.yaml", "--csv")
    assert "crop" in result.stderr and '"Drake"' in result.stderr and "Elk" not in result.stderr
