"""Values, sums, braces, `--set` and `for_each`, as a designer meets them."""

import json
import shutil

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardgen
from cardgen.parsing.sums import work_out
from tests.support.pdfs import page_texts

GAME = """\
format: 1
title: Race
values: {values}
types: {{coins: {{name: Gold Coins}}, cups: {{}}}}
fields: {{rank: {{kind: integer}}, rare: {{kind: boolean}}}}
decks:
  main:
    cards:
      - {card}
{rest}"""
VALUES = "{goal: 10, keep: 7, half: goal // 2, fast: false, prize: well-made cake}"
CARD_LINE = 9


@pytest.fixture
def game(write):
    def game(card="{name: Ace}", values=VALUES, rest=""):
        return write("race/game.yaml", GAME.format(card=card, values=values, rest=rest)).parent

    return game


def cards(run, *arguments):
    return json.loads(run("list", *arguments, "--json").stdout)


def problems(run, *arguments, status=1):
    found = json.loads(run("check", *arguments, "--json", status=status).stdout)["diagnostics"]
    return [(d["code"], d["line"], f"{d['message']}; {d['hint']}") for d in found]


def test_numbers_and_booleans_take_names_and_sums(game):
    rest = """\
      - {name: Two, count: 2 * 3}
melds: {set: {hand: keep + 1, size: {min: half - 2}, score: {by_size: {half: goal}}}}
tokens: [{name: Bead, count: 2 * (goal - 1) + 1, text: "{{ half }}"}]
print: {booklet: fast}
"""
    loaded = cardgen.load(game("{name: goal, count: keep, rank: -half, rare: fast}", rest=rest))
    first, second = loaded.cards()
    assert (first.name, first.count, first.fields) == ("goal", 7, {"rank": -5, "rare": False})
    meld, [bead] = loaded.melds["set"], loaded.tokens
    assert (second.count, meld.hand, meld.size.min, meld.score.by_size) == (6, 8, 3, {5: 10})
    assert (bead.count, bead.text, loaded.values["prize"]) == (19, "5", "well-made cake")


SUMS = st.recursive(
    st.sampled_from(["1", "12", "goal", "keep"]),
    lambda inner: (
        st.tuples(inner, st.sampled_from([" + ", "-", " * "]), inner).map("".join)
        | inner.map("-({}) // 3".format)
    ),
    max_leaves=6,
)


@given(SUMS)
def test_a_sum_agrees_with_python(text):
    values = {"goal": 10, "keep": -7}
    assert work_out(text, values) == eval(text, dict(values))


@pytest.mark.parametrize(
    ("card", "code", "words"),
    [
        ("{name: A, count: gaol}", "unknown-value", 'did you mean "goal"'),
        ("{name: A, count: 2 * gaol}", "unknown-value", '"gaol", which is not a value'),
        ("{name: A, text: '{{ gaol }}'}", "unknown-value", 'did you mean "goal"'),
        ("{name: A, text: '{{ card.rnk }}'}", "unknown-field", "card.rnk"),
        ("{name: '{{ card.name }}'}", "bad-value", "not plain text"),
        ("{name: A, count: keep * 0.5}", "bad-value", 'but "keep * 0.5" is "3.5"'),
        ("{name: A, count: keep / 2}", "bad-value", "divide with //"),
        ("{name: A, count: keep // (goal - 10)}", "bad-value", "divides by 0"),
        ("{name: A, count: keep - goal}", "bad-value", 'is "-3"'),
        ("{name: A, count: keep goal}", "bad-value", "not a number or a sum"),
        ("{name: A, count: fast + 1}", "bad-value", '"fast", which is "false"'),
        ("{name: A, rare: goal}", "bad-value", "true or false"),
        ("{name: A, rank: 4-2}", "bad-value", 'not "4-2"'),
        ("{name: A, rank: " + "goal * " * 20 + "1}", "past-limit", "15 digits"),
        ("{name: A, rank: " + "(" * 5000 + "goal}", "past-limit", "limit of 200"),
        ("{name: A, for_each: [1, 2]}", "bad-value", "must be a table"),
        ("{name: A, for_each: {rank: {min: 3, max: 1}}}", "bad-value", 'no "rank"'),
        ("{name: A, rank: 1, for_each: {rank: [1, 2]}}", "repeated-key", '"rank"'),
        ("{name: A, for_each: {rnak: [1, 2]}}", "unknown-key", 'did you mean "rank"'),
        ("{name: A, for_each: {rank: {min: 1, max: 99999999999}}}", "past-limit", "50,000"),
        (
            "{name: A, text: " + "x" * 9000 + ", for_each: {rank: {min: 1, max: 9999}}}",
            "past-limit",
            "400,000",
        ),
    ],
    ids=lambda value: value[:40],
)
def test_a_fault_on_a_card_is_one_error_at_its_line(run, game, card, code, words):
    [(found, line, message)] = problems(run, game(card))
    assert (found, line) == (code, CARD_LINE)
    assert words in message


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ("{goal: goal + 1}", "refers to itself: goal → goal"),
        ("{goal: keep, keep: goal, more: goal + 1}", "refers to itself"),
        ("{goal: kep + 1, keep: 7}", 'did you mean "keep"'),
        ("{goal: 1, hand-limit: 7}", "hand_limit"),
        ("{goal: [1, 2]}", "give one value"),
    ],
)
def test_a_faulty_value_is_one_error_however_often_it_is_used(run, game, values, words):
    [(_, line, message)] = problems(run, game("{name: '{{ goal }}', count: goal}", values))
    assert line == 3
    assert words in message


