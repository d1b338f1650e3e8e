"""`odds --vary`, as a table, as JSON and in the report."""

import json
from math import comb

import pytest

from tests.support.pdfs import page_texts

GAME = """
format: 1
title: Lands
values: {lands: 24, die: d6}
decks:
  main:
    cards:
      - {name: Land, type: land, count: lands}
      - {name: Spell, type: spell, count: 60 - lands}
chances:
  curve:
    hand: 7
    turns: 3
    holds: {where: {type: land}, count: {min: 3}}
    expect: {chance: {min: 80%, max: 89%}}
rolls:
  attack: {roll: die, against: 3}
"""


def curve(lands):
    return sum(comb(lands, n) * comb(60 - lands, 10 - n) for n in range(3, 11)) / comb(60, 10)


@pytest.fixture
def game(write):
    return write("game.yaml", GAME)


def test_the_table_and_the_report_say_where_the_guard_holds(game, run):
    assert [n for n in range(20, 29) if 0.8 <= curve(n) <= 0.89] == [23, 24, 25]
    shown = run("odds", game, "--vary", "lands=20..28", "--report", "r.pdf").stdout
    rows = [line.split()[:3] for line in shown.splitlines()[2:11]]
    states = ["broken"] * 3 + ["holds"] * 3 + ["broken"] * 3
    assert rows == [[str(n), f"{curve(n):.1%}", state] for n, state in enumerate(states, 20)]
    report = " ".join(page_texts("r.pdf"))
    for text in shown, report:
        assert "holds for lands = 23 to 25" in text and f"{curve(28):.1%}" in text
        assert "The same for each value of lands: Attack." in text
    for words in "Chance: Curve", "By turn", "Roll: Attack", "3.50 mean result":
        assert words in report


def test_json(game, run):
    found = json.loads(run("odds", game, "--vary", "lands=24,20..21", "--json").stdout)
    assert found["vary"] == "lands"
    assert [result["value"] for result in found["results"]] == [24, 20, 21]
    for result, status in zip(found["results"], ("holds", "broken", "broken"), strict=True):
        assert result["chances"][0]["probability"] == pytest.approx(curve(result["value"]))
        guard = {"kind": "chance", "id": "curve", "key": "chance", "status": status}
        assert result["guards"] == [guard]


def test_words_vary_too_and_set_fixes_the_others(game, run):
    shown = run("odds", game, "--vary", "die=d4,d12", "--set", "lands=20").stdout
    assert "holds for none of these" in shown
    assert "d12 75.0% 8.3% 16.7% 6.50" in " ".join(shown.split())


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["land=1..3"], 1, '"lands"'),
        (["lands=59..61"], 1, "with lands=61"),
        (["lands=28..20"], 2, "20..28"),
        (["lands=20-28"], 2, "lands=20..28"),
        (["lands=1..999999999"], 2, "limit of 50"),
        (["lands=1,2", "--vary", "die=d4"], 2, "one value at a time"),
        (["lands=1,2", "--set", "lands=3"], 2, "both --set and --vary"),
    ],
)
def test_faults(options, status, message, game, run):
    assert message in run("odds", game, "--vary", *options, status=status).output
