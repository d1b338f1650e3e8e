"""The book's own page size, its bleed, its cover, and a playing card's corner."""

import pypdfium2
import pytest

from tests.support.pdfs import page_texts
from tests.support.rulebooks import GAME, build_book, page_words, save_game

MM = 72 / 25.4
SQUARE = GAME + "rulebook: {size: 140x140mm}\n"


def boxes(pdf):
    """The first page's media box and trim box, in millimetres."""
    page = pypdfium2.PdfDocument(pdf.read_bytes())[0]
    return [[round(at / MM) for at in box] for box in (page.get_mediabox(), page.get_trimbox())]


@pytest.mark.parametrize(
    ("game", "options", "media", "trim"),
    [
        (SQUARE, "--paper a4", [0, 0, 140, 140], [0, 0, 140, 140]),
        (SQUARE, "--booklet --bleed 3mm", [0, 0, 286, 146], [3, 3, 283, 143]),
        (GAME, "--paper a4 --bleed 3mm", [0, 0, 216, 303], [3, 3, 213, 300]),
        (GAME + "print: {bleed: 3mm}\n", "--paper a4", [0, 0, 210, 297], [0, 0, 210, 297]),
    ],
)
def test_the_pages_size_and_trim(run, game, options, media, trim):
    assert boxes(build_book(run, "Rules.", *options.split(), game=game)) == [media, trim]


def test_the_cover_fills_its_bleed_and_shows_the_games_facts(run):
    facts = "players: 2-4\ntime: 20 min\nages: 10+\nversion: 0.4\nprint: {bleed: 3mm}\n"
    pdf = build_book(run, "Rules.", game=SQUARE + facts)
    assert "2–4 players · 20 min · ages 10+ · version 0.4" in page_texts(pdf)[0]
    cover = pypdfium2.PdfDocument(pdf.read_bytes())[0].render().to_pil().convert("L")
    assert max(cover.getpixel((at, at)) for at in (1, cover.width - 2)) < 150


def test_bleed_for_the_cards_says_that_the_book_has_none(run):
    save_game("Rules.")
    assert "the rulebook has no bleed" in run("build", "river", "--bleed", "3mm").output


def test_anatomy_points_at_a_playing_cards_index(run):
    rules = '{{ anatomy("Pilot", corner="Index") }}'
    *_, words = page_words(build_book(run, rules, game=GAME + "theme: {template: playing-card}"))[1]
    index = min((w for w in words if w["text"] == "5"), key=lambda w: w["top"])
    number = min((w for w in words if w["text"] == "1"), key=lambda w: w["x0"])
    assert 0 < index["x0"] - number["x1"] < 30
    assert index["top"] < (number["top"] + number["bottom"]) / 2 < index["bottom"]
