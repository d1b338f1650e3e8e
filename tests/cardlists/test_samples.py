"""The sample lists beside the checkout give their listed results."""

import pytest

from tests.support.inline_games import counts, listing, refusal
from tests.support.pdfs import page_texts


@pytest.mark.parametrize(
    ("file", "cards"),
    [
        ("id-first.csv", {"Lantern": 3, "Rope": 2, "Chalk": 1}),
        ("title-and-total.csv", {"Möwe": 4, "Kran": 2}),
        (
            "decklist.txt",
            {"Scout": 4, "Siege Tower": 2, "Archer": 3, "Catapult": 1, "7 League Boots": 1},
        ),
    ],
)
def test_typed_lists(file, cards, shared, run):
    assert counts(listing(run, shared / "samples/typed" / file)[0]) == cards


def test_bad_counts_all_come_in_one_run(shared, run):
    said = refusal(run, shared / "samples/typed/bad-counts.csv")
    assert said.count("error[") == 4
    assert all(f"bad-counts.csv:{line}:" in said for line in (3, 4, 5, 6))


@pytest.mark.parametrize(
    ("file", "rows", "copies"),
    [
        ("typed/stays-text.csv", 7, 7),
        ("typed/scripts.csv", 5, 5),
        ("real/spider_monkey.xlsx", 52, 111),
        ("real/vires_in_numeris.tsv", 43, 106),
        ("real/proxyprinter_example.ods", 21, 27),
        ("real/gratticartes.csv", 36, 36),
        ("real/timeline_cp1252.csv", 151, 151),
    ],
)
def test_rows_and_copies_survive_reading_writing_and_import(file, rows, copies, shared, run, write):
    arguments = [shared / "samples" / file]
    cards, _ = listing(run, *arguments)
    assert (len(cards), sum(card["count"] for card in cards)) == (rows, copies)
    assert (
        listing(run, write("again.csv", run("list", *arguments, "--csv").stdout_bytes))[0] == cards
    )
    run("import", *arguments, "-o", "game")
    assert listing(run, "game")[0] == cards


@pytest.mark.parametrize(
    ("file", "option", "cards"),
    [
        ("stacked-tables.csv", "", {"Scout": 1, "Smith": 1, "Rope": 1, "Lamp": 1}),
        ("name-and-count.csv", "", {"Ambush": 2, "Parley": 1, "Siege": 3}),
        ("headerless.csv", "--no-header --column count=A", {"Rope": 6, "Lamp": 3, "Sword": 2}),
        ("unnamed-row.csv", "", {"Rope": 1, "Lamp": 1}),
        ("suits-by-rank.yaml", "", {"Storm 2": 1, "Storm K": 1, "Calm 2": 1}),
        ("commented.json", "", {"Lantern": 3, "Rope": 2}),
    ],
)
def test_the_cards_of_faulty_lists(file, option, cards, shared, run):
    assert counts(listing(run, shared / "samples/lists" / file, *option.split())[0]) == cards


@pytest.mark.parametrize(
    ("file", "key", "values"),
    [
        ("stacked-tables.csv", "deck", ["heroes", "heroes", "gear", "gear"]),
        ("headerless.csv", "text", ["Cross a gap.", "See one room ahead.", "Deal two damage."]),
        ("nested-effect.json", "text", ["Deal 1 damage."]),
        ("nested-effect.json", "effect_kind", ["damage"]),
        ("nested-effect.json", "effect_amount", [1]),
        ("french.csv", "text", ["Traversez un ravin.", "Voyez plus loin."]),
        ("french.csv", "cost", [1, 2]),
        ("row-numbers.csv", "id", [1, 2, 3]),
        (
            "suits-by-rank.yaml",
            "text",
            ["The mast snaps", "A wave takes the cook", "The water runs out"],
        ),
    ],
)
def test_the_columns_of_faulty_lists(file, key, values, shared, run):
    assert [card[key] for card in listing(run, shared / "samples/lists" / file)[0]] == values


def test_what_is_said_of_faulty_lists(shared, run):
    lists = shared / "samples/lists"
    assert "warning" not in listing(run, lists / "french.csv")[1]
    assert "warning[missing-key]: line 3 has no name" in listing(run, lists / "unnamed-row.csv")[1]
    assert "count=A for 11 cards" in listing(run, lists / "headerless.csv", "--no-header")[1]


@pytest.mark.parametrize(
    ("file", "option", "pdf", "absent"),
    [
        ("headerless.csv", "--no-header", "cards", "Column"),
        ("notes-column.csv", "--column notes=none", "cards", "too weak"),
        ("french.csv", "", "backs", "normal"),
    ],
)
def test_what_stays_off_the_cards(file, option, pdf, absent, shared, run, here):
    run("build", shared / "samples/lists" / file, *option.split())
    [path] = here.glob(f"output/*/{pdf}.pdf")
    assert absent not in " ".join(page_texts(path))


def test_yaml_values_stay_as_typed(shared, run):
    cards, _ = listing(run, shared / "samples/typed/yaml-guesses.yaml")
    assert [card["name"] for card in cards] == ["No", "007", "1.10"]
    assert [card["text"] for card in cards] == ["1:30", "+2", "On"]


def test_yaml_slips_all_come_in_one_run(shared, run):
    said = refusal(run, shared / "samples/typed/yaml-slips.yaml")
    assert said.count("error[") == 4
    assert all(f"yaml-slips.yaml:{line}:" in said for line in (5, 10, 12, 14))


def test_mixed_decks(shared, run):
    cards, _ = listing(run, shared / "samples/typed/mixed-decks.yaml")
    assert sum(card["count"] for card in cards) == 16
