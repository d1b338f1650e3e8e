"""The terminal, the preview, the report and the rulebook chart a game alike."""

import re

import pytest

from cardgen.loader.load_game import read_game
from cardgen.preview.charts import composition_panels, odds_panels
from cardgen.rules.charts import bin_values
from tests.support.pdfs import page_texts
from tests.support.rulebooks import book_text, save_game

# One card is dealt, and 40 scores are too many for a bar each. Bins of 2 would be 45, so they are
# of 5: the first seven are full, and nine are empty.
SCORES = [*range(1, 39), 40, 90]
BINS = [f"{low}–{low + 4}" for low in range(1, 90, 5)]
COUNTS = [*[5] * 7, 4, *[0] * 9, 1]
CARDS = "".join(f"      - {{name: C{n}, type: t{n}, value: {n}}}\n" for n in SCORES)
GAME = f"""
format: 1
title: River
fields: {{value: {{kind: integer}}}}
decks:
  main:
    cards:
{CARDS}
melds:
  high: {{hand: 1, score: {{sum: value}}}}
"""


def rows(text):
    return re.findall(r"(\d+–\d+)\W+([\d.]+%)", text)


def labelled(axis):
    """Whether an axis names every Nth bin, as many as fit, and no other."""
    labels = re.findall(r"\d+–\d+", axis)
    return labels in (BINS, BINS[::2], BINS[::3], BINS[::4])


def test_all_four_bin_scores_alike(run, here):
    expected = list(zip(BINS, [*["12.5%"] * 7, "10.0%", *["0%"] * 9, "2.5%"], strict=True))
    assert rows(book_text(run, '{{ odds_table("high", by="score") }}', game=GAME)) == expected
    assert rows(run("odds", "river", "--report", "report.pdf").stdout) == expected

    (panel,) = odds_panels(read_game(here / "river/game.yaml").game, None)
    (chart,) = [chart for chart in panel.charts if chart.title == "Best score"]
    assert [(column.label, column.text) for column in chart.figures] == expected

    report = " ".join(page_texts(here / "report.pdf"))
    plot = report[report.index("Best score") : report.index("Mean score by hand size")]
    assert labelled(plot)


def test_the_preview_and_the_report_chart_a_deck_alike(run, here):
    save_game(None, GAME)
    (panel,) = composition_panels(read_game(here / "river/game.yaml").game, None)
    _, types, values = ([(f.label, f.value) for f in chart.figures] for chart in panel.charts)
    assert (len(types), types[-1]) == (16, ("25 others", 25))
    assert values == list(zip(BINS, COUNTS, strict=True))

    run("odds", "river", "--report", "report.pdf")
    report = " ".join(page_texts(here / "report.pdf"))
    deck = report[report.index("Types") : report.index("Best score")]
    assert " ".join(f"{label} {count}" for label, count in types) in deck
    assert labelled(deck)


@pytest.mark.parametrize(
    ("values", "labels"),
    [
        ([1, 2, 5], ["1", "2", "3", "4", "5"]),
        ([100, 300], ["100", "200", "300"]),
        ([0.1, 0.3], ["0.1", "0.2", "0.3"]),
        ([0], ["0"]),
        ([1, 25], [str(n) for n in range(1, 26)]),
        ([0, 25], ["0", "25"]),
        ([0, 1, 25], ["0", *(f"{n}–{n + 1}" for n in range(1, 24, 2)), "25"]),
        ([-27, 2], [f"{n} to {n + 1}" for n in range(-27, 2, 2)]),
    ],
)
def test_an_axis_has_even_steps_where_a_table_lists_what_occurs(values, labels):
    shares = dict.fromkeys(values, 1)
    axis = bin_values([shares], gaps=True)
    assert list(axis) == labels
    assert sum(count for (count,) in axis.values()) == len(values)
    assert list(bin_values([shares])) == [str(value) for value in values]
