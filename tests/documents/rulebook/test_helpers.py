"""What a rules file's helpers compute, and that the game's values stay text."""

import json
import re
from itertools import combinations

import pytest

from tests.support.rulebooks import GAME, book_text, save_game


def test_counts_and_sums_follow_the_cards(run):
    rules = """
        Counts {{ count() }} {{ count(type="crew") }} {{ count(value={"min": 2}, rare=false) }}
        {{ count(where={"port": "north"}) }} {{ total("value") }} {{ total("value", type="crew") }}.
        {{ cards(type="cargo") | listed }}; {{ card("Pilot").type }}; {{ token("Coin").count }}.
    """
    assert "Counts 10 4 6 6 20 8. Salt and Pilot; Crew or Cargo; 20." in book_text(run, rules)
    edited = GAME.replace("count: 3", "count: 5")
    assert "Counts 12 6 6 6 22 10." in book_text(run, rules, game=edited)


@pytest.mark.parametrize(
    "name", ["<b>R&D *x*", "# 1 | {{ 2 }}", "- [a](b) `c` &amp; \\", ":two-coins: **y**", "1. _z_"]
)
def test_a_name_prints_as_typed_everywhere(run, name):
    places = [
        "# A {{ c.name }} B",
        "{{ c.name }} C",
        "D **{{ c }}** E",
        "| F {{ c.name }} G | x |\n|---|---|\n| H {{ c.name }} I | y |",
        "- J {{ c.name }} K",
        "> L `{{ c.name }}` M",
        '{{ show("Salt", caption="N " ~ c.name ~ " O") }}',
        "{% macro m() %}**P** {{ c.name }} Q{% endmacro %}{{ m() }}",
        "{{ card_list(rare=true) }}",
    ]
    rules = "{% set c = cards(rare=true)[0] %}\n" + "\n\n".join(places)
    text = book_text(run, rules, game=GAME.replace("name: Pilot", f"name: {json.dumps(name)}"))
    for before, after in ["AB", "BC", "DE", "FG", "HI", "JK", "LM", "NO", "PQ"]:
        assert f"{before} {name} {after}" in text
    assert f"{name} (Crew or Cargo, Rare)" in text
    assert "**P**" not in text


def test_a_cards_text_keeps_its_markup(run):
    assert "It says: Draw 1 card." in book_text(run, 'It says: {{ card("Cook").text }}')


def test_a_macro_can_work_out_a_number(run):
    rules = "{% macro twice(n) %}{{ 2 * n }}{% endmacro %}Sum {{ twice(count()) | int + 1 }}."
    assert "Sum 21." in book_text(run, rules)


def test_an_example_shows_its_cards_and_its_score(run):
    rules = """
        {% set best = example("convoy", hand=["Salt", "Pilot", "Salt", "Salt"]) %}
        {% set laid = ["Salt", "Salt", "Cook"] %}
        {% set small = example("convoy", laid, laid + ["Cook"]) %}
        {{ best }}{{ small }}

        Best {{ best.score }} with Pilot as {{ best.cards[1].fills }}.
        Small {{ small.score }}, keeping {{ small.rest }}.
    """
    text = book_text(run, rules)
    assert "Convoy: 10 for 4 cards + 2 + 5 + 2 + 2 = 21" in text
    assert "Best 21 with Pilot as Crew. Small 5, keeping Cook." in text
    assert "Convoy: 2 + 2 + 1 = 5" in text
    assert text.count("Salt") == 5


def test_odds_match_a_count_of_every_hand(run):
    hands = list(combinations("SSSSSSPCCC", 4))
    # Three cards, one of them crew and no more than two, are there unless the hand is all salt.
    share = sum(set(hand) != {"S"} for hand in hands) / len(hands)
    text = book_text(run, 'Odds {{ odds("convoy").at_least[3] | percent(3) }}.')
    assert f"Odds {share:.3%}." in text


def test_only_a_build_works_out_odds(run, monkeypatch):
    rules = """
        {% for redraw in [false, true, 1, {"convoy": 0}] %}
        Mean {{ odds("convoy", redraw=redraw).mean_score }}
        {% endfor %}
        {{ odds_table("convoy", by="score", redraw=true) }}
    """
    save_game(rules)
    with monkeypatch.context() as patch:
        patch.delattr("cardgen.rules.odds.game_odds.score_distribution")
        run("check", "river", "--strict")
    text = book_text(run, rules)
    dealt, two, one, none = map(float, re.findall(r"Mean ([\d.]+)", text))
    assert dealt == none < min(one, two)
    assert one != two
    assert "Best score About" in text


def test_a_game_without_rules_gets_a_book_only_when_asked(run, here):
    save_game(None)
    run("build", "river")
    assert not (here / "output/river/rulebook.pdf").exists()
    text = book_text(run, None)
    for part in [
        "Coin 20 tokens",
        "Cargo 7 Goods to ship.",
        "1 to 3 Cargo and 1 to 2 Crew",  # Three cards, and at most two of them Crew.
        "It scores 10 for 4 cards, plus its cards’ total Value.",
        "The first to win 3 hands",
        "Salt ×6 (North) 2",
        "Cook ×3: Draw 1 card. 1",
    ]:
        assert part in text


@pytest.mark.parametrize("rules", ["Play.", "{{ credits() }}"])
def test_credit_goes_to_the_authors_of_the_icons_in_use(run, rules):
    from cardgen.files.shipped import ICONS

    drawn = json.loads((ICONS / "authors.json").read_bytes())
    text = book_text(run, rules)
    assert "Game design: A Designer Free to print." in text
    assert "Source Sans 3" in text
    assert next(author for author in drawn if "salt-shaker" in drawn[author]) in text
    absent = next(author for author in drawn if author not in text)
    assert absent in book_text(run, f"{rules}\n\n:{drawn[absent][0]}:")


def test_a_claim_about_odds_is_checked_against_the_true_ones(run):
    save_game("""
        {% set chances = odds("convoy") %}
        {{ require(chances.probability < 1, "it is certain") }} {{ chances.score[0] | percent }}
    """)
    assert "no problems" in run("check", "river").stdout
