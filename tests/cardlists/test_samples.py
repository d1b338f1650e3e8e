"""The sample lists beside the checkout give their listed results."""

import pytest

from tests.support.inline_games import counts, listing, refusal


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
    ("file", "option", "rows", "copies"),
    [
        ("typed/stays-text.csv", "", 7, 7),
        ("typed/scripts.csv", "", 5, 5),
        ("real/spider_monkey.xlsx", "", 52, 111),
        ("real/vires_in_numeris.tsv", "", 43, 106),
        ("real/proxyprinter_example.ods", "", 21, 27),
        ("real/gratticartes.csv", "", 36, 36),
        ("real/timeline_cp1252.csv", "", 151, 151),
    ],
)
def test_rows_and_copies_survive_reading_writing_and_import(
    file, option, rows, copies, shared, run, write
):
    arguments = [shared / "samples" / file, *option.split()]
    cards, _ = listing(run, *arguments)
    assert (len(cards), sum(card["count"] for card in cards)) == (rows, copies)
    assert (
        listing(run, write("again.csv", run("list", *arguments, "--csv").stdout_bytes))[0] == cards
    )
    run("import", *arguments, "-o", "game")
    assert listing(run, "game")[0] == cards
