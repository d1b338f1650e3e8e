"""The three shipped rulebooks."""

import json
import os
import re
import subprocess
import sys
from itertools import product

import pypdfium2
import pytest

from tests.conftest import ROOT
from tests.support.pdfs import page_texts

CHAPTERS = ["Components", "Set-up", "An example turn", "This edition’s rulings", "Credits"]


def empty_shares(pdf):
    """For each page, the share of its height between its last line and its foot margin."""
    foot = 60
    with pypdfium2.PdfDocument(pdf) as document:
        texts = [page.get_textpage() for page in document]
        bottoms = [[text.get_rect(n)[1] for n in range(text.count_rects())] for text in texts]
        return [
            (min(y for y in ys if y > foot) - foot) / document[0].get_height() for ys in bottoms
        ]


def dice_odds():
    leads = [a + b - c - d for a, b, c, d in product(range(6), repeat=4)]
    return "Chase " + " ".join(f"{sum(n + k > 0 for n in leads) / 1296:.0%}" for k in range(-4, 5))


@pytest.mark.parametrize(
    ("game", "figures"),
    [
        ("princess-bride", ["other 143 cards", "Chase total of 12", "for 11.", dice_odds()]),
        (
            "prince-valiant",
            [
                "76 plain",
                "35 duals",
                "5 or more 69% 88%",
                "take 5 Victory Tokens",
                "2 7 63% 37% 51% 49%",
            ],
        ),
        (
            "labyrinth-quest",
            ["33% 8%", "45% 47%", "leans to the Goblin King", "melds total 34"],
        ),
    ],
)
def test_a_shipped_book_has_its_chapters_its_figures_and_every_card(run, game, figures):
    run("build", game, "--only", "rulebook")
    pages = page_texts(f"output/{game}/rulebook.pdf")
    text = " ".join(pages)
    assert all(text.count(chapter) >= 2 for chapter in CHAPTERS)  # Once in the contents.
    assert [figure for figure in figures if figure not in text] == []
    assert pages[-1].startswith("Summary")
    assert max(empty_shares(f"output/{game}/rulebook.pdf")[1:-2]) < 0.2
    listed = text.split("Card list")[-1]
    cards = json.loads(run("list", game, "--json").stdout)
    assert [c["name"] for c in cards if c["deck"] != "reference" and c["name"] not in listed] == []


@pytest.mark.parametrize("game", ["princess-bride", "prince-valiant", "labyrinth-quest"])
def test_a_shipped_book_is_in_its_own_words(shared, game):
    def runs(path):
        words = re.findall(r"[a-z]+|\d+", path.read_text(encoding="utf-8").lower())
        return {" ".join(words[at : at + 7]) for at in range(len(words) - 6)}

    sources = runs(shared / "games" / f"{game}.txt") | runs(shared / "games/rulings.md")
    assert runs(ROOT / "cards" / game / "rules.md") & sources == set()


def test_another_process_writes_the_same_bytes(run, here):
    options = ["build", "princess-bride", "--only", "rulebook", "-o"]
    run(*options, "first")
    command = [sys.executable, "-m", "cardgen", *options, "second"]
    subprocess.run(
        command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "5"}
    )
    first, second = (here / name / "princess-bride/rulebook.pdf" for name in ("first", "second"))
    assert first.read_bytes() == second.read_bytes()
