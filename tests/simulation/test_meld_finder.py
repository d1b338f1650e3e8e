"""A table's remembered melds, against the rules' own search of each hand."""

import random
from collections import Counter

import cardgen
from cardgen.rules.melds.evaluate import best_meld, judge

MELDS = """
melds:
  capped: {slots: {a: 2, b: 1, c: 2}, score: {sum: rank}}
  bounded: {size: {min: 3, max: 4}, slots: {a: 3, b: 2}, score: {sum: half}}
  any: {size: {min: 2, max: 3}, score: {sum: rank}}
  demanding: {size: {min: 3, max: 4}, slots: {a: {min: 2}, b: 2, c: 1}, score: {sum: half}}
  costly: {slots: {a: 2, b: 2}, score: {sum: debt}}
  sized: {slots: {a: 3, b: 3}, score: {sum: rank, by_size: {2: 9}}}
  set: {same: rank, size: {min: 2}, wild: {name: C0}}
  run: {run: rank, size: {min: 3}, score: {sum: rank}}
  mixed: {different: rank, size: {min: 2}, score: {sum: rank}}
  both: {groups: [{meld: set}, {meld: run}]}
"""


def test_it_finds_the_best_score_with_a_legal_meld_from_the_hand(tmp_path):
    pick = random.Random(1)
    cards = ", ".join(
        f"{{name: C{n}, count: 2, type: {pick.choice(['a', 'b', 'c', '[a, b]', '[b, c]'])},"
        f" rank: {n % 6}, half: {pick.randrange(5) / 2}, debt: {pick.randrange(-2, 3)}}}"
        for n in range(15)
    )
    fields = "{rank: {kind: integer}, half: {kind: number}, debt: {kind: integer}}"
    text = f"format: 1\ntitle: T\nfields: {fields}\ndecks: {{main: {{cards: [{cards}]}}}}{MELDS}"
    (tmp_path / "game.yaml").write_text(text)
    table = cardgen.Table(cardgen.load(tmp_path))
    for meld in table.game.melds.values():
        for _ in range(150):
            hand = pick.sample(table.deck("main").cards, pick.randrange(8))
            found, wanted = table.best_meld(meld.id, hand), best_meld(meld, hand)
            assert (found and found.score) == (wanted and wanted.score)
            if found:
                assert Counter(found.cards) <= Counter(hand)
                assert judge(meld, found.cards)[:2] == (True, found.score)
