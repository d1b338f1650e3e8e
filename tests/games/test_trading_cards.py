"""The example examples/trading-cards is free of problems, and prints what its files say."""

from tests.conftest import ROOT
from tests.support.pdfs import page_texts

EXAMPLE = ROOT / "examples" / "trading-cards"


def test_it_passes_a_strict_check(run):
    result = run("check", EXAMPLE, "--strict")
    assert result.output == "Wildwake: 12 cards in 1 deck, no problems\n"


def test_a_card_has_its_reminder_and_its_number(run, here):
    run("build", EXAMPLE, "--card", "Moonmoth")
    text = page_texts(here / "output/trading-cards/cards.pdf")[0]
    assert "(Only Soaring beasts can block it.)" in text
    assert "12/12 · Wildwake v1.2" in text and "{" not in text