def test_set_replaces_a_value_and_those_that_use_it(run, game):
    folder = game("{name: 'Win {{ prize }} at {{ values.goal }}', count: half, rare: fast}")
    [card] = cards(run, folder, "--set", "goal=keep*2", "--set", "fast=yes", "--set", "prize=3")
    assert (card["name"], card["count"], card["rare"]) == ("Win 3 at 14", 7, True)
    assert cardgen.load(folder, values={"goal": 4, "fast": True}).values["half"] == 2
    assert 'did you mean "goal"' in problems(run, folder, "--set", "gaol=1")[0][2]
    assert "set it to a number" in problems(run, folder, "--set", "goal=many")[0][2]
    assert "goal=12" in run("check", folder, "--set", "goal", status=2).stderr


def test_for_each_makes_every_combination(run, game):
    card = """for_each: {type: [coins, cups], rank: {min: 1, max: half - 3}}
        name: "{{ card.rank }} of {{ card.type }}"
      - for_each: {type: [cups], court: [{rank: goal, title: King}, {rank: 8, title: Knave}]}
        name: "{{ card.title }} ({{ card.rank }}) of {{ card.type }}"
        count: 2"""
    assert [(c["name"], c["types"], c["rank"], c["count"]) for c in cards(run, game(card))] == [
        ("1 of Gold Coins", ["coins"], 1, 1),
        ("2 of Gold Coins", ["coins"], 2, 1),
        ("1 of Cups", ["cups"], 1, 1),
        ("2 of Cups", ["cups"], 2, 1),
        ("King (10) of Cups", ["cups"], 10, 2),
        ("Knave (8) of Cups", ["cups"], 8, 2),
    ]


@pytest.mark.parametrize(
    ("values", "text", "status"), [("{}", "{{ goal }}", 0), (VALUES, "{{ goal * 2 }}", 1)]
)
def test_other_braces_print_as_typed_and_are_pointed_out(run, game, values, text, status):
    folder = game(f"{{name: A, text: '{text}'}}", values)
    assert cards(run, folder)[0]["text"] == text
    [(code, line, _)] = problems(run, folder, "--strict", status=status)
    assert (code, line) == ("unfilled-braces", CARD_LINE)


def test_a_card_list_uses_values(run, write):
    write("g/cards.csv", "Name,Count,Text\nAce,2,First to {{ goal }}\nKing,goal,\nJack,1,\n")
    write("g/game.yaml", "format: 1\ntitle: G\nvalues: {goal: 3}\ndecks: {a: {cards: cards.csv}}")
    assert [(c["count"], c["text"]) for c in cards(run, "g")[:2]] == [(2, "First to 3"), (3, "")]


