"""The terminal, the preview, the report and the rulebook chart a game alike."""

import re

from cardgen.loader.load_game import read_game
from cardgen.preview.charts import composition_panels, odds_panels
from tests.support.pdfs import page_texts
from tests.support.rulebooks import book_text, save_game

# One card is dealt, so each of 20 scores has a chance of 5%. They make 10 bins of 2.
SCORES = [*range(1, 19), 40, 90]
BINS = [f"{low} to {high}" for low, high in zip(SCORES[::2], SCORES[1::2], strict=True)]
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
    return re.findall(r"(\d+ to \d+)\W+([\d.]+%)", text)


def labelled(axis):
    """Whether an axis names every Nth bin, as many as fit, and no other."""
    labels = re.findall(r"\d+ to \d+", axis)
    return labels in (BINS, BINS[::2], BINS[::3])


def test_all_four_bin_scores_alike(run, here):
    expected = [(label, "10.0%") for label in BINS]
    assert rows(book_text(run, '{{ odds_table("high", by="score") }}', game=GAME)) == expected
    assert rows(run("odds", "river", "--report", "report.pdf").stdout) == expected

    (panel,) = odds_panels(read_game(here / "river/game.yaml").game, None)
    (chart,) = [chart for chart in panel.charts if chart.title == "Best score"]
    assert [(column.label, column.text) for column in chart.figures] == expected

    report = " ".join(page_texts(here / "report.pdf"))
    plot = report[report.index("Best score") : report.index("Mean score by hand size")]
    assert labelled(plot)
    assert plot.count("10%") == len(BINS) + 1  # One more is on the axis.


def test_the_preview_and_the_report_chart_a_deck_alike(run, here):
    save_game(None, GAME)
    (panel,) = composition_panels(read_game(here / "river/game.yaml").game, None)
    _, types, values = ([(f.label, f.value) for f in chart.figures] for chart in panel.charts)
    assert (len(types), types[-1]) == (16, ("5 others", 5))
    assert values == [(label, 2) for label in BINS]

    run("odds", "river", "--report", "report.pdf")
    report = " ".join(page_texts(here / "report.pdf"))
    deck = report[report.index("Types") : report.index("Best score")]
    assert " ".join(f"{label} {count}" for label, count in types) in deck
    assert labelled(deck)
