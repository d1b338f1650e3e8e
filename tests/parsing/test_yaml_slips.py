"""One character added to a game file, or left out, gets one error that names it, on its line."""

import random
from collections import Counter

import pytest

from cardgen.loader.load_game import read_game
from tests.support.inline_games import HEAD, faults, game_of, reading_of, said, with_cards
from tests.support.yaml_damage import all_damages, outcome, sizes

pytestmark = pytest.mark.usefixtures("here")
TOKEN = 'tokens:\n  - {name: Star, color: "#c9a227"}\n'


def test_single_damages_of_the_starter_game(run, here):
    run("new", "picnic")
    path = here / "picnic" / "game.yaml"
    text, whole = path.read_text(encoding="utf-8"), sizes(read_game(path).game)
    # Additions far outnumber the rest, so each group is sampled alone.
    additions = [d for d in all_damages(text) if d.added and d.sign != " "]
    others = [d for d in all_damages(text) if not d.added or d.sign == " "]
    sample = random.Random(11).sample
    found = [outcome(path, text, d, whole) for d in sample(additions, 90) + sample(others, 50)]
    counts = Counter(kind for kind, _ in found)
    failing = len(found) - counts["harmless"]
    assert counts["silent loss"] == 0
    assert failing > 60
    assert counts["named"] >= 0.95 * failing
    assert sum(len(errors) == 1 for _, errors in found) >= 0.95 * failing


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        (with_cards('name: A\n        text: "Go.', "name: B") + TOKEN, 7, "never closed"),
        (with_cards('name: A\n        text: "Go.', '{name: B, text: "1"}'), 7, "never closed"),
        (with_cards("name: A\n        type: [a, b] # Two: both\n       count: 2"), 8, "too little"),
        (with_cards("{name: A, count 2}", "name: B"), 6, '"count" has no colon'),
        (with_cards("{name: A, type: [a, b}", "name: B"), 6, "["),
        (with_cards('name: A\n        cou"nt: 2', "name: B"), 7, "quote"),
        ("types:\n  fo]e: {}\n" + with_cards(*["{name: A, type: foe}"] * 2), 4, "bracket"),
        ("// One\n// Two\n" + with_cards("name: A", "name: B"), 3, '"#"'),
    ],
)
def test_a_slip_is_named_once_and_the_rest_is_read(body, line, cause):
    reading = reading_of(body)
    (problem,) = [d for d in reading.diagnostics if d.severity == "error"]
    assert (problem.span.line, cause in said(problem)) == (line, True), said(problem)
    assert sizes(reading.game) == (body.count("name: A") + body.count("name: B"), TOKEN in body)


@pytest.mark.parametrize("indent", [10, 8, 0])
@pytest.mark.parametrize("quote", "\"'")
def test_quoted_text_may_run_over_lines(quote, indent):
    card = f"name: A\n        text: {quote}Choose one.\n{' ' * indent}Then: draw.{quote} # Note"
    assert [card.text for card in game_of(with_cards(card)).cards()] == ["Choose one. Then: draw."]


def test_a_quote_that_an_apostrophe_closes_is_a_warning():
    body = with_cards("name: A\n        text: 'Go.", "name: B\n        text: The players'")
    assert faults(reading_of(body)) == [("yaml-slip", 7)]


def test_an_apostrophe_is_not_blamed_for_another_mistake():
    (problem,) = reading_of(with_cards("{name: King's, cuont: 2}")).diagnostics
    assert problem.hint == 'did you mean "count"?'


@pytest.mark.parametrize("slip", ['"{{ card.name }}}', '"{{ card.nmae }}"}', '"{{ card.name }"}'])
def test_a_slip_in_a_template_is_not_blamed_on_the_rulebook(slip, write, run):
    write("game.yaml", HEAD + with_cards("name: A", before="theme: {template: t.yaml}\n"))
    write("rules.md", '{{ anatomy("A", heading="Its name.") }}\n')
    write("t.yaml", 'front:\n  heading: {text: "{{ card.name }}"}\n')
    run("check")
    write("t.yaml", f"front:\n  heading: {{text: {slip}\n")
    told = run("check", status=1).stderr
    assert (told.count("error["), "t.yaml:2" in told, "rules.md" in told) == (1, True, False)


def test_the_open_quote_sample(shared):
    reading = read_game(shared / "samples" / "games" / "open-quote.yaml")
    assert (faults(reading), sizes(reading.game)) == ([("bad-yaml", 7)], (2, 1))
