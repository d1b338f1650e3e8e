"""The odds of whole hands, against closed forms and against dealing every order of a small deck."""

import json
import random
from fractions import Fraction
from itertools import permutations
from math import comb

import pytest
import yaml

import cardgen
from cardgen.rules.budget import Effort
from cardgen.rules.odds.chance_odds import chance_odds

LANDS = """
format: 1
title: Lands
values: {lands: 24}
decks:
  main:
    cards:
      - {name: Land, type: land, count: lands}
      - {name: Spell, type: spell, count: 60 - lands}
"""
KEEP = "{where: {type: land}, count: {min: 2, max: 4}}"
THREE = "{where: {type: land}, count: {min: 3}}"


def lands_in(seen, least, most=60, lands=24):
    ways = (comb(lands, n) * comb(60 - lands, seen - n) for n in range(least, min(most, seen) + 1))
    return sum(ways) / comb(60, seen)


@pytest.fixture
def game(write):
    return lambda chance: write("game.yaml", f"{LANDS}chances:\n  keep: {chance}\n")


def test_two_to_four_lands(game, run):
    path = game(f"{{hand: 7, holds: [{KEEP}]}}")
    [odds] = json.loads(run("odds", path, "--json").stdout)["chances"]
    assert (odds["id"], odds["exact"], round(odds["probability"], 6)) == ("keep", True, 0.774567)
    assert odds["by_turn"] == [odds["probability"]]
    [odds] = json.loads(run("odds", path, "--json", "--hand", 6).stdout)["chances"]
    assert odds["probability"] == pytest.approx(lands_in(6, 2, 4))
    assert "can't take 61 cards" in run("odds", path, "--hand", 61, status=1).output


def random_line(rng):
    low = rng.randint(0, 2)
    bounds = rng.choice([{"min": low}, {"max": low + 1}, {"min": low, "max": low + 1}])
    which = rng.choice([{}, {"each": "type"}, {"where": {"type": "a"}}, {"where": {"type": "b"}}])
    return which | rng.choice([{"count": bounds}, {"sum": "cost", "total": bounds}])


def meets(cards, line):
    kinds = ["a", "b"] if "each" in line else [line.get("where", {}).get("type")]
    bounds = line.get("count") or line["total"]
    for kind in kinds:
        chosen = [card for card in cards if kind in (None, card["type"])]
        found = len(chosen) if "count" in line else sum(card["cost"] for card in chosen)
        if not bounds.get("min", -99) <= found <= bounds.get("max", 99):
            return False
    return True


@pytest.mark.parametrize("seed", range(20))
def test_against_every_order_of_a_small_deck(seed, write):
    rng = random.Random(seed)
    costs = [-1, 0, 0.5, 1, 2]
    cards = [
        {"name": f"C{n}", "type": "ab"[n % 2], "cost": rng.choice(costs), "count": copies}
        for n, copies in enumerate([2, 1, 1, 2])
    ]
    holds, unless, times = [random_line(rng), random_line(rng)], random_line(rng), seed % 3
    chance = {"hand": 2, "turns": 2, "holds": holds, "mulligan": {"unless": unless, "times": times}}
    game = {"format": 1, "title": "T", "fields": {"cost": {"kind": "number"}}}
    game |= {"decks": {"main": {"cards": cards}}, "chances": {"c": chance}}
    orders = list(permutations([card for card in cards for _ in range(card["count"])], 4))
    kept = [order for order in orders if meets(order[:2], unless)]
    expected = []
    for seen in 2, 3, 4:
        wins = [
            sum(all(meets(o[:seen], h) for h in holds) for o in some) for some in (orders, kept)
        ]
        share, kept_and_won = (Fraction(n, len(orders)) for n in wins)
        for _ in range(times):
            share = kept_and_won + (1 - Fraction(len(kept), len(orders))) * share
        expected.append(float(share))
    [odds] = cardgen.odds(write("game.yaml", yaml.safe_dump(json.loads(json.dumps(game))))).chances
    assert odds.exact and odds.by_turn == pytest.approx(expected, abs=1e-12)


