"""A rulebook in a script that runs right to left, and what it says of its fonts."""

import pdfplumber

from tests.support.pdfs import page_texts
from tests.support.rulebooks import GAME, build_book, save_game


def test_a_hebrew_list_has_its_numbers_at_the_right_and_emoji_are_credited(run):
    book = build_book(run, "# Setup\n\n7. שלום\n\nRoll 🎲.")
    with pdfplumber.open(book) as pdf:
        places = {char["text"]: char for char in reversed(pdf.pages[1].chars)}
    assert 0 < places["7"]["x0"] - places["ש"]["x1"] < 20
    assert places["ם"]["x0"] > places["R"]["x0"] + 100
    assert "from Twemoji" in " ".join(page_texts(book))


def test_a_style_that_only_the_book_uses_gets_its_note(run):
    save_game("Play *now*.", GAME + "\ntheme: {fonts: {body: cinzel}}")
    assert "Cinzel has no italic" in run("check", "river").output
