"""A mistake in a rules file is a diagnostic at its line, and never a traceback."""

import json
import random

import pytest
from PIL import Image

from tests.support.rulebooks import GAME, book_text, build_book, save_game


def faults(run, rules, game=GAME):
    save_game(rules, game)
    found = json.loads(run("check", "river", "--json", status=1).stdout)["diagnostics"]
    assert all(d["file"].endswith("rules.md") for d in found), found
    return found


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ('{{ card("Plot").value + 1 }}', "unknown-card", 'did you mean "Pilot"?'),
        ('{{ show("Salt", "Cok") }}', "unknown-card", 'did you mean "Cook"?'),
        ('{{ count(type="crow") }}', "unknown-type", 'did you mean "crew"?'),
        ("{{ count(valu=2) }}", "unknown-field", 'did you mean "value"?'),
        ('{{ count(value="2") }}', "bad-value", "holds numbers"),
        ('{{ count(port="nort") }}', "bad-value", 'did you mean "north"?'),
        ('{{ total("port") }}', "bad-value", "holds no numbers"),
        ('{{ anatomy("Salt", titel="x") }}', "unknown-key", 'did you mean "title"?'),
        ('{{ show("Salt", captoin="x") }}', "unknown-key", 'did you mean "caption"?'),
        ('{{ show("Salt", labels=["a", "b"]) }}', "bad-value", "1 picture and 2 labels"),
        ("{{ card() }}", "template-error", "card(name, deck)"),
        ('{{ example("convoy", ["Salt", "Salt", "Salt"]) }}', "bad-example", "not a legal"),
        ('{{ example("convoy", ["Pilot", "Pilot", "Salt"]) }}', "bad-example", "the deck has 1"),
        ('{{ example("convoy", ["Cook"], hand=["Salt"]) }}', "bad-example", "its hand lacks"),
        ('{{ example("convoy", hand=["Salt"] * 5) }}', "bad-example", "hand is 4"),
        ('{{ require(count() > 10, "too few cards") }}', "bad-example", "too few cards"),
        ('{{ odds("convoy", hand=11).probability }}', "bad-value", "has 10 cards"),
        ('{{ odds("race", redraw={"convy": 1}).win }}', "bad-value", 'did you mean "convoy"?'),
        ("{{ cout() }}", "template-error", 'did you mean "count"?'),
        ("{{ card(“Salt”) }}", "template-error", "curly quotes"),
        ('{{ legend("main") }}', "template-error", "legend(heading=…, key=…)"),
        ('{{ example("convoy", "Salt", "Cook") }}', "bad-value", "square brackets"),
        ('{{ odds("convoy").probabilty }}', "template-error", 'did you mean "probability"?'),
        ('{{ require(odds("convoy").probability == 1, "not sure") }}', "bad-example", "not sure"),
        ('{{ see("Ruls") }}', "broken-link", 'did you mean "Rules"?'),
        ("{% if %}", "template-error", ""),
        ("# Cards {{ legend() }}", "bad-value", "can't stand in a heading"),
        ("- {{ page_break() }}", "bad-value", "can't stand in a list"),
        ('{{ "See " ~ legend() }}', "template-error", "print it by itself"),
        ("Pay :two-coin:.", "unknown-icon", 'did you mean "two-coins"?'),
        ("Draw ሀ.", "missing-glyph", "U+1200"),
        ('{{ "\\u1200" }}', "missing-glyph", "U+1200"),
        ("বাংলা", "unsupported-script", "Bengali"),
        ("![map](map.png)", "missing-file", "map.png"),
        ("![map](../map.png)", "outside-folder", "map.png"),
        ("![map](game.yaml)", "bad-picture", "game.yaml"),
        (">" * 60 + " deep", "past-limit", "nest"),
        ("|a" * 17 + "|\n" + "|-" * 17 + "|", "past-limit", "17 columns"),
        ("{% for n in range(9999) %}{{ components() }}{% endfor %}", "past-limit", "too much"),
    ],
)
def test_a_mistake_is_reported_at_its_line(run, line, code, words):
    (found,) = faults(run, f"# Rules\n\n{line}\n\nMore.\n")
    assert (found["code"], found["line"]) == (code, 3)
    assert words in f"{found['message']} {found['hint']}"


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("#Set-up", "a heading"),
        ("| a | b |\n| 1 | 2 |", "a table"),
        ("Draw. <!-- or two?", "a comment"),
        ("<video>Play</video>", "HTML"),
        ("Win.[^1]", "a footnote"),
        ("$$ 2^n $$", "a formula"),
        ("Deal { count() } cards.", "a helper"),
    ],
)
def test_markup_that_would_print_as_typed_is_a_warning(run, line, meant):
    save_game(f"# Rules\n\n{line}\n\n#1 is fine, and so is `<br />`.\n")
    (found,) = json.loads(run("check", "river", "--json").stdout)["diagnostics"]
    assert (found["code"], found["line"]) == ("printed-as-typed", 3)
    assert meant in found["message"]


