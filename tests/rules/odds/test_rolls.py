"""The odds of dice, against icepool."""

import json

import pytest
from icepool import Die, d

import cardgen
from cardgen.model.game_budget import ODDS, GameBudget
from cardgen.rules.budget import Effort
from cardgen.rules.odds.roll_odds import roll_odds


@pytest.fixture
def game(write):
    head = "format: 1\ntitle: Dice\nvalues: {bonus: 2, pool: 3, weapon: d8}\nrolls:\n"
    return lambda roll, name="game.yaml": write(name, f"{head}  test: {roll}\n")


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("2d6 + 1", 2 @ d(6) + 1),
        ("4d6kh3", d(6).highest(4, 3)),
        ("2D20kl1 - bonus", d(20).lowest(2, 1) - 2),
        ("d4 - 5d6kl2 - 3d4kh2", d(4) - d(6).lowest(5, 2) - d(4).highest(3, 2)),
        ("(pool)d6 + weapon + 2 * bonus", 3 @ d(6) + d(8) + 4),
        ("d%", d(100)),
        ("7", Die([7])),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_against_icepool(text, die, game, run):
    path = game(f"{{roll: {text}, against: 2d6}}")
    [odds] = json.loads(run("odds", path, "--json").stdout)["rolls"]
    assert odds["exact"] and odds["mean"] == pytest.approx(float(die.mean()))
    assert odds["result"] == pytest.approx({str(n): float(die.probability(n)) for n in die})
    lead = (die - 2 @ d(6)).sign()
    expected = [float(lead.probability(sign)) for sign in (1, 0, -1)]
    assert [odds["win"], odds["tie"], odds["loss"]] == pytest.approx(expected)


def test_a_roll_against_nothing_has_no_outcomes(game, run):
    [odds] = json.loads(run("odds", game("{roll: d6}"), "--json").stdout)["rolls"]
    assert odds["mean"] == 3.5 and not {"win", "tie", "loss"} & odds.keys()


def test_past_the_budget_it_is_sampled_within_its_margin(game):
    roll = cardgen.load(game("{roll: 4d6kh3, against: 3d6}")).rolls["test"]
    exact, sampled = roll_odds(roll), roll_odds(roll, Effort(count_steps=0, sampled_hands=4000))
    assert exact.exact and not sampled.exact
    assert sampled.win == pytest.approx(exact.win, abs=sampled.margin)
    assert sampled.mean == pytest.approx(exact.mean, abs=sampled.mean_margin)


def test_guards(game, run):
    guards = "expect: {win: {min: 50%}, mean: {max: 9}}"
    path = game(f"{{roll: 2d6 + bonus, against: 2d6, {guards}}}")
    run("check", path)
    said = run("check", path, "--set", "bonus=0", status=1).output
    assert "is 44.4%, but should be at least 50%" in said and "game.yaml:5" in said
    said = run("check", path, "--set", "bonus=3", status=1).output
    assert "is 10.00, but should be at most 9" in said


@pytest.mark.parametrize(
    ("roll", "message"),
    [
        ("{roll: 101d6}", "past the limit of 100"),
        ("{roll: d1001}", "past the limit of 1,000"),
        ("{roll: 2d6kh3}", "keeps 3 of 2"),
        ("{roll: 3d6!}", "not a roll"),
        ("{roll: 2d6 + bonsu}", "bonus"),
        ("{roll: 2d6, expect: {win: 50%}}", 'needs "against"'),
    ],
)
def test_faults_are_errors_at_their_line(roll, message, game, run):
    said = run("check", game(roll), status=1).output
    assert message in said and "game.yaml:5" in said


def test_diff(game, run):
    old, new = game("{roll: 2d6, against: 7}", "old.yaml"), game("{roll: 1+2d6, against: 7}")
    diff = json.loads(run("diff", old, new, "--json").stdout)
    assert diff["settings"] == [
        {"part": "roll test", "key": "roll", "old": "2d6", "new": "2d6 + 1"}
    ]
    moved = {change["key"]: change["new"] for change in diff["odds"]}
    assert moved == pytest.approx({"mean": 8, "win": 21 / 36, "tie": 5 / 36, "loss": 10 / 36})
    assert "8.00" in run("diff", old, new).stdout
    flatter = json.loads(run("diff", old, game("{roll: d13, against: 7}"), "--json").stdout)
    assert "result.13" in [change["key"] for change in flatter["odds"]]


def test_no_dice_are_thrown_once_the_games_budget_is_gone(game, monkeypatch):
    small, huge = (cardgen.load(game(f"{{roll: {r}}}")).rolls["test"] for r in ("d6", "99d999kh50"))
    monkeypatch.delattr("random.Random")
    with GameBudget(ODDS, 0, limit=1):
        for roll in small, huge:
            with pytest.raises(cardgen.InputError, match="too much work"):
                roll_odds(roll)
