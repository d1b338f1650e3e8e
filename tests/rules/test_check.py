"""What the rules check says, and where."""

import json

import pytest

from cardgen.loader.load_game import read_game
from cardgen.rules.melds.evaluate import judge

GAME = """
format: 1
title: Court
types: {{knight: {{}}, lady: {{}}, page: {{}}, jester: {{}}}}
fields:
  rank: {{kind: number}}
  seat: {{kind: integer}}
  house: {{kind: choice, of: [red, white, blue]}}
  royal: {{kind: boolean}}
decks:
  main:
    cards:
      - {{name: Kay, type: knight, rank: 0.1, seat: 1, house: red, count: 2}}
      - {{name: Joan, type: [knight, lady], rank: 0.2, seat: 2, house: white, royal: true}}
      - {{name: Tom, type: page, seat: 4, house: red}}
    expect: [{expect}]
melds: {{{meld}}}
contests: {{{contest}}}
"""


@pytest.fixture
def check(run, write):
    def check(meld="", expect="", contest=""):
        write(
            "game.yaml", GAME.format(meld=meld and f"m: {{{meld}}}", expect=expect, contest=contest)
        )
        return json.loads(run("check", "game.yaml", "--json", status=None).stdout)

    return check


def only(result, code):
    (diagnostic,) = result["diagnostics"]
    assert diagnostic["code"] == code
    assert result["ok"] == (diagnostic["severity"] != "error")
    return diagnostic


def test_a_composition_that_holds(check):
    rules = [
        "{count: 4}",
        "{sum: rank, total: 0.4}",
        "{sum: royal, total: 1}",
        "{where: {royal: false}, count: 3}",
        "{where: {type: [lady, page], seat: {min: 3}}, count: 1}",
        "{each: house, count: {max: 3}}",
    ]
    assert check(expect=", ".join(rules))["diagnostics"] == []


@pytest.mark.parametrize(
    ("rule", "message", "counted"),
    [
        (
            "{where: {type: knight}, count: 2}",
            "3 cards with type knight, but expects 2",
            "Kay ×2 and Joan",
        ),
        ("{each: type, count: {min: 1}}", "0 cards with type jester, but expects at least 1", ""),
        (
            "{each: house, count: {min: 1, max: 3}}",
            "0 cards with house blue, but expects 1 to 3",
            "",
        ),
        (
            "{sum: seat, total: 9}",
            "total seat of 8, but the deck expects 9",
            "Kay (1) ×2, Joan (2)",
        ),
    ],
)
def test_a_composition_that_fails(check, rule, message, counted):
    problem = only(check(expect=rule), "composition")
    assert message in problem["message"]
    assert counted in problem["hint"]
    assert problem["line"] == 15


def test_a_repeated_name_warns(run, write):
    write(
        "game.yaml",
        "format: 1\ntitle: T\ndecks:\n  main:\n    cards:\n    - name: A\n    - name: A",
    )
    problem = only(json.loads(run("check", "game.yaml", "--json").stdout), "repeated-name")
    assert (problem["line"], "first on line 6" in problem["message"]) == (7, True)
    assert "write it once" in problem["hint"]


def test_namesakes_that_differ_are_not_told_to_merge(run, write):
    write("cards.csv", "Name,Text\nOwl,Draw a card.\nOwl,Discard a card.\n")
    said = run("check", "cards.csv").stderr
    assert "they differ" in said and "write it once" not in said


