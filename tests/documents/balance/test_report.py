"""The balance report, read back from its PDF."""

from dataclasses import replace
from io import BytesIO
from math import comb

import pdfplumber
import pytest

from cardgen.documents.balance.report import balance_report
from cardgen.loader.load_game import read_game
from cardgen.model.card import CardType, Field
from cardgen.model.meld import Contest
from cardgen.rules.odds.game_odds import game_odds
from cardgen.rules.odds.sensitivity import by_hand, chance_of, removals
from tests.support.brute_force_melds import TYPES, random_game
from tests.support.pdfs import game as game_file
from tests.support.pdfs import page_texts

ACES = """
format: 1
title: Aces & <Kings>
decks:
  main:
    cards:
      - {name: Ace, type: high, count: 2}
      - {name: King, type: high}
      - {name: Two, type: low, count: 7}
melds:
  court: {hand: 3, where: {type: high}, expect: {chance: {min: 90%}}}
"""


def text_of(pdf):
    return " ".join(page_texts(pdf))


def chance(duds, deck, hand):
    return 1 - comb(duds, hand) / comb(deck, hand)


def test_what_moves_a_chance(write):
    game = read_game(write("game.yaml", ACES)).game
    measure = chance_of((game.melds["court"], 3))
    curve = {hand: found.value for hand, found in by_hand(game, measure).items()}
    assert curve == pytest.approx({hand: chance(7, 10, hand) for hand in range(1, 9)})
    found = [([card.name for card in r.cards], r.change) for r in removals(game, measure)]
    assert found == [
        (["Ace", "King"], pytest.approx(chance(7, 9, 3) - chance(7, 10, 3))),
        (["Two"], pytest.approx(chance(6, 9, 3) - chance(7, 10, 3))),
    ]


def test_a_small_game(run, write, here):
    write("game.yaml", ACES)
    run("odds", "game.yaml", "--report", "one.pdf")
    run("odds", "game.yaml", "--report", "reports/two.pdf", "--json")
    pdf = (here / "one.pdf").read_bytes()
    assert pdf == (here / "reports" / "two.pdf").read_bytes()
    for words in ("Aces & <Kings>", "70.8% at least 90% broken", "Ace or King −12.50", "Two +5.36"):
        assert words in text_of(pdf)


def test_hands_with_no_meld_are_left_out_of_a_plot_that_has_scores_of_0(run, write, here):
    fields = "fields: {v: {kind: integer}}\ndecks:"
    game = ACES.replace("decks:", fields).replace("high, count", "high, v: 1, count")
    write("game.yaml", game.replace("expect: {chance: {min: 90%}}", "score: {sum: v}"))
    run("odds", "game.yaml", "--report", "balance.pdf")
    text = text_of((here / "balance.pdf").read_bytes())
    plot = text[text.index("Best score") : text.index("Largest meld")]
    king_alone = comb(7, 2) / comb(10, 3)
    assert "29.2% are dealt no meld" in plot
    assert f"{king_alone:.0%}" in plot


def test_a_contest(run, here):
    run("odds", "labyrinth-quest", "--report", "balance.pdf")
    text = text_of((here / "balance.pdf").read_bytes())
    for words in ("total 210", "Means of 26.47 against 27.95", "Sarah 36.8%", "is simulated"):
        assert words in text


@pytest.mark.parametrize("seed", range(4))
def test_any_meld_stays_on_the_page(seed):
    game, meld = random_game(seed)
    game = replace(
        game,
        title="A title that is much too long for its place " * 4,
        types={kind: CardType(kind, kind * 60, "#ffffff", "no-such-icon") for kind in TYPES},
        fields={"worth": Field("worth", "Worth", "number"), "suit": Field("suit", "Suit", "text")},
        contests={"duel": Contest("duel", "Duel", (meld.id, meld.id))},
    )
    with pdfplumber.open(BytesIO(balance_report(game, game_odds(game, 3)))) as pdf:
        for page in pdf.pages:
            for mark in (*page.chars, *page.rects, *page.curves):
                assert 30 < mark["x0"] <= mark["x1"] < page.width - 30
                assert 20 < mark["top"] <= mark["bottom"] < page.height - 20


