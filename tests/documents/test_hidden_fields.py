"""A field that is kept off the cards is kept out of the rulebook and the web page too."""

from pathlib import Path

import pytest

from tests.support.pdfs import page_texts

LIST = "Name,Text,Tribe,Notes\nOwl,Draw a card.,Woods,Too strong?\n"
GAME = "format: 1\ntitle: T\ndecks: {main: {cards: cards.csv}}\n"
HIDDEN = "fields: {notes: {kind: text, show: none}}"


@pytest.mark.parametrize(
    ("keys", "rules", "in_book", "on_page"),
    [
        ("theme: {template: mine.yaml}", "card_list()", False, False),
        (HIDDEN, "card_list()", False, False),
        (HIDDEN, 'card_list(fields=["tribe", "notes"])', True, True),
        ("", "card_list()", True, True),  # The template `default` prints every field.
    ],
)
def test_notes_reach_players_only_where_they_are_printed_or_asked_for(
    write, run, keys, rules, in_book, on_page
):
    write("g/cards.csv", LIST)
    write("g/mine.yaml", "format: 1\nextends: auto\n")
    write("g/game.yaml", GAME + keys)
    write("g/rules.md", "{{ " + rules + " }}")
    run("build", "g", "--only", "rulebook")
    run("export", "g", "--to", "web")
    book = " ".join(page_texts("output/g/rulebook.pdf"))
    page = Path("output/g/web/index.html").read_text(encoding="utf-8")
    assert "Woods" in book and "Woods" in page
    assert ("strong" in book, "Too strong" in page) == (in_book, on_page)