@pytest.mark.parametrize(
    ("meld", "reason"),
    [
        ("slots: {lady: {min: 2}}", "needs 2 lady, the deck has 1"),
        (
            "slots: {knight: {min: 3}, lady: {min: 1}}",
            "needs 3 knight and 1 lady, the deck has 3 between them",
        ),
        ("hand: 2, size: 3", "needs 3 cards, but a hand holds 2"),
        ("size: 5", "needs 5 cards, the deck has 4"),
        ("size: 2, where: {royal: true}", "needs 2 cards with royal true, the deck has 1"),
        ("size: 3, slots: {knight: 1, page: 1}", "needs 3 cards, but its slots hold 2"),
        (
            "size: 1, slots: {knight: {min: 2}}",
            "needs 2 cards to fill its slots, but its size is 1",
        ),
        (
            "size: 3, slots: {knight: 1, lady: 3}",
            "in slots of their own types, the deck has at most 2",
        ),
        ("size: 4, same: house", "needs 4 cards with the same house, the deck has at most 3"),
        ("size: 3, run: seat", "needs 3 cards in a run of seat, the deck has at most 2"),
        (
            "size: 2, run: seat, same: house",
            "in a run of seat with the same house, the deck has at most 1",
        ),
        ("same: house, slots: {lady: {min: 1}, page: {min: 1}}", '"slots" and "same" together'),
    ],
)
def test_why_there_is_no_meld(check, meld, reason):
    result = check(meld)
    problem = only(result, "impossible-meld")
    assert reason in problem["message"]
    assert problem["line"] == 16
    assert (result["melds"][0]["feasible"], result["melds"][0]["example"]) == (False, [])


def test_the_example_moves_a_dual_over(check):
    example = check("slots: {knight: 2, lady: 1, page: 1}")["melds"][0]["example"]
    fills = [("Kay", "knight"), ("Kay", "knight"), ("Joan", "lady"), ("Tom", "page")]
    assert [(card["card"], card["as"]) for card in example] == fills


def test_cards_agree_in_a_boolean_that_they_leave_out(check):
    assert len(check("same: royal")["melds"][0]["example"]) == 3


def test_a_card_that_no_meld_can_use(check):
    problem = only(check("slots: {knight: 3}"), "unused-card")
    assert (problem["message"], problem["line"]) == ('no meld can use "Tom"', 14)
    assert "no slot for page" in problem["hint"]


def test_a_scored_size_out_of_reach(check):
    problem = only(check("same: house, score: {by_size: {3: 1, 4: 5}}"), "unreachable-size")
    assert "scores 4 cards" in problem["message"]
    assert "the deck has at most 3" in problem["message"]


@pytest.mark.parametrize(
    ("guard", "message"),
    [
        ("chance: {min: 25%, max: 25%}, mean_score: 0.25", None),
        ("chance: {min: 30%}", 'chance of the meld "m" is 25.0%, but should be at least 30%'),
        ("chance: {min: 25.001%}", "is 25.000%, but should be at least 25.001%"),
        (
            "mean_score: {min: 1, max: 2}",
            'mean score of the meld "m" is 0.25, but should be 1 to 2',
        ),
    ],
)
def test_a_meld_guard(check, guard, message):
    result = check(f"hand: 1, where: {{royal: true}}, expect: {{{guard}}}")
    assert message in only(result, "balance")["message"] if message else result["ok"]


def test_a_contest_guard(check):
    contest = "duel: {between: [m, m], expect: {tie: {max: 60%}, match: 50%}}"
    problem = only(check("hand: 1, where: {royal: true}", contest=contest), "balance")
    assert 'a tie for "m" is 62.5%, but should be at most 60%' in problem["message"]
    assert problem["line"] == 17


@pytest.mark.parametrize(
    ("meld", "names", "reason"),
    [
        ("size: {min: 2}", "Kay", "it has 1 card, and needs at least 2"),
        ("hand: 1", "Kay Tom", "it has 2 cards, but a hand holds 1"),
        ("where: {house: red}", "Kay Joan", '"Joan" doesn\'t have house red'),
        ("same: rank", "Kay Tom", '"Tom" has no rank'),
        ("slots: {knight: 1, lady: {min: 1}}", "Kay", "it needs 1 lady, these cards have 0"),
        (
            "slots: {knight: 1, page: 1}",
            "Kay Joan",
            "it needs all 2 cards in slots of their own types, and has only 1",
        ),
        ("run: seat", "Kay Joan Tom", "it needs all 3 cards in a run of seat, and has only 2"),
    ],
)
def test_why_cards_are_no_meld(write, meld, names, reason):
    game = read_game(
        write("game.yaml", GAME.format(meld=f"m: {{{meld}}}", expect="", contest=""))
    ).game
    cards = {card.name: card for card in game.cards()}
    verdict = judge(game.melds["m"], [cards[name] for name in names.split()])
    assert (verdict.legal, verdict.reason) == (False, reason)
