"""Feasibility, best melds and odds agree with trying everything, on seeded random games."""

import random

import pytest

from cardgen.rules.check import check_rules
from cardgen.rules.melds.evaluate import best_meld, judge
from cardgen.rules.odds.game_odds import meld_odds
from tests.support.brute_force_melds import (
    every_copy,
    fills_are_legal,
    plain_melds,
    plain_odds,
    plain_score,
    random_compound_game,
    random_game,
)


def compare(seed, make=random_game):
    game, meld = make(seed)
    deck = every_copy(game)
    melds = plain_melds(meld, deck, meld.hand or len(deck))
    compare_findings(game, meld, deck, melds)
    rng = random.Random(seed)
    hand = meld.hand or rng.randint(1, len(deck))
    for _ in range(5):
        compare_hand(meld, deck, melds, rng.sample(range(len(deck)), rng.randint(1, hand)))
    sizes, scores = plain_odds(melds, deck, hand)
    odds = meld_odds(game, meld, hand)
    assert (odds.exact, odds.size, odds.score) == (True, sizes, scores)
    assert odds.probability == pytest.approx(1 - sizes.get(0, 0))
    assert odds.mean_score == pytest.approx(sum(s * share for s, share in scores.items()))


def compare_findings(game, meld, deck, melds):
    findings = check_rules(game)
    (finding,) = findings.melds
    codes = [found.code for found in findings.diagnostics if found.code != "whole-hand"]
    assert finding.feasible == bool(melds)
    if not melds:
        assert codes == ["impossible-meld"]
        return
    cards, fills = zip(*finding.example, strict=True)
    assert finding.score == plain_score(meld, cards) == max(melds.values())
    assert fills_are_legal(meld, cards, fills)
    assert len(cards) <= (meld.hand or len(deck))
    assert all(cards.count(card) <= card.count for card in cards)
    used = {deck[place].name for places in melds for place in places}
    unused = {card.name for card in deck} - used if meld.slots else set()
    warned = {d.message.split('"')[1] for d in findings.diagnostics if d.code == "unused-card"}
    assert warned == unused
    scored = set(meld.score.by_size) if meld.score else set()
    assert codes.count("unreachable-size") == len(scored - set(map(len, melds)))


def compare_hand(meld, deck, melds, places):
    cards = [deck[place] for place in places]
    verdict = judge(meld, cards)
    assert (verdict.score if verdict.legal else None) == melds.get(frozenset(places))
    assert fills_are_legal(meld, cards, verdict.fills) if verdict.legal else verdict.reason
    best = best_meld(meld, cards)
    scores = [score for legal, score in melds.items() if legal <= set(places)]
    assert (best and best.score) == max(scores, default=None)
    if best:
        assert plain_score(meld, best.cards) == best.score
        assert fills_are_legal(meld, best.cards, best.fills)
        inner = {option.id: option for group in meld.groups for option in group.melds}
        assert all(plain_score(inner[id], cards) is not None for id, cards in best.groups)
        assert bool(best.groups) == bool(meld.groups)


@pytest.mark.parametrize("first", range(0, 400, 50))
def test_random_games(first):
    for seed in range(first, first + 50):
        compare(seed)


def test_random_compound_games():
    for seed in range(100):
        compare(seed, random_compound_game)