def test_a_report_that_cannot_be_written(run, write):
    write("game.yaml", ACES)
    assert (
        "cannot-write" in run("odds", "game.yaml", "--report", "game.yaml/a.pdf", status=1).stderr
    )
    assert ".pdf" in run("odds", "game.yaml", "--report", "game.yaml", status=2).stderr


@pytest.mark.parametrize(("name", "code"), [("ሀሁ", "missing-glyph"), ("বাংলা", "unsupported-script")])
@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("court: {", "court: {name: %s, ", 10),  # In a heading.
        ("name: King", "name: %s", 7),  # Only in a plot.
        ("Aces & <Kings>", "%s", 2),
    ],
)
def test_a_name_that_cannot_be_printed_is_refused(run, write, here, name, code, old, new, line):
    write("game.yaml", ACES.replace(old, new % name))
    said = run("odds", "game.yaml", "--report", "balance.pdf", status=1).stderr
    assert code in said
    assert f"game.yaml:{line}:" in said
    assert not (here / "balance.pdf").exists()


def test_bars_follow_their_figures(run, write, here):
    cards = [
        f"{{name: C{cost}, type: t{cost}, cost: {cost}, count: {count}}}"
        for cost, count in enumerate((2, 7, 4))
    ]
    types = ", ".join(f"t{n}: {{color: '#0000ff'}}" for n in range(3))
    top = f"fields: {{cost: {{kind: integer}}}}\ntypes: {{{types}}}"
    write("game.yaml", game_file(cards, top=top, deck="color: '#ff0000'"))
    run("odds", "game.yaml", "--report", "balance.pdf")
    with pdfplumber.open(here / "balance.pdf") as pdf:
        page = pdf.pages[0]
        shapes, words = [*page.rects, *page.curves], page.extract_words()
    flat, upright = (
        [s for s in shapes if s["fill"] and s["non_stroking_color"] == color]
        for color in ((0, 0, 1), (1, 0, 0))
    )
    flat.sort(key=lambda bar: bar["top"])
    assert [bar["x0"] for bar in flat] == pytest.approx([flat[0]["x0"]] * 3, abs=0.02)
    assert [2 * bar["width"] / flat[0]["width"] for bar in flat] == pytest.approx([2, 7, 4], 0.01)
    upright.sort(key=lambda bar: bar["x0"])
    foot, unit = upright[0]["bottom"], upright[0]["height"] / 2
    assert [bar["bottom"] for bar in upright] == pytest.approx([foot] * 3, abs=0.02)
    assert [bar["height"] / unit for bar in upright] == pytest.approx([2, 7, 4], 0.01)
    scale = [
        w for w in words if page.width / 2 < w["x0"] < upright[0]["x0"] and w["text"].isdigit()
    ]
    assert len(scale) > 2
    for tick in scale:
        middle = (tick["top"] + tick["bottom"]) / 2
        assert middle == pytest.approx(foot - unit * int(tick["text"]), abs=3)


def test_a_long_summary_runs_on_under_its_head_with_broken_guards_in_red(run, write, here):
    meld = ACES[ACES.index("  court") :]
    write("game.yaml", ACES + "".join(meld.replace("court", f"m{n}") for n in range(19)))
    run("odds", "game.yaml", "--report", "balance.pdf")
    pages = page_texts(here / "balance.pdf")
    assert [page.count("Meld or contest") for page in pages[:3]] == [1, 1, 0]
    assert sum(page.count("broken") for page in pages) == 20
    assert sum(page.count("Cards that matter most") for page in pages) == 20
    with pdfplumber.open(here / "balance.pdf") as pdf:
        red, green, _ = pdf.pages[0].search("broken")[0]["chars"][0]["non_stroking_color"]
    assert red > 3 * green
