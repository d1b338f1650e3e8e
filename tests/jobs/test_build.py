"""`cardgen build` and `check` as a whole: what they write, keep and say."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from tests.support.pdfs import game, page_texts

TWO_DECKS = """
    format: 1
    title: Two
    decks:
      sun: {cards: [{name: Noon, count: 2, text: "**Hot** é"}, {name: Dawn}]}
      moon: {cards: [{name: Midnight}]}
    tokens: [{name: Coin}]
"""


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


def names_on(path, *names):
    text = " ".join(page_texts(path))
    return [text.count(name) for name in names]


def test_the_same_input_gives_the_same_bytes_with_fonts_embedded(write):
    write("g.yaml", TWO_DECKS)
    for seed in "12":
        command = [sys.executable, "-m", "cardgen", "build", "g.yaml", "-o", seed]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": seed})
    assert contents("1/g") == contents("2/g")
    for name in ("cards.pdf", "backs.pdf", "tokens.pdf"):
        data = contents("1/g")[name]
        # A Type0 font is named twice.
        assert data.count(b"/BaseFont") / 2 == data.count(b"/FontFile2") > 0
        with pdfplumber.open(f"1/g/{name}") as pdf:
            assert pdf.doc.catalog["ViewerPreferences"].resolve()["PrintScaling"].name == "None"
            assert not pdf.pages[0].images


def test_it_ends_by_saying_what_to_print_and_how(write, run):
    write("g.yaml", TWO_DECKS)
    said = run("build", "g.yaml", "--backs", "duplex", "--flip", "short", "--paper", "a4").stdout
    assert "4 cards on 1 sheet of A4, two-sided (duplex); flip on the short edge" in said
    assert "1 token on 1 sheet of A4" in said and "actual size" in said


def test_decks_and_cards_are_chosen(write, run):
    write("g.yaml", TWO_DECKS)
    for options, counts in (("--deck moon", [0, 0, 1]), ("--card noon --card Midnight", [2, 0, 1])):
        run("build", "g.yaml", *options.split())
        assert names_on("output/g/cards.pdf", "Noon", "Dawn", "Midnight") == counts
    assert "tokens.pdf" not in contents("output/g")
    assert 'did you mean "Dawn"' in run("build", "g.yaml", "--card", "Dwan", status=1).stderr
    assert 'did you mean "moon"' in run("build", "g.yaml", "--deck", "mon", status=1).stderr


def test_only_a_full_build_removes_and_only_its_own_files(write, run):
    write("g.yaml", TWO_DECKS), write("output/g/notes.pdf", "mine")
    run("build", "g.yaml")
    run("build", "g.yaml", "--only", "cards", "--backs", "none")
    assert {"backs.pdf", "tokens.pdf"} < contents("output/g").keys()
    write("g.yaml", game(["{name: A}"])), write("output/g/tokens.pdf", "my own, saved over it")
    run("build", "g.yaml", "--backs", "none")
    assert sorted(contents("output/g")) == [".cardgen.json", "cards.pdf", "notes.pdf", "tokens.pdf"]


def test_a_failed_build_leaves_earlier_output_whole(write, run, monkeypatch):
    write("g.yaml", TWO_DECKS)
    run("build", "g.yaml")
    before = contents("output/g")
    write("g.yaml", TWO_DECKS.replace("Dawn", "Dusk, icon: no-such-thing"))
    run("build", "g.yaml", status=1)
    write("g.yaml", TWO_DECKS.replace("Dawn", "Dusk"))
    replace = Path.replace

    def locked(path, target):  # As Windows does while a viewer has the file open.
        if path.name == "tokens.pdf":
            raise PermissionError(13, "Permission denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    assert "close it if a viewer has it open" in run("build", "g.yaml", status=1).stderr
    assert contents("output/g") == before and len(list(Path("output/g").iterdir())) == len(before)


def test_an_output_folder_that_cannot_be_made(write, run):
    write("g.yaml", TWO_DECKS), write("taken", "a file")
    assert "error[cannot-write]" in run("build", "g.yaml", "-o", "taken", status=1).stderr


def test_check_reports_every_stage_in_one_run_and_writes_nothing(write, run, here):
    cards = ["{name: A, txet: x}", "{name: B, icon: no-such-thing}"]
    write("g.yaml", game(cards) + "  other: {cards: [{name: C}], expect: [{count: 2}]}\n")
    report = json.loads(run("check", "g.yaml", "--json", status=1).stdout)
    assert report["ok"] is False
    assert sorted(d["line"] for d in report["diagnostics"]) == [8, 9, 10]
    assert [path.name for path in here.iterdir()] == ["g.yaml"]
    report = json.loads(run("check", "nothing", "--json", status=1).stdout)
    assert report["diagnostics"][0]["code"] == "missing-file"


def test_strict_fails_on_a_warning(write, run):
    write("g.yaml", game(["{name: A}", "{name: A}"]))
    assert "1 warning" in run("check", "g.yaml").stdout
    assert json.loads(run("check", "g.yaml", "--strict", "--json", status=1).stdout)["ok"] is False


OLD = [
    "{name: Same}",
    "{name: Edited, text: Old}",
    "{name: More, count: 2}",
    "{name: Fewer, count: 3}",
    "{name: Gone}",
]
NEW = [
    "{name: Added}",
    "{name: Fewer}",
    "{name: More, count: 5}",
    "{name: Edited, text: New}",
    "{name: Same}",
]


@pytest.mark.parametrize("since", ["HEAD", "old.yaml"])
def test_only_what_changed_is_reprinted(write, run, commit, since):
    write("g.yaml", game(OLD)), write("old.yaml", game(OLD))
    commit()
    assert "no card has changed" in run("build", "g.yaml", "--changed-since", since).stdout
    assert not Path("output").exists()
    write("g.yaml", game(NEW))
    said = run("build", "g.yaml", "--changed-since", since).stdout
    printed = names_on("output/g/cards.pdf", "Same", "Edited", "More", "Fewer", "Added")
    assert printed == [0, 1, 3, 0, 1]
    assert page_texts("output/g/backs.pdf")[0].count("Test") == 5 + 1  # And once in the margin.
    taken_out = [line.strip() for line in said.splitlines() if "×" in line]
    assert taken_out == ["1 × Edited", "2 × Fewer", "1 × Gone"]


def test_one_earlier_copy_does_not_stand_for_several_games(write, run):
    write("g.yaml", game(NEW)), write("other.yaml", game(NEW)), write("old.yaml", game(OLD))
    result = run("build", "g.yaml", "other.yaml", "--changed-since", "old.yaml", status=1)
    assert "bad-options" in result.stderr and not Path("output").exists()


def test_a_changed_picture_or_template_is_a_changed_face(write, run):
    for folder, color in (("old", "red"), ("new", "blue")):
        write(
            f"{folder}/t.yaml",
            f"extends: default\nfront: {{x: {{if: card.name == 'Tinted', fill: {color}}}}}",
        )
        write(
            f"{folder}/game.yaml",
            game(
                ["{name: Drawn, art: a.png}", "{name: Tinted}", "{name: Kept, art: b.png}"],
                deck="template: t.yaml",
            ),
        )
        Image.new("RGB", (500, 500), color).save(f"{folder}/a.png")
        Image.new("RGB", (500, 500), "green").save(f"{folder}/b.png")
    run("build", "new", "--changed-since", "old")
    assert names_on("output/new/cards.pdf", "Drawn", "Tinted", "Kept") == [1, 1, 0]
