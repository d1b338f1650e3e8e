"""Work that is small for each face, script or meld is refused when a game has too much of it."""

import json

import pypdfium2
import pytest

from cardgen.model.game_budget import DRAWING, JINJA, ODDS, OUTLINES
from tests.support.inline_games import HEAD, with_cards

LOOP = "{% for a in range(2000) %}{% if a == card.n %}{{ a }}{% endif %}{% endfor %}"
FIELD = "fields: {n: {kind: integer}}\n"


def numbered(write, cards, before="", element=None, keys=""):
    if element:
        write("t.yaml", f"front: {{a: {{{element}}}, b: {{text: '{{{{ card.name }}}}'}}}}")
        before += "theme: {template: t.yaml}\n"
    listed = [f"{{name: C{n}, n: {n}{keys}}}" for n in range(cards)]
    write("game.yaml", HEAD + with_cards(*listed, before=FIELD + before))


def errors(run, *command):
    found = json.loads(run(*command, "--json", status=1).stdout)["diagnostics"]
    return [(d["code"], d["message"]) for d in found if d["severity"] == "error"]


def refusal(noun, limit):
    message = f"the game as a whole needs too much {noun}, past the limit of {limit:,} steps"
    return [("past-limit", message)]


@pytest.mark.parametrize(
    ("work", "game"),
    [
        (OUTLINES, {"element": "pattern: maze, spacing: 2mm, seed: '{{ card.n }}'"}),
        (DRAWING, {"element": "each: range(200), text: '{{ card.n }}'"}),
        (JINJA, {"element": f"text: '{LOOP}'"}),
        (JINJA, {"before": f"effects: {{e: {{text: '{LOOP}'}}}}\n", "keys": ", effects: [e]"}),
    ],
)
def test_a_few_heavy_cards_pass_and_many_get_one_error(work, game, write, run, monkeypatch):
    monkeypatch.setattr(work, "limit", 20_000)
    numbered(write, 2, **game)
    run("check")
    numbered(write, 20, **game)
    assert errors(run, "check") == refusal(work.noun, 20_000)


def test_ordinary_cards_use_none_of_a_budget(write, run, monkeypatch):
    for work in (DRAWING, OUTLINES, JINJA):
        monkeypatch.setattr(work, "limit", 5_000)  # For what the first face draws for all.
    effect = "effects: {e: {text: 'Draw {{ card.n + 1 }} cards, then discard one of them.'}}\n"
    numbered(write, 200, effect, keys=", effects: [e]")
    run("check")


@pytest.mark.parametrize("command", ["check", "odds"])
def test_many_melds_are_refused_though_their_odds_are_cached(command, write, run, monkeypatch):
    meld = "{hand: 4, size: {min: 2}, run: n, expect: {mean_score: {min: 0}}, score: {by_size: {3: "
    numbered(write, 12, "melds:\n" + "".join(f"  m{n}: {meld}{n}}}}}}}\n" for n in range(12)))
    run(command, ".")
    monkeypatch.setattr(ODDS, "limit", 10_000)
    assert errors(run, command, ".") == refusal(ODDS.noun, 10_000)


def test_a_report_past_the_budget_says_what_it_leaves_out(write, run, monkeypatch):
    numbered(write, 12, "melds: {m: {hand: 4, size: {min: 2}, run: n}}\n")
    monkeypatch.setattr(ODDS, "limit", 10_000)
    run("odds", ".", "--report", "r.pdf")
    text = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument("r.pdf"))
    assert "too many odds to plot" in " ".join(text.split())


def test_running_out_of_memory_is_a_message(write, run, monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr("cardgen.layout.face_builder.place_section", exhausted)
    numbered(write, 1)
    assert errors(run, "check") == [("past-limit", "this computer ran out of memory")]