def test_past_the_budget_it_is_sampled_within_its_margin(game):
    path = game(f"{{hand: 7, turns: 2, holds: {THREE}, mulligan: {{unless: {KEEP}}}}}")
    loaded = cardgen.load(path)
    exact = chance_odds(loaded, loaded.chances["keep"])
    effort = Effort(count_steps=0, sampled_hands=3000)
    sampled = chance_odds(loaded, loaded.chances["keep"], effort=effort)
    assert exact.exact and not sampled.exact and 0 < sampled.margin < 0.03
    assert sampled.by_turn == pytest.approx(exact.by_turn, abs=sampled.margin)


def test_a_guard_is_on_the_last_turn(game, run):
    path = game(f"{{hand: 7, turns: 3, holds: {THREE}, expect: {{chance: {{min: 80%}}}}}}")
    run("check", path)
    said = run("check", path, "--set", "lands=20", status=1).output
    assert f"is {lands_in(10, 3, lands=20):.1%}, but should be at least 80%" in said
    assert "game.yaml:10" in said


def test_many_turns_are_picked_from_and_never_added_up(game, run):
    shown = run("odds", game("{hand: 1, turns: 41, holds: {count: {min: 0}}}")).stdout
    rows = [line.split() for line in shown.split("by turn")[1].strip().splitlines()]
    assert [row[0] for row in rows] == ["dealt", *map(str, range(2, 41, 2)), "41"]
    assert {row[1] for row in rows} == {"100%"}


def test_a_chance_that_never_holds(game, run, here):
    path = game("{hand: 1, turns: 2, holds: {count: 9}}")
    assert run("odds", path, "--report", "r.pdf").stdout.count(" 0%") == 4


@pytest.mark.parametrize(
    ("chance", "message"),
    [
        ("{hand: 7, holds: []}", "asks for nothing"),
        (f"{{hand: 7, turns: 54, holds: {KEEP}}}", "takes 61 cards"),
        (f"{{hand: 7, turns: 101, holds: {KEEP}}}", "100"),
        ("{hand: 7, holds: {where: {type: lnad}, count: 1}}", "unknown-type"),
    ],
)
def test_faults_are_errors_at_their_line(chance, message, game, run):
    said = run("check", game(chance), status=1).output
    assert message in said and "game.yaml:10" in said


def test_diff_gives_the_changed_line_and_each_turn(game, write, run):
    old = write("old.yaml", game(f"{{hand: 7, turns: 1, holds: {THREE}}}").read_text())
    new = game(f"{{hand: 7, turns: 1, holds: {KEEP}}}")
    diff = json.loads(run("diff", old, new, "--json").stdout)
    assert [(s["part"], s["key"]) for s in diff["settings"]] == [
        ("chance keep", "holds.count (type land)")
    ]
    assert {change["key"]: [change["old"], change["new"]] for change in diff["odds"]} == {
        "probability": pytest.approx([lands_in(8, 3), lands_in(8, 2, 4)]),
        "by_turn.0": pytest.approx([lands_in(7, 3), lands_in(7, 2, 4)]),
    }


def test_a_meld_that_looks_like_a_whole_hand_gets_a_note_that_works(write, run):
    path = write("game.yaml", LANDS + "melds: {keep: {hand: 7, slots: {land: {min: 2, max: 4}}}}")
    assert "note[whole-hand]" in run("odds", path).stderr
    found = json.loads(run("check", path, "--json").stdout)["diagnostics"]
    [note] = [each for each in found if each["code"] == "whole-hand"]
    write("game.yaml", f"{path.read_text()}\n{note['hint'].partition('write ')[2]}")
    result = run("odds", path)
    assert "85.7%" in result.stdout and "77.5%" in result.stdout and not result.stderr


def test_odds_after_a_redraw_are_called_a_lower_bound(write, run):
    path = write("game.yaml", LANDS + "melds: {m: {hand: 2, redraw: 1, size: 2, same: type}}")
    assert "lower bounds" in " ".join(run("odds", path).stdout.split())
