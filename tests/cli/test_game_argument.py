"""What may be given as GAME, and what comes of it."""

import json
import os
import sys

import pytest

import cardgen
from tests.support.inline_games import HEAD, ONE_CARD, with_cards
from tests.support.pdfs import page_texts

TOKENS = "tokens: [{name: Coin, count: 3}]\n"
ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="file names must be Unicode")


@pytest.mark.parametrize("command", ["build", "check"])
def test_a_missing_game_hides_no_problem_of_another(run, write, here, command):
    write("bad.yaml", HEAD + with_cards("{name: A, txet: x}"))
    write("good.yaml", HEAD + ONE_CARD)
    shown = run(command, "nowhere", "bad.yaml", "good.yaml", status=1).stderr
    assert "missing-file" in shown and "unknown-key" in shown
    assert not (here / "output").exists()


def test_tokens_alone_are_a_game(run, write, here):
    write("coins.yaml", HEAD + TOKENS)
    write("cards.yaml", HEAD + ONE_CARD)
    run("check", "coins.yaml", "--strict")
    run("build", "coins.yaml")
    [sheet] = (here / "output/coins").glob("*.pdf")
    assert sheet.name == "tokens.pdf" and page_texts(sheet)[0].count("Coin") == 3
    added = json.loads(run("diff", "coins.yaml", "cards.yaml", "--json").stdout)["added"]
    assert [card["name"] for card in added] == ["Ace"]
    for name, has_cards in (("coins", False), ("cards", True)):
        run("build", f"{name}.yaml", "--only", "rulebook")
        book = " ".join(page_texts(here / "output" / name / "rulebook.pdf"))
        assert ("Card list" in book) == has_cards


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("", "missing-key"),
        ("decks: {}\n", "missing-key"),
        (TOKENS + "melds: {pair: {size: 2}}\n", "missing-key"),
        ("deks: {}\n", "unknown-key"),
        ("decks: [a]\n", "bad-value"),
    ],
)
def test_any_other_game_needs_a_deck_and_is_told_once(write, body, code):
    assert [d.code for d in cardgen.check(write("g.yaml", HEAD + body)).diagnostics] == [code]


@pytest.mark.parametrize(
    ("stem", "title"),
    [
        ("🎲 dice ⭐", "Dice"),
        ("🃏", "Cards"),
        ("tier ★", "Tier ★"),
        pytest.param("caf\udce9", "Café", marks=ON_LINUX),
    ],
)
def test_a_list_builds_and_imports_whatever_its_file_is_called(run, write, here, stem, title):
    write(f"{stem}.csv", "Name,Qty\nAce,1\n")
    [_, backs] = cardgen.build(f"{stem}.csv").files
    assert backs.parent.name == stem
    assert title in page_texts(backs.replace(here / "backs.pdf"))[0]
    run("import", f"{stem}.csv", "-o", "game")
    assert cardgen.load("game").title == title and cardgen.check("game").ok


def test_a_rulebook_or_a_pdf_is_not_taken_for_a_list(run):
    run("new", "picnic")
    assert "name its folder, picnic" in run("build", "picnic/rules.md", status=1).stderr
    run("build", "picnic", "--only", "tokens")
    assert "not a card list" in run("build", "output/picnic/tokens.pdf", status=1).stderr


def test_a_path_that_may_not_be_read_is_no_wrong_usage(run, write, monkeypatch):
    write("empty/notes", "")
    monkeypatch.setattr(os, "access", lambda *arguments, **more: False)
    for arguments in (["build"], ["check"], ["export", "--to", "png"]):
        assert "cannot-read" in run(*arguments, "empty", status=1).stderr
    assert "cannot-write" in run("new", "empty", status=1).stderr


def test_a_column_may_be_given_by_its_number(write):
    game = cardgen.load(write("l.csv", "Ace,King\n"), columns={"name": 2}, header=False)
    assert [card.name for card in game.cards()] == ["King"]


ONE_GAME = [["list"], ["odds"], ["export", "--to", "png", "--dpi", 20], ["diff", "--since", "."]]


@pytest.mark.parametrize("words", ONE_GAME)
def test_in_a_games_folder_no_command_needs_its_name(run, write, words):
    write("game.yaml", "format: 1\ntitle: Here\ndecks: {main: {cards: [{name: Ace}]}}\n")
    assert run(*words).stdout == run(*words, ".").stdout != ""


@pytest.mark.parametrize("words", [*ONE_GAME, ["playtest"], ["preview"]])
def test_elsewhere_a_command_for_one_game_asks_for_it(run, words):
    assert "this folder has no game.yaml" in run(*words, status=2).stderr


@pytest.mark.parametrize("part", ["tokens", "boards", "box"])
def test_a_part_that_the_game_lacks_is_printed_once_the_advice_is_followed(run, write, part):
    game = "format: 1\ntitle: Here\ndecks: {main: {cards: [{name: Ace}]}}\n"
    write("game.yaml", game)
    write("game.yaml", game + run("build", "--only", part).stdout.split('"')[1])
    assert f"{part}.pdf" in run("build", "--only", part).stdout
