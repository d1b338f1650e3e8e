"""A list's own totals give its counts and subtotals; titles and remarks are told from cards."""

import pytest

from tests.support.inline_games import counts, listing

HEADER = "Name,Cost,Text,Qty,Score,Notes,Artist\n"
BIRDS = "Owl,1,Fly up high.,2,1,,\nWren,2,Sing just once.,3,2,,\nCrow,1,Steal one coin.,1,4,,\n"
FISH = "Eel,3,Swim far off.,2,2,,\nCod,1,Dive deep down.,2,5,,\nPike,2,Bite just once.,3,1,,\n"
CARDS = {"Owl": 2, "Wren": 3, "Crow": 1, "Eel": 2, "Cod": 2, "Pike": 3}
UNITS = "Owl,2,Fly.\nWren,3,Sing.\nCrow,1,Steal.\nEel,2,Swim.\nCod,2,Dive.\nPike,3,Bite.\n"
LINES = "".join(f"Take {n} slow steps.\n" for n in range(2, 12))
TITLE = '"Walks: things to try, alone or with friends, on a long afternoon"\n'


def test_cards_above_the_header_are_read_under_it(write, run):
    cards, said = listing(run, write("cards.csv", f"Pond,,,,,,\n{BIRDS}{HEADER}{FISH}"))
    assert counts(cards) == CARDS
    assert 'the rows from "Owl" on are above the header' in said


def test_unnamed_subtotals_and_the_headings_below_them_are_skipped(write, run):
    rows = f"{BIRDS},,,5,9,,\nSwimmers,,,,,easy,\n{FISH},,,7,8,,\n"
    cards, said = listing(run, write("cards.csv", HEADER + rows))
    assert counts(cards) == CARDS
    assert '"Swimmers" (line 6) is skipped as a section heading' in said
    assert "this total is 5, but the rows above it print 6 cards" in said
    assert "this total is 7" not in said


def test_the_column_that_is_added_up_is_the_count(write, run):
    cards, said = listing(run, write("cards.csv", f"Name,Unit,Text\n{UNITS},13,\n\n\nGull,,Cry.\n"))
    assert counts(cards) == CARDS | {"Gull": 1}
    assert '"Gull" (line 11), below the total, has no count' in said


@pytest.mark.parametrize(("heading", "total"), [("Cost", 13), ("Unit", 14)])
def test_a_figure_or_another_sum_is_no_count(heading, total, write, run):
    cards, _ = listing(run, write("cards.csv", f"Name,{heading},Text\n{UNITS},{total},\n"))
    assert counts(cards) == dict.fromkeys(CARDS, 1)


def test_a_long_first_line_over_sentences_is_a_title(write, run):
    cards, said = listing(run, write("cards.csv", TITLE + LINES))
    assert len(counts(cards)) == 10 and "is skipped as a title" in said


def test_a_long_first_line_that_is_otherwise_alike_prints_with_a_warning(write, run):
    cards, said = listing(run, write("cards.csv", TITLE.replace('n"', 'n."') + LINES))
    assert len(counts(cards)) == 11 and "far longer than the rest, and prints" in said


def test_a_tick_is_not_the_text(write, run):
    records = '[{"name": "Owl", "hasDesc": true}, {"name": "Eel", "hasDesc": true}]'
    _, said = listing(run, write("cards.json", records))
    assert "as text" not in said and "field hasDesc" in said


def test_the_note_names_no_column_that_the_file_lacks(write, run):
    cards, said = listing(run, write("cards.csv", "Quantity,Attack,Shield\n5,1,2\n5,1,3\n4,2,2\n"))
    assert "line number as name" in said and counts(cards) == {"#2": 5, "#3": 5, "#4": 4}


def test_a_designers_thoughts_stay_off_the_cards(write, run):
    rows = "Owl,1,This one seems far too strong to me.\nEel,2,We should try it at a lower cost.\n"
    _, said = listing(run, write("cards.csv", f"Name,Cost,Sam's Thoughts\n{rows}"))
    assert "left off the cards as designers' notes" in said and "as text" not in said