def test_a_games_own_for_each_field_and_parameters_win(run, write):
    write(
        "game.yaml",
        """
        format: 1
        title: G
        values: {goal: 3}
        fields: {for_each: {kind: text}}
        effects: {e: {params: {game: {kind: text}, goal: {kind: text}}, text: "{{game}}{{goal}}"}}
        decks: {a: {cards: [{name: A, for_each: ally, effects: {e: {game: x, goal: y}}}]}}
        """,
    )
    [card] = cards(run, ".")
    assert (card["for_each"], card["text"]) == ("ally", "xy")


def test_effects_templates_and_rulebooks_see_the_same(run, game, write, here):
    seen = "{{ goal }}/{{ values.width }}/{{ game.melds.set.hand }}/{{ game.decks.main.count }}"
    rest = f"""\
effects: {{say: {{text: "E{seen}"}}}}
melds: {{set: {{hand: 2}}}}
theme: {{template: look.yaml}}
"""
    folder = game("{name: A, count: 3, effects: say}", "{goal: 10, width: 4, count: 9}", rest)
    look = f"{{{{ card.text }}}} T{seen} W{{{{ width | int }}}}"
    write("race/look.yaml", f'format: 1\nfront: {{words: {{text: "{look}", size: 8pt}}}}')
    write("race/rules.md", f"R{seen} C{{{{ count() }}}}")
    run("build", folder, "--set", "goal=11", "--only", "cards", "--only", "rulebook")
    fronts, book = (page_texts(here / f"output/race/{name}.pdf") for name in ("cards", "rulebook"))
    assert "E11/4/2/3 T11/4/2/3 W63" in fronts[0]
    assert "R11/4/2/3 C3" in " ".join(book)


def test_a_changed_value_is_listed_and_its_cards_reprinted(run, game, here):
    folder = game("{name: Goal, text: 'Reach {{ goal }}.'}", rest="      - {name: Other}")
    shutil.copytree(folder, "old")
    diff = run("diff", "old", folder, "--set", "goal=12").stdout
    assert "values, goal: 10 → 12\n  values, half: 5 → 6" in diff
    run("build", folder, "--changed-since", "old", "--set", "goal=12")
    [page] = page_texts(here / "output/race/cards.pdf")
    assert "Reach 12." in page
    assert "Other" not in page


def test_diff_rounds_totals(run, write):
    write("old.csv", "Name,Weight\nA,207.23303167420812\nB,1\n")
    write("new.csv", "Name,Weight\nA,1299.5\nB,0.5\n")
    assert "total weight: 208.23 → 1,300\n" in run("diff", "old.csv", "new.csv").stdout


@pytest.mark.parametrize(
    ("card", "valid"),
    [
        ({"name": "A", "count": "2 * goal - 1", "rare": "fast"}, True),
        ({"for_each": {"name": ["A", "B"], "rank": {"min": 1, "max": "keep"}}}, True),
        ({"name": "A", "count": "gaol"}, False),
        ({"count": 1}, False),
    ],
)
def test_the_json_schema_knows_the_games_values(run, game, card, valid):
    schema = json.loads(run("schema", game()).stdout)
    file = {"format": 1, "title": "T", "values": {"a": 1}, "decks": {"main": {"cards": [card]}}}
    assert jsonschema.Draft7Validator(schema).is_valid(file) == valid


def test_a_value_says_how_to_read_a_list(run, write):
    write("c.csv", "Name\nRope\n")
    write(
        "game.yaml",
        """
        format: 1
        title: T
        values: {headed: false}
        decks: {main: {cards: c.csv, header: headed, columns: {name: A}}}
        """,
    )
    assert [c["name"] for c in json.loads(run("list", ".", "--json").stdout)] == ["Name", "Rope"]


def test_braces_give_a_number_as_it_is_shown_but_count_by_its_value(game):
    card = '{name: Ace, rank: {value: 2, shown: "+2"}, text: "Add {{ card.rank }}.",'
    card += ' count: "{{ card.rank }}", art: "{{ card.rank }}.png"}'
    [ace] = cardgen.load(game(card)).cards()
    assert (ace.text, ace.count, ace.art) == ("Add +2.", 2, "2.png")
