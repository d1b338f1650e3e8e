"""Large decks, sampled odds and their margins, and the redraw."""

import random
from dataclasses import replace
from math import comb

import pytest

from cardgen.model.card import Card
from cardgen.model.meld import Meld, Range, Score
from cardgen.rules.budget import Effort
from cardgen.rules.check import check_rules
from cardgen.rules.odds.game_odds import meld_odds
from tests.support.brute_force_melds import game_of, random_game

TYPES = "abcdefgh"
# No budget for counting, so that small games are sampled as large ones are.
SAMPLED = Effort(count_steps=0, sampled_hands=2_000)


def thousand_cards(duals):
    rng = random.Random(1)
    return [
        Card(
            str(n),
            "main",
            tuple(rng.sample(TYPES, rng.choice([1, 2]) if duals else 1)),
            fields={"value": rng.randint(1, 9), "serial": n, "luck": rng.randint(-50, 50)},
        )
        for n in range(1000)
    ]


def test_a_thousand_cards_are_counted_exactly():
    cards = [Card(kind, "main", (kind,), 125) for kind in TYPES]
    meld = Meld("m", "M", "main", 10, Range(8), slots=dict.fromkeys(TYPES, Range(None, 1)))
    odds = meld_odds(game_of(cards, meld), meld)
    every_type = sum((-1) ** n * comb(8, n) * comb(1000 - 125 * n, 10) for n in range(8))
    assert (odds.exact, odds.probability) == (True, every_type / comb(1000, 10))


def test_a_hand_too_large_to_count_is_sampled():
    meld = Meld("m", "M", "main", 800, score=Score("value"))
    cards = thousand_cards(duals=False)
    odds = meld_odds(game_of(cards, meld), meld, effort=Effort(search_steps=200_000))
    mean = 0.8 * sum(card.fields["value"] for card in cards)
    assert not odds.exact
    assert odds.mean_score == pytest.approx(mean, abs=odds.mean_score_margin)
    assert odds.margin > 0.1


def test_the_best_meld_of_a_thousand_duals():
    meld = Meld("m", "M", "main", slots=dict.fromkeys(TYPES, Range(1, 3)), score=Score("value"))
    findings = check_rules(game_of(thousand_cards(duals=True), meld))
    assert (findings.diagnostics, findings.melds[0].score) == ((), 9 * 3 * 8)


def test_the_best_of_half_a_million_runs():
    cards = thousand_cards(duals=False)
    best = ending = 0
    for card in cards:
        ending = max(ending, 0) + card.fields["luck"]
        best = max(best, ending)
    meld = Meld("m", "M", "main", run="serial", score=Score("luck"))
    assert check_rules(game_of(cards, meld)).melds[0].score == best


def test_a_search_past_its_budget_says_so():
    meld = Meld("m", "M", "main", run="serial", score=Score("luck"))
    findings = check_rules(game_of(thousand_cards(duals=False), meld), Effort(search_steps=5_000))
    assert ([d.code for d in findings.diagnostics], findings.melds) == (["past-limit"], ())


def test_samples_lie_within_their_margins():
    games = [random_game(seed) for seed in range(25)]
    truths = [meld_odds(game, meld, 4) for game, meld in games]
    for (game, meld), truth in zip(games, truths, strict=True):
        odds = meld_odds(game, meld, 4, effort=SAMPLED)
        assert not odds.exact
        assert odds.probability == pytest.approx(truth.probability, abs=odds.margin)
        assert odds.mean_score == pytest.approx(truth.mean_score, abs=odds.mean_score_margin)
        assert set(odds.score) <= set(truth.score)


def test_a_sample_ignores_the_order_of_cards():
    cards = thousand_cards(duals=True)[:40]
    meld = Meld("m", "M", "main", 5, same="type", score=Score("value"))
    first = meld_odds(game_of(cards, meld), meld, effort=SAMPLED)
    uncached = SAMPLED._replace(count_steps=1)
    assert meld_odds(game_of(cards[::-1], meld), meld, effort=uncached) == first


@pytest.mark.parametrize(
    ("least", "codes"), [(0.2, []), (0.25, ["balance-unsure"]), (0.3, ["balance"])]
)
def test_a_guard_on_an_estimate_heeds_its_margin(least, codes):
    cards = [Card("Ace", "main", ("a",)), Card("Dud", "main", ("b",), 3)]
    meld = Meld("m", "M", "main", 1, where={"type": ("a",)}, expect={"chance": Range(least)})
    found = check_rules(game_of(cards, meld), SAMPLED).diagnostics
    assert [d.code for d in found] == codes
    assert all("±" in d.message for d in found)


def test_a_redraw_draws_to_a_pair():
    """With one card of a pair kept, 1 of the 4 cards left completes it."""
    cards = [Card(name, "main", count=2) for name in "xyz"]
    meld = Meld("m", "M", "main", 2, Range(2, 2), same="name", redraw=1)
    odds = meld_odds(game_of(cards, meld), meld, redraw=True)
    assert odds.probability == 1 / 5
    after = odds.after_redraw
    assert after.probability == pytest.approx(1 / 5 + 4 / 5 / 4, abs=after.margin)


def test_a_redraw_never_gives_up_a_meld():
    for seed in range(30):
        game, meld = random_game(seed)
        odds = meld_odds(game, replace(meld, redraw=2), 3, True, Effort(redrawn_hands=300))
        slack = odds.after_redraw.margin if odds.probability < 1 else 0
        assert odds.after_redraw.probability >= odds.probability - slack
