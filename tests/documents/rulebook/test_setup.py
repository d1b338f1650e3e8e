"""The set-up picture and the glossary."""

import pytest

from tests.support.pdfs import page_texts
from tests.support.rulebooks import GAME, book_text, build_book, page_words, save_game


def test_a_plain_setup_shows_the_games_decks_hands_and_tokens(run):
    text = book_text(run, "{{ setup() }}", game=GAME + "players: 3-5\n")
    assert all(note in text for note in ("Main · 10 cards", "Hand · 4 cards", "Coin · 20 tokens"))
    assert "Player 3" in text
    assert "Player 4" not in text


def test_each_number_stands_by_its_part_and_again_by_its_note(run):
    rules = """{{ setup({"card": "Pilot", "at": "North", "note": "Alpha"}, {"discard": "main"},
        {"card": ["Cook", "Salt"], "at": "each", "note": "Beta"}, players=["South", "North"]) }}"""
    *_, words = page_words(build_book(run, rules))[1]
    top = {word["text"]: word["top"] for word in words}
    assert top["North"] < top["Pilot"] == pytest.approx(top["Salt"], abs=3)
    assert top["Salt"] < top["Cook"] < top["South"] < top["Alpha"]
    numbers = [
        w for w in words if w["height"] > 8 and w["text"] in "12" and w["top"] < top["South"]
    ]
    assert [w["text"] for w in numbers] == ["1", "2"]
    assert [w["top"] for w in numbers] == pytest.approx([top["Pilot"], top["Cook"]], abs=15)


@pytest.mark.parametrize(
    ("call", "says"),
    [
        ('setup({"deck": "mian"})', 'did you mean "main"'),
        ('setup({"deck": "main", "nte": "x"})', 'did you mean "note"'),
        ('setup({"deck": "main", "token": "Coin"})', "shows one of"),
        ('setup("main")', "shows one of"),
        ('setup({"hand": 0})', "1 or more"),
        ('setup({"token": "Coin", "at": "Bob"})', '"Bob"'),
        ("setup(players=9)", "1 to 8 players"),
        ("glossary()", "no keywords"),
    ],
)
def test_a_fault_is_an_error_at_its_line(run, call, says):
    save_game("Rules.\n\n{{ " + call + " }}")
    output = run("check", "river", status=1).output
    assert says in output
    assert "rules.md:3" in output


def test_the_glossary_is_alphabetical_and_leaves_out_bare_keywords(run):
    game = GAME + "keywords: {Zeal: Go **on**., Élan: Go first., Bare: , anchor: Stay.}\n"
    text = book_text(run, "{{ glossary() }}", game=game)
    assert "Anchor Stay. Élan Go first. Zeal Go on." in text
    assert "Bare" not in text


@pytest.mark.parametrize("lines_before", [4, 9])
def test_the_notes_are_on_the_page_of_their_picture(run, lines_before):
    parts = ", ".join(f'{{"hand": 1, "note": "Step{n}"}}' for n in range(6))
    rules = "Words.\n\n" * lines_before + "{{ setup(" + parts + ', players=["South", "North"]) }}'
    game = GAME + "rulebook: {file: rules.md, size: 140x140mm}\n"
    (page,) = (text for text in page_texts(build_book(run, rules, game=game)) if "South" in text)
    assert all(f"Step{n}" in page for n in range(6))


BOARD = GAME + "boards: [{name: Wharf, size: 200x100mm, text: Moor here}]\nbox: true\n"


@pytest.mark.parametrize(
    "call",
    [
        "setup()",
        'setup({"board": "Wharf"})',
        "show(boards)",
        'show("Wharf", "Coin", "Tuck box", "Salt")',
    ],
)
def test_a_board_is_pictured_by_its_name(run, call):
    assert "Moor here" in book_text(run, "{{ " + call + " }}", game=BOARD)


def test_a_field_named_in_an_anatomy_gets_the_cards_elements_as_a_hint(run):
    save_game('{{ anatomy("Salt", port="Where it goes.") }}')
    output = run("check", "river", status=1).output
    assert '"port" is a field' in output and "title" in output.partition("that shows it")[2]
