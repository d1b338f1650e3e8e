"""Playtests of a game whose answers are known: the first seat wins on a 5 or 6, or with the Ace."""

import json
import random

import pytest
from click.testing import CliRunner

import cardgen
from cardgen.cli.main import cli
from cardgen.simulation.margins import mean_of, share_of

GAME = """\
format: 1
title: Dare
players: 2-3
values: {goal: 5}
decks:
  main:
    cards: [{name: Ace}, {name: Dud, count: 2}, {name: Joker}]
melds:
  pair: {same: name, size: 2}
"""
SCRIPT = """\
def play(table):
    table.turn(0)
    [card] = table.deck("main").draw(1)
    if card.name != "Joker":
        table.use(0, card)
    if table.roll() >= table.values["goal"] or card.name == "Ace":
        return table.end(0, "dared")
    return table.end(1, "lost heart")
"""


@pytest.fixture
def dare(tmp_path, monkeypatch):
    monkeypatch.delenv("CARDGEN_TRUST", raising=False)
    (tmp_path / "game.yaml").write_text(GAME)
    (tmp_path / "play.py").write_text(SCRIPT)
    return tmp_path


def command(*words):
    return CliRunner().invoke(cli, list(map(str, words)))


def test_the_figures_are_the_known_ones_on_any_number_of_cores(dare, monkeypatch):
    found = json.loads(command("playtest", dare, "--trust", "--json", "--games", 2000).stdout)
    [run] = found["runs"]
    assert abs(run["wins"][0]["share"] - 1 / 2) < run["wins"][0]["margin"] < 0.03
    ace, dud, joker = run["cards"]
    assert (ace["win_share"], joker["used"], joker["win_share"]) == (1, 0, None)
    assert abs(dud["win_share"] - 1 / 3) < dud["margin"]
    monkeypatch.setattr("cardgen.simulation.runner.spare_cores", lambda: 0)
    assert cardgen.playtest(dare, games=2000, trust=True).as_json() == found


def test_a_script_runs_only_when_trusted(dare):
    mark = dare / "ran"
    (dare / "play.py").write_text(f"open({str(mark)!r}, 'w')\n{SCRIPT}")
    assert "untrusted-script" in command("playtest", dare).stderr
    with pytest.raises(cardgen.InputError, match="Python program"):
        cardgen.playtest(dare)
    assert command("odds", dare).exit_code == 0
    assert not mark.exists()
    text = command("playtest", dare, "--trust", "--games", 50).stdout
    assert "Never used: Joker" in text
    assert mark.exists()


def test_an_error_names_its_line_and_a_game_that_repeats_it(dare):
    (dare / "play.py").write_text(SCRIPT.replace("table.use(0, card)", "1 / (card.name != 'Ace')"))
    failed = command("playtest", dare, "--trust").stderr
    assert "play.py:5" in failed
    shown = command("playtest", dare, "--trust", "--show", failed.split("--show ")[1].split()[0])
    assert "Turn 1: Player 1" in shown.stdout
    assert "ZeroDivisionError" in shown.stderr


def test_endless_turns_count_as_unfinished(dare):
    (dare / "play.py").write_text("def play(table):\n    while True:\n        table.turn(None)\n")
    assert cardgen.playtest(dare, games=3, trust=True).runs[0].unfinished == 1


def test_a_table_takes_a_stacked_deck_and_fixed_dice(dare):
    table = cardgen.Table(cardgen.load(dare), stacked={"main": ["Dud", "Ace", "Dud"]}, dice=[6, 5])
    hand = table.deck("main").draw(3)
    assert [card.name for card in hand] == ["Dud", "Ace", "Dud"]
    assert table.best_meld("pair", hand) == ([hand[0], hand[2]], 2)
    assert table.best_meld("pair", hand[:2]) is None
    assert table.roll(2) == 11


def test_adding_a_card_moves_no_other_and_no_die(dare):
    def deal(game, seed):
        table = cardgen.Table(game, seed=seed)
        pile = table.deck("main")
        first = pile.draw(9)
        pile.discard(first)
        pile.reshuffle()
        return [card.name for card in first + pile.cards if card.name != "New"], table.roll(9)

    old = cardgen.load(dare)
    (dare / "game.yaml").write_text(GAME.replace("[{name: Ace}", "[{name: New}, {name: Ace}"))
    new = cardgen.load(dare)
    deals = [deal(old, seed) for seed in range(20)]
    assert deals == [deal(new, seed) for seed in range(20)]
    assert len({tuple(names) for names, _ in deals}) > 10


@pytest.mark.parametrize("chance", [0.02, 0.5])
def test_margins_hold_99_times_in_100(chance):
    draw = random.Random(1).random
    samples = [[draw() < chance for _ in range(200)] for _ in range(1000)]
    for estimates in ([share_of(sum(s), 200) for s in samples], map(mean_of, samples)):
        assert sum(abs(value - chance) > margin for value, margin in estimates) <= 18