def test_all_mistakes_come_in_one_run(run):
    rules = """
        {% set lost = card("Pilott") %}
        {{ lost.name }} {{ lost.value * 2 }} {{ show(lost) }} {{ lost.effects[0].text | upper }}
        {{ example("convoy", ["Salt"]) }}

        | a | b |
        |---|---|
        | kept | kept | lost |

        :no-such-icon-at-all:
    """
    found = [(d["line"], d["code"]) for d in faults(run, rules)]
    assert found == [(1, "unknown-card"), (3, "bad-example"), (7, "bad-value"), (9, "unknown-icon")]


def test_an_edit_that_breaks_an_example_keeps_the_earlier_book(run):
    rules = '{{ example("convoy", ["Salt", "Salt", "Pilot"]) }}'
    book = build_book(run, rules)
    before = book.read_bytes()
    save_game(rules, GAME.replace("[crew, cargo]", "cargo"))
    assert "bad-example" in run("build", "river", status=1).stderr
    assert book.read_bytes() == before


def test_a_draft_prints_an_unknown_icon_as_typed(run):
    assert "Pay :two-coin: now" in book_text(run, "Pay :two-coin: now ሀ.", "--draft")


def test_paper_too_small_for_a_book_is_refused(run):
    save_game("Play.")
    options = ["--only", "rulebook", "--paper", "100x150mm", "--booklet"]
    assert "75 × 100 mm" in run("build", "river", *options, status=1).stderr


EVERYTHING = """\
# River Traders
## Parts *of* it
{{ components() }}
{{ legend(deck="main") }}
{% set e = example("convoy", ["Salt", "Cook", "Pilot"], hand=["Salt", "Cook", "Pilot", "Salt"]) %}
> **Tip** {{ e.score }} :two-coins: [site](https://example.org)
> 1. {{ e }}
>    - `x` ![A map](map.png)

| a | b |
|:-:|--:|
| {{ card("Cook").text }} | {{ odds("race", hand=3).win | percent }} |

---
{{ anatomy("Cook", title="Name", text="Text") }} {{ page_break() }}
## More
{{ show("Salt", token("Coin"), labels=["a", "b"], back=true) }}
{{ odds_table("convoy", by="score") }}
```
code
```
{{ card_list(fields=["value"], words={"north": "N"}) }} {{ credits() }} {{ summary() }}
## Summary
{% for c in cards(value={"min": 1}) %}- {{ c }} {{ meld_rules("convoy") }}
{% endfor %}
"""
SPLINTERS = [
    *"#>-|*`[](){}\"':,.=0\n\t\0\u00a0\u200b\ufdd0\ufdd1\ufdd2",
    *["\n\n", "\n# ", "\n- ", "\n> ", "\n|\n|-|\n", "\n#\n", "none", "[]", "{}", "-1", "1e999"],
    *["\ufdd13\ufdd2", "W" * 400, "{{ summary() }}", "{{ legend() }}", "&#0;", "999999999. "],
]


def test_no_mutation_gives_a_traceback(run, here):
    save_game(EVERYTHING)
    Image.new("RGB", (900, 300), "teal").save(here / "river/map.png")
    run("check", "river")
    chance = random.Random(7)
    statuses = []
    for _ in range(40):
        text = EVERYTHING
        for _ in range(chance.randint(1, 2)):
            at, other = chance.randrange(len(text)), chance.randrange(len(text))
            new = chance.choice([chance.choice(SPLINTERS), "", text[other : other + 12]])
            text = text[:at] + new + text[at + chance.choice([0, 0, 1, 6]) :]
        save_game(text)
        options = chance.choice([[], ["--booklet"], ["--paper", "90x120mm"], ["--draft"]])
        result = run("build", "river", "--only", "rulebook", *options, status=None)
        assert result.exit_code == 0 or "error[" in result.stderr, text
        statuses.append(result.exit_code)
    assert statuses.count(0) > 10
    assert statuses.count(1) > 10
